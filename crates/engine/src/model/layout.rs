//! Where each weight lies. `lab` fits weights in this layout, and the files in `weights/` hold them.

use std::ops::RangeInclusive;

use rules::{Color, Rule};

use crate::position::Shape;

/// Freestyle, renju Black and renju White each have weights of their own.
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
/// Weights belong to pairs of a point's shapes, not to its kind: most kinds are too rare to fit.
pub const ROWS: usize = 4 * PAIRS;

/// The rows whose weights add up to those of a kind, given its shapes, strongest first.
pub fn rows_of(shapes: [Shape; 4]) -> impl Iterator<Item = usize> {
    [(0, 1), (0, 2), (1, 2), (2, 3)].into_iter().enumerate().filter_map(move |(table, (i, j))| {
        let (high, low) = (shapes[i] as usize, shapes[j] as usize);
        (shapes[i] >= Shape::Two).then_some(table * PAIRS + high * (high + 1) / 2 + low)
    })
}

/// Features of one point.
pub const WIDTH: usize = 16;
/// Units between the two sides' summed features and the value.
pub const HIDDEN: usize = 32;

/// What a weight of 1.0 is stored as: in features and biases, in the two layers, in move scores.
pub const FEATURE_SCALE: i32 = 512;
pub const LAYER_SCALE: i32 = 128;
pub const MOVE_SCALE: i32 = 16;

/// Moves are scored afresh for each [`crate::position::Danger`].
pub const DANGERS: usize = 3;
/// A move's traits other than its two kinds; see [`super::move_traits`].
pub const PLAIN_TRAITS: usize = 1024;
pub const MOVE_WEIGHTS: usize = 2 * ROWS + PLAIN_TRAITS;

// Offsets within one side's weights.
pub const FEATURES_AT: usize = 0;
pub const HIDDEN_AT: usize = FEATURES_AT + ROWS * WIDTH;
pub const OUTPUT_AT: usize = HIDDEN_AT + HIDDEN * 2 * WIDTH;
/// The hidden units' biases, then the output's.
pub const BIASES_AT: usize = OUTPUT_AT + HIDDEN;
pub const MOVES_AT: usize = BIASES_AT + HIDDEN + 1;
pub const SIDE_WEIGHTS: usize = MOVES_AT + DANGERS * MOVE_WEIGHTS;

/// Weights as a file: zigzag-coded, all low bytes and then all high ones, which compresses best.
pub fn encode(weights: &[i16]) -> Vec<u8> {
    let zigzag =
        |byte: usize| weights.iter().map(move |w| ((w << 1) ^ (w >> 15)).to_le_bytes()[byte]);
    zigzag(0).chain(zigzag(1)).collect()
}

/// The weights in a rule's file, unless it has the wrong length.
pub fn decode(rule: Rule, bytes: &[u8]) -> Option<Vec<i16>> {
    let (low, high) = bytes.split_at(bytes.len() / 2);
    let weight = |(&low, &high)| {
        let coded = u16::from_le_bytes([low, high]);
        (coded >> 1) as i16 ^ -((coded & 1) as i16)
    };
    (bytes.len() == 2 * sides_of(rule).count() * SIDE_WEIGHTS)
        .then(|| low.iter().zip(high).map(weight).collect())
}
