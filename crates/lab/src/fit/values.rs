//! Values: logistic regression through the engine's one hidden layer.

use std::{array::from_fn, sync::LazyLock};

use engine::{
    model::layout::*,
    position::{Position, kinds},
};
use fastrand::Rng;

use super::optimizer::Example;

/// The rows of each kind.
pub static KIND_ROWS: LazyLock<Vec<Vec<usize>>> =
    LazyLock::new(|| kinds().map(|shapes| rows_of(shapes).collect()).collect());

/// Each row that occurs, and how often.
type RowCounts = Box<[(u16, u16)]>;

pub struct Valued {
    /// For the side to move and its opponent: whose weights, and its rows.
    sides: [(usize, RowCounts); 2],
    chance: f32,
}

impl Valued {
    pub fn new(position: &Position, chance: f32) -> Self {
        let sides = [position.turn(), !position.turn()].map(|color| {
            let mut counts = [0; ROWS];
            for cell in position.free() {
                KIND_ROWS[position.kind(cell, color)].iter().for_each(|&row| counts[row] += 1);
            }
            (
                side_of(position.rule(), color),
                (0..).zip(counts).filter(|&(_, count)| count > 0).collect(),
            )
        });
        Self { sides, chance }
    }
}

fn add_scaled(to: &mut [f32], from: &[f32], factor: f32) {
    to.iter_mut().zip(from).for_each(|(to, from)| *to += factor * from);
}

/// Summed eight abreast, which the compiler can vectorise.
fn dot(a: &[f32], b: &[f32]) -> f32 {
    let pairs = a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0);
    pairs.fold([0.0; 8], |sums, (a, b)| from_fn(|i| sums[i] + a[i] * b[i])).iter().sum()
}

impl Example for Valued {
    const NAME: &str = "values";
    const WEIGHTS: usize = MOVES_AT;

    fn initial(index: usize, rng: &mut Rng) -> f32 {
        match index {
            // Rows that never occur then stay zero, and cost nothing to download.
            ..HIDDEN_AT => 0.0,
            HIDDEN_AT..BIASES_AT => (rng.f32() - 0.5) * 0.6,
            _ => 0.1,
        }
    }

    fn scale(index: usize) -> f32 {
        (if (HIDDEN_AT..BIASES_AT).contains(&index) { LAYER_SCALE } else { FEATURE_SCALE }) as f32
    }

    fn learn(&self, weights: &[f32], gradient: &mut [f32]) -> f32 {
        let row_at =
            |side: usize, row: u16| side * MOVES_AT + FEATURES_AT + usize::from(row) * WIDTH;
        let mut inputs = [0.0; 2 * WIDTH];
        for ((side, rows), sum) in self.sides.iter().zip(inputs.as_chunks_mut::<WIDTH>().0) {
            for &(row, count) in rows {
                add_scaled(sum, &weights[row_at(*side, row)..][..WIDTH], count.into());
            }
        }
        let head = self.sides[0].0 * MOVES_AT;
        let unit_at = |unit: usize| head + HIDDEN_AT + unit * 2 * WIDTH;
        let units: [f32; HIDDEN] = from_fn(|unit| {
            (weights[head + BIASES_AT + unit]
                + dot(&inputs, &weights[unit_at(unit)..][..2 * WIDTH]))
            .max(0.0)
        });
        let logit = weights[head + BIASES_AT + HIDDEN]
            + dot(&units, &weights[head + OUTPUT_AT..][..HIDDEN]);
        let predicted = (1.0 / (1.0 + (-logit).exp())).clamp(1e-6, 1.0 - 1e-6);

        let error = predicted - self.chance;
        gradient[head + BIASES_AT + HIDDEN] += error;
        add_scaled(&mut gradient[head + OUTPUT_AT..][..HIDDEN], &units, error);
        let mut input_errors = [0.0; 2 * WIDTH];
        for unit in (0..HIDDEN).filter(|&unit| units[unit] > 0.0) {
            let error = error * weights[head + OUTPUT_AT + unit];
            gradient[head + BIASES_AT + unit] += error;
            add_scaled(&mut gradient[unit_at(unit)..][..2 * WIDTH], &inputs, error);
            add_scaled(&mut input_errors, &weights[unit_at(unit)..][..2 * WIDTH], error);
        }
        for ((side, rows), errors) in self.sides.iter().zip(input_errors.as_chunks::<WIDTH>().0) {
            for &(row, count) in rows {
                add_scaled(&mut gradient[row_at(*side, row)..][..WIDTH], errors, count.into());
            }
        }
        -(self.chance * predicted.ln() + (1.0 - self.chance) * (1.0 - predicted).ln())
    }
}
