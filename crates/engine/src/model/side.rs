//! One side's weights, and the layer that turns features into a value.

use wide::{i16x8, i32x4};

use super::layout::*;
use crate::{
    heap::filled,
    position::{Change, KINDS, kinds},
    score::Score,
};

const LANES: usize = WIDTH / 8;

/// Features of one point, or summed over many.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Sum([i16x8; LANES]);

impl Sum {
    fn read(weights: &[i16]) -> Self {
        Self(std::array::from_fn(|lane| {
            i16x8::from_array(std::array::from_fn(|i| weights[8 * lane + i]))
        }))
    }

    #[inline(always)]
    fn exchange(&mut self, old: &Self, new: &Self) {
        for lane in 0..LANES {
            self.0[lane] += new.0[lane] - old.0[lane];
        }
    }
}

/// One side's weights, unfolded for speed.
pub(super) struct Side {
    features: Box<[Sum; KINDS]>,
    /// For each pair of inputs, their two weights in each of four units at a time.
    hidden: [[i16x8; HIDDEN / 4]; WIDTH],
    biases: [i32x4; HIDDEN / 4],
    output: [i16x8; HIDDEN / 8],
    output_bias: i32,
    /// By danger and trait.
    pub moves: [Box<[i16; 2 * KINDS + PLAIN_TRAITS]>; DANGERS],
}

impl Side {
    pub fn new(weights: &[i16]) -> Self {
        use std::array::from_fn;

        let mut features: Box<[Sum; KINDS]> = filled(Sum::default());
        let mut moves: [Box<[i16; 2 * KINDS + PLAIN_TRAITS]>; DANGERS] = from_fn(|_| filled(0));
        let move_weights =
            |danger: usize| &weights[MOVES_AT + danger * MOVE_WEIGHTS..][..MOVE_WEIGHTS];
        for (kind, shapes) in kinds().enumerate() {
            for row in rows_of(shapes) {
                features[kind]
                    .exchange(&Sum::default(), &Sum::read(&weights[FEATURES_AT + row * WIDTH..]));
                for (danger, table) in moves.iter_mut().enumerate() {
                    table[kind] += move_weights(danger)[row];
                    table[KINDS + kind] += move_weights(danger)[ROWS + row];
                }
            }
        }
        for (danger, table) in moves.iter_mut().enumerate() {
            table[2 * KINDS..].copy_from_slice(&move_weights(danger)[2 * ROWS..]);
        }
        let hidden_weight =
            |unit: usize, input: usize| weights[HIDDEN_AT + unit * 2 * WIDTH + input];
        let bias = |unit: usize| i32::from(weights[BIASES_AT + unit]) * LAYER_SCALE;
        Self {
            features,
            hidden: from_fn(|pair| {
                from_fn(|four| {
                    i16x8::from_array(from_fn(|i| {
                        hidden_weight(4 * four + i / 2, 2 * pair + i % 2)
                    }))
                })
            }),
            biases: from_fn(|four| i32x4::from_array(from_fn(|i| bias(4 * four + i)))),
            output: from_fn(|eight| {
                i16x8::from_array(from_fn(|i| weights[OUTPUT_AT + 8 * eight + i]))
            }),
            output_bias: bias(HIDDEN),
            moves,
        }
    }

    /// The features of points of these kinds.
    pub fn sum(&self, kinds: impl Iterator<Item = usize>) -> Sum {
        let mut sum = Sum::default();
        kinds.for_each(|kind| sum.exchange(&Sum::default(), &self.features[kind]));
        sum
    }

    #[inline(always)]
    pub fn apply(&self, change: Change, sum: &mut Sum) {
        sum.exchange(&self.features[change.before], &self.features[change.after]);
    }

    pub fn evaluate(&self, ours: &Sum, theirs: &Sum) -> Score {
        let inputs: [[i32; WIDTH / 2]; 2] = bytemuck::cast([ours.0, theirs.0]);
        let mut units = self.biases;
        for (&pair, weights) in inputs.as_flattened().iter().zip(&self.hidden) {
            let pair: i16x8 = bytemuck::cast(i32x4::splat(pair));
            for (unit, weight) in units.iter_mut().zip(weights) {
                *unit += weight.dot(pair);
            }
        }
        let mut total = i32x4::ZERO;
        for (eight, weights) in units.as_chunks::<2>().0.iter().zip(&self.output) {
            let scaled = eight.map(|four| four >> LAYER_SCALE.ilog2());
            let active = i16x8::from_i32x8_saturate(bytemuck::cast(scaled)).max(i16x8::ZERO);
            total += active.dot(*weights);
        }
        let logit = (total.reduce_add() + self.output_bias) / LAYER_SCALE;
        Score::estimate(logit * Score::PER_LOGIT / FEATURE_SCALE)
    }
}
