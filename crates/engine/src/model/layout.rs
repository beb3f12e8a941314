//! The order and sizes of the network's weights. `lab fit` trains weights in this layout, and the
//! files in `weights/` hold them.

use std::ops::{Range, RangeInclusive};

use rules::{Color, Rule};

use crate::position::LineShape;

/// The rules that have weights of their own. Exactly five plays with those of freestyle.
pub const FITTED_RULES: [Rule; 2] = [Rule::Freestyle, Rule::Renju];
/// A *side* is a set of weights. There is one for freestyle, one for renju Black and one for renju
/// White.
pub const SIDES: usize = 3;

pub fn side_of(rule: Rule, color: Color) -> usize {
    match rule {
        Rule::Freestyle | Rule::Standard => 0,
        Rule::Renju => 1 + color as usize,
    }
}

/// The sides whose weights are in a rule's file, in order.
pub fn sides_of(rule: Rule) -> RangeInclusive<usize> {
    side_of(rule, Color::Black)..=side_of(rule, Color::White)
}

const PAIRS: usize = 16 * 17 / 2;
const TRIPLES: usize = 16 * 17 * 18 / 6;
/// Most kinds (combinations of a point's four shapes) are too rare to train. So weights are stored
/// for pairs of shapes and for the best three, and a kind's weights are the sum of those rows.
pub const PAIR_ROWS: usize = 4 * PAIRS;
pub const KIND_ROWS: usize = PAIR_ROWS + TRIPLES;

/// The rows whose weights add up to those of a kind, given its shapes, strongest first.
pub fn rows_of(shapes: [LineShape; 4]) -> impl Iterator<Item = usize> {
    let [a, b, c, d] = shapes.map(|shape| shape as usize);
    let pair = |high: usize, low: usize| high * (high + 1) / 2 + low;
    let triple = a * (a + 1) * (a + 2) / 6 + pair(b, c);
    let rows = [pair(a, b), pair(a, c), pair(b, c), pair(c, d), triple];
    // An occupied point has no shape in any direction, and must add nothing.
    (0..5).filter(move |_| a > 0).map(move |table| table * PAIRS + rows[table])
}

/// The number of features that a point adds to the evaluation.
pub const WIDTH: usize = 16;
/// The number of values of [`super::promising_points`]. Each has `PROMISING_WIDTH` features.
pub const PROMISING_ATTRIBUTES: usize = 3584;
pub const PROMISING_WIDTH: usize = 16;
pub const FIRST_INPUTS: usize = 2 * WIDTH + PROMISING_WIDTH;
/// The sizes of the first layer, which summarises the position, and of the second, which evaluates
/// it.
pub const FIRST_UNITS: usize = 32;
pub const SECOND_UNITS: usize = 16;
/// The number of features of a move.
pub const MOVE_WIDTH: usize = 16;
/// The number of variants of [`crate::position::Danger`].
pub const DANGERS: usize = 3;
/// The number of a move's attributes apart from its two kinds; see [`super::move_attributes()`].
pub const PLAIN_ATTRIBUTES: usize = MOVE_DENSITY_AT + 512;
pub const MOVE_DENSITY_AT: usize = 768;

/// The fixed-point value of 1.0: in a feature or a layer's output, in a layer's weight, and in a
/// move's score.
pub const UNIT_SCALE: i32 = 512;
pub const LAYER_SCALE: i32 = 128;
pub const MOVE_SCALE: i32 = 16;

/// A table of weights within those of one side.
#[derive(Clone, Copy, PartialEq)]
pub struct Block {
    at: usize,
    pub rows: usize,
    pub columns: usize,
    /// What a weight of 1.0 is stored as.
    pub scale: i32,
}

impl Block {
    const fn then(self, rows: usize, columns: usize, scale: i32) -> Self {
        Self { at: self.span().end, rows, columns, scale }
    }

    pub const fn span(self) -> Range<usize> {
        self.at..self.at + self.rows * self.columns
    }

    /// `N` is the number of columns.
    pub fn of<T, const N: usize>(self, side: &[T]) -> &[[T; N]] {
        side[self.span()].as_chunks().0
    }

    pub fn of_mut<T, const N: usize>(self, side: &mut [T]) -> &mut [[T; N]] {
        side[self.span()].as_chunks_mut().0
    }
}

pub const FEATURES: Block = Block { at: 0, rows: KIND_ROWS, columns: WIDTH, scale: UNIT_SCALE };
pub const PROMISING: Block = FEATURES.then(PROMISING_ATTRIBUTES, PROMISING_WIDTH, UNIT_SCALE);
/// A layer has a row for each input, and then its biases. The first layer's inputs are three sums
/// of features: of the mover's points, of the opponent's points, and of the promising points.
pub const FIRST: Block = PROMISING.then(FIRST_INPUTS + 1, FIRST_UNITS, LAYER_SCALE);
pub const SECOND: Block = FIRST.then(FIRST_UNITS + 1, SECOND_UNITS, LAYER_SCALE);
pub const VALUE: Block = SECOND.then(1, SECOND_UNITS, LAYER_SCALE);
/// These two layers let the position affect move scores. `SHIFTS` gives a number to add to each
/// feature of a move, and `GAINS` the factor that it is then multiplied by. Both have biases for
/// each danger.
pub const SHIFTS: Block = VALUE.then(FIRST_UNITS + DANGERS, MOVE_WIDTH, LAYER_SCALE);
pub const GAINS: Block = SHIFTS.then(FIRST_UNITS + DANGERS, MOVE_WIDTH, LAYER_SCALE);
/// The features of a move's attributes: the mover's kind on the point, the opponent's kind, and the
/// rest.
pub const ATTRIBUTES: Block = GAINS.then(2 * KIND_ROWS + PLAIN_ATTRIBUTES, MOVE_WIDTH, 32);

pub const BLOCKS: [Block; 8] =
    [FEATURES, PROMISING, FIRST, SECOND, VALUE, SHIFTS, GAINS, ATTRIBUTES];
pub const SIDE_WEIGHTS: usize = ATTRIBUTES.span().end;
