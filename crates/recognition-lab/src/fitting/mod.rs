//! Fits a network on patches of pictures that are drawn as it goes.

mod gradient;
mod numbers;
mod optimiser;
mod points;

use std::ops::Range;

use image::RgbImage;
use recognition::network::{BATCH, Network, Shape, log_softmax};

use self::optimiser::Optimiser;
pub use self::{numbers::Numbers, points::Points};
use crate::{drawing::Fonts, random::Random};

const EXAMPLES_A_STEP: usize = 128;

/// Drawing costs about as much as learning, so an example is used this many times on average.
const USES: usize = 3;

/// How many recent examples a step chooses from.
const POOL: usize = 60_000;

/// What one network is to learn.
pub trait Subject {
    type Label;
    const SHAPE: Shape;

    /// Patches of one new picture.
    fn examples(random: &mut Random, fonts: &Fonts) -> Vec<(RgbImage, Self::Label)>;

    fn push_input(patch: &[u8], label: &Self::Label, input: &mut Vec<f32>);

    /// Returns the loss, and writes its derivative by each output into the zeroed `slopes`.
    fn loss(output: &[f32], label: &Self::Label, slopes: &mut [f32]) -> f32;
}

/// `report` gets the step and the mean loss, twenty times in all.
pub fn fit<S: Subject>(
    fonts: &Fonts,
    seed: u64,
    steps: usize,
    mut report: impl FnMut(usize, f32),
) -> Network {
    let random = &mut Random::new(seed);
    let mut network = initial(random, &S::SHAPE);
    let mut optimiser = Optimiser::new(&S::SHAPE);
    let (mut pool, mut made, mut loss) = (Vec::new(), 0, 0.0);
    let period = (steps / 20).max(1);
    for step in 1..=steps {
        while made < (step + steps.min(200)) * EXAMPLES_A_STEP / USES {
            for example in S::examples(random, fonts) {
                if pool.len() < POOL {
                    pool.push(example)
                } else {
                    pool[made % POOL] = example
                }
                made += 1;
            }
        }
        let mut slopes = Network::zeroed(&S::SHAPE);
        for _ in 0..EXAMPLES_A_STEP / BATCH {
            let batch = [(); BATCH].map(|()| &pool[random.index(pool.len())]);
            let mut input = Vec::new();
            batch.iter().for_each(|(patch, label)| S::push_input(patch, label, &mut input));
            gradient::add(&network, input, &mut slopes, |index, output, slopes| {
                loss += S::loss(output, &batch[index].1, slopes);
            });
        }
        optimiser.step(&mut network, &slopes, step as f32 / steps as f32);
        if step % period == 0 {
            report(step, std::mem::take(&mut loss) / (period * EXAMPLES_A_STEP) as f32);
        }
    }
    network
}

fn initial(random: &mut Random, shape: &Shape) -> Network {
    let mut network = Network::zeroed(shape);
    for layer in &mut network.layers {
        let deviation = (1.5 / layer.weights.nrows() as f32).sqrt();
        layer.weights.mapv_inplace(|_| random.bell(deviation));
    }
    network
}

/// The cross-entropy of a choice among the outputs in `range`.
fn choice_loss(output: &[f32], range: Range<usize>, right: usize, slopes: &mut [f32]) -> f32 {
    let slopes = &mut slopes[range.clone()];
    slopes.copy_from_slice(&output[range]);
    log_softmax(slopes);
    let loss = -slopes[right];
    // The floor keeps the products that follow clear of subnormal numbers, which are slow.
    slopes.iter_mut().for_each(|slope| *slope = slope.max(-20.0).exp());
    slopes[right] -= 1.0;
    loss
}
