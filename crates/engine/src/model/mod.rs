//! The fitted part of the engine: what a position is worth, and which moves look good.
//!
//! Each free point gives each colour a few features, by its kind. Their sums are kept up to date
//! move by move, and one small layer turns the two sums into a value.

pub mod layout;
mod moves;

use std::sync::{LazyLock, OnceLock};

use rules::{Color, Rule};
use wide::{i16x8, i32x4};

use self::layout::*;
pub use self::moves::move_traits;
use crate::{
    Score,
    position::{KINDS, filled, kinds},
};

const LANES: usize = WIDTH / 8;

pub struct Model {
    weights: Vec<i16>,
    sides: [OnceLock<Side>; SIDES],
}

impl Model {
    /// `weights` are in the order of [`layout`].
    pub fn new(weights: Vec<i16>) -> Self {
        Self { weights, sides: Default::default() }
    }

    pub fn built_in() -> &'static Self {
        static MODEL: LazyLock<Model> = LazyLock::new(|| {
            Model::new(decode(include_bytes!("weights.bin")).expect("the weights fit the layout"))
        });
        &MODEL
    }

    pub(crate) fn side(&self, rule: Rule, color: Color) -> &Side {
        let side = side_of(rule, color);
        self.sides[side].get_or_init(|| Side::new(&self.weights[side * SIDE_WEIGHTS..]))
    }
}

/// Features of one point, or summed over many.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Sum([i16x8; LANES]);

impl Sum {
    fn read(weights: &[i16]) -> Self {
        Self(std::array::from_fn(|lane| {
            i16x8::from_array(std::array::from_fn(|i| weights[8 * lane + i]))
        }))
    }

    #[inline(always)]
    pub fn exchange(&mut self, old: &Self, new: &Self) {
        for lane in 0..LANES {
            self.0[lane] += new.0[lane] - old.0[lane];
        }
    }
}

/// One side's weights, unfolded for speed.
pub(crate) struct Side {
    features: Box<[Sum; KINDS]>,
    /// For each pair of inputs, their two weights in each of four units at a time.
    hidden: [[i16x8; HIDDEN / 4]; WIDTH],
    biases: [i32x4; HIDDEN / 4],
    output: [i16x8; HIDDEN / 8],
    output_bias: i32,
    moves: [Box<[i16; 2 * KINDS + PLAIN_TRAITS]>; DANGERS],
}

impl Side {
    fn new(weights: &[i16]) -> Self {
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

    #[inline(always)]
    pub fn features(&self, kind: usize) -> &Sum {
        &self.features[kind]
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
