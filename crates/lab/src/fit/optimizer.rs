//! The Adam optimiser. Each weight is the sum of a part that all sides share and a part of the
//! side's own. The own parts have a stronger penalty, so a side with little data learns from the
//! others.

use std::array::from_fn;

use engine::model::layout::*;
use fastrand::Rng;

use super::{
    example::Example,
    network::{FloatWeights, Loss, learn},
    size::NetworkSize,
};

const BATCH: usize = 2048;
const RATE: f32 = 0.006;
const WARM_UP_STEPS: f32 = 50.0;
const OWN_DECAY: f32 = 4.0;
/// One example in this many is held out. They are the last ones, so they come from games that are
/// not trained on.
const HELD_OUT: usize = 50;

/// A block's factors on the learning rate and on the L2 penalty.
fn rate_and_decay(block: Block) -> (f32, f32) {
    match block {
        FEATURES | PROMISING => (0.25, 8.0),
        SHIFTS | GAINS => (0.1, 1.0),
        ATTRIBUTES => (2.0, 0.3),
        _ => (1.0, 1.0),
    }
}

struct AdamParameters {
    values: Vec<f32>,
    means: Vec<f32>,
    squares: Vec<f32>,
}

impl AdamParameters {
    fn new(values: Vec<f32>) -> Self {
        Self { values, means: vec![0.0; SIDE_WEIGHTS], squares: vec![0.0; SIDE_WEIGHTS] }
    }

    /// `sums` is the gradient of a whole batch.
    fn step(&mut self, sums: &[f32], rate: f32, decay: f32) {
        for block in BLOCKS {
            let (rate, decay) = (rate * rate_and_decay(block).0, decay * rate_and_decay(block).1);
            let moments = self.means[block.span()].iter_mut().zip(&mut self.squares[block.span()]);
            let weights = self.values[block.span()].iter_mut().zip(&sums[block.span()]);
            for ((value, sum), (mean, square)) in weights.zip(moments) {
                // The tiny terms keep numbers out of the subnormal range, which is slow.
                let gradient = sum / BATCH as f32 + decay * *value + 1e-15;
                *mean += 0.1 * (gradient - *mean);
                *square += 0.005 * (gradient * gradient + 1e-20 - *square);
                *value -= rate * *mean / (square.sqrt() + 1e-5);
            }
        }
    }
}

/// The fitted weights of each side, as they are stored.
pub fn fit(
    examples: &[Example],
    start: Option<&[i16]>,
    size: NetworkSize,
    epochs: usize,
    decay: f32,
) -> [Vec<i16>; SIDES] {
    let mut rng = Rng::with_seed(1);
    let mut shared = AdamParameters::new(size.first_weights(&mut rng));
    let mut own: [AdamParameters; SIDES] =
        from_fn(|_| AdamParameters::new(vec![0.0; SIDE_WEIGHTS]));
    if let Some(start) = start {
        split(start, &mut shared, &mut own);
    }
    let (mut sides, mut gradients) =
        (vec![FloatWeights::zero(); SIDES], vec![FloatWeights::zero(); SIDES]);
    let (training, held_out) = examples.split_at(examples.len() - examples.len() / HELD_OUT);
    let mut order: Vec<&Example> = training.iter().collect();
    let (steps, mut step) = ((epochs * order.len().div_ceil(BATCH)) as f32, 0.0);
    let top_rate = if start.is_some() { RATE / 2.0 } else { RATE };
    join(&shared, &own, &mut sides);
    for epoch in 1..=epochs {
        rng.shuffle(&mut order);
        let (mut loss, mut unseen) = (Loss::default(), Loss::default());
        for batch in order.chunks(BATCH) {
            batch.iter().for_each(|example| learn(example, &sides, &mut gradients, &mut loss));
            step += 1.0;
            let rate = top_rate * (step / WARM_UP_STEPS).min(1.0) * (1.0 - step / steps);
            let mut total = vec![0.0; SIDE_WEIGHTS];
            for (own, gradient) in own.iter_mut().zip(&mut gradients) {
                gradient.fold();
                size.leave_out(&mut gradient.stored);
                own.step(&gradient.stored, rate / 2.0, decay * OWN_DECAY);
                total.iter_mut().zip(&gradient.stored).for_each(|(total, sum)| *total += sum);
                gradient.stored.fill(0.0);
            }
            shared.step(&total, rate, decay);
            join(&shared, &own, &mut sides);
        }
        let mut unused = gradients.clone();
        held_out.iter().for_each(|example| learn(example, &sides, &mut unused, &mut unseen));
        let [loss, unseen] =
            [(loss, order.len()), (unseen, held_out.len())].map(|(loss, count)| {
                let moves = loss.moves / loss.choices as f64;
                format!("values {:.4}, moves {moves:.3}", loss.values / count as f64)
            });
        eprintln!("pass {epoch}: {loss}; held out: {unseen}");
    }
    from_fn(|side| {
        let stored = |block: Block| {
            let weights = sides[side].stored[block.span()].iter();
            weights.map(move |weight| (weight * block.scale as f32).round() as i16)
        };
        BLOCKS.into_iter().flat_map(stored).collect()
    })
}

/// Takes the mean of the sides' stored weights as the shared part.
fn split(stored: &[i16], shared: &mut AdamParameters, own: &mut [AdamParameters; SIDES]) {
    for block in BLOCKS {
        for index in block.span() {
            let weights: [f32; SIDES] =
                from_fn(|side| f32::from(stored[side * SIDE_WEIGHTS + index]) / block.scale as f32);
            shared.values[index] = weights.iter().sum::<f32>() / SIDES as f32;
            for (own, weight) in own.iter_mut().zip(weights) {
                own.values[index] = weight - shared.values[index];
            }
        }
    }
}

/// Adds the shared and own parts, and rounds them as they will be stored, so that training makes up
/// for the rounding.
fn join(shared: &AdamParameters, own: &[AdamParameters], sides: &mut [FloatWeights]) {
    // Adding this and taking it away again rounds to a whole number, far faster than `round`.
    const ROUNDER: f32 = (3 << 22) as f32;
    for (side, own) in sides.iter_mut().zip(own) {
        for block in BLOCKS {
            let scale = block.scale as f32;
            let parts = own.values[block.span()].iter().zip(&shared.values[block.span()]);
            for (weight, (own, shared)) in side.stored[block.span()].iter_mut().zip(parts) {
                *weight = ((own + shared) * scale + ROUNDER - ROUNDER) / scale;
            }
        }
        side.unfold();
    }
}
