//! Where each weight lies. `lab` fits weights in this layout, and the files in `weights/` hold them.

use std::ops::{Range, RangeInclusive};

use rules::{Color, Rule};

use crate::position::LineShape;

/// The rules that have weights of their own. Exactly five plays with those of freestyle.
pub const FITTED_RULES: [Rule; 2] = [Rule::Freestyle, Rule::Renju];
/// Freestyle, renju Black and renju White.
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
/// Weights belong to pairs of a point's shapes and to its best three, not to its kind: most kinds
/// are too rare to fit.
pub const PAIR_ROWS: usize = 4 * PAIRS;
pub const KIND_ROWS: usize = PAIR_ROWS + TRIPLES;

/// The rows whose weights add up to those of a kind, given its shapes, strongest first.
pub fn rows_of(shapes: [LineShape; 4]) -> impl Iterator<Item = usize> {
    let [a, b, c, d] = shapes.map(|shape| shape as usize);
    let pair = |high: usize, low: usize| high * (high + 1) / 2 + low;
    let triple = a * (a + 1) * (a + 2) / 6 + pair(b, c);
    let rows = [pair(a, b), pair(a, c), pair(b, c), pair(c, d), triple];
    // An occupied point is dead every way, and must count for nothing.
    (0..5).filter(move |_| a > 0).map(move |table| table * PAIRS + rows[table])
}

/// Features of one point, for the value.
pub const WIDTH: usize = 16;
/// See [`super::LineDensity::attributes`]. They have as many features as a point.
pub const DENSITY_ATTRIBUTES: usize = 2048;
/// Units of the first layer, which sums up the position, and of the second, which gives its value.
pub const FIRST_UNITS: usize = 32;
pub const SECOND_UNITS: usize = 16;
/// Features of one move.
pub const MOVE_WIDTH: usize = 16;
/// The kinds of [`crate::position::Danger`].
pub const DANGERS: usize = 3;
/// A move's traits other than its two kinds; see [`super::move_attributes`].
pub const PLAIN_ATTRIBUTES: usize = MOVE_DENSITY_AT + 512;
pub const MOVE_DENSITY_AT: usize = 768;

/// What 1.0 is in a feature or a unit, in a layer's weight, and in a move's score.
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

pub const FEATURES: Block =
    Block { at: 0, rows: KIND_ROWS + DENSITY_ATTRIBUTES, columns: WIDTH, scale: UNIT_SCALE };
/// A layer has a row for each input, and then its biases. This one's inputs are the summed features
/// of the mover's points, of the opponent's, and of the crowds.
pub const FIRST: Block = FEATURES.then(3 * WIDTH + 1, FIRST_UNITS, LAYER_SCALE);
pub const SECOND: Block = FIRST.then(FIRST_UNITS + 1, SECOND_UNITS, LAYER_SCALE);
pub const VALUE: Block = SECOND.then(1, SECOND_UNITS, LAYER_SCALE);
/// What the position adds to each feature of a move, and how much that feature then counts.
/// Both have biases for each danger.
pub const SHIFTS: Block = VALUE.then(FIRST_UNITS + DANGERS, MOVE_WIDTH, LAYER_SCALE);
pub const GAINS: Block = SHIFTS.then(FIRST_UNITS + DANGERS, MOVE_WIDTH, LAYER_SCALE);
/// Rows for the mover's kind on the point, for the opponent's, and for the plain traits.
pub const ATTRIBUTES: Block = GAINS.then(2 * KIND_ROWS + PLAIN_ATTRIBUTES, MOVE_WIDTH, 32);

pub const BLOCKS: [Block; 7] = [FEATURES, FIRST, SECOND, VALUE, SHIFTS, GAINS, ATTRIBUTES];
pub const SIDE_WEIGHTS: usize = ATTRIBUTES.span().end;
