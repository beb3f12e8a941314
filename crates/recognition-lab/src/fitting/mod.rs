//! Fits a network on patches of pictures that are drawn as it goes.

mod gradient;
mod numbers;
mod optimiser;
mod points;
mod pool;

use std::ops::Range;

use image::RgbImage;
use recognition::network::{BATCH, Network, Shape, log_softmax};

pub use self::{numbers::Numbers, points::Points};
use self::{optimiser::Optimiser, pool::Pool};
use crate::{drawing::Fonts, random::Random};

const EXAMPLES_A_STEP: usize = 128;

/// Drawing costs about as much as learning, so an example is used this many times on average.
const USES: usize = 3;

/// How many recent examples a step chooses from.
const POOL: usize = 60_000;

/// Most examples soon teach nothing. One with more loss than this is kept among the hard ones,
/// which fill two places in each batch.
const HARD_LOSS: f32 = 0.6;
const HARD_POOL: usize = 12_000;
const HARD_A_BATCH: usize = 2;

/// What one network is to learn.
pub trait Subject {
    type Label: Clone;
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
    let (mut recent, mut hard) = (Pool::new(POOL), Pool::new(HARD_POOL));
    let mut loss = 0.0;
    let period = (steps / 20).max(1);
    for step in 1..=steps {
        while recent.added < (step + steps.min(200)) * EXAMPLES_A_STEP / USES {
            S::examples(random, fonts).into_iter().for_each(|example| recent.add(example));
        }
        let mut slopes = Network::zeroed(&S::SHAPE);
        for _ in 0..EXAMPLES_A_STEP / BATCH {
            let repeats = if hard.added > 0 { HARD_A_BATCH } else { 0 };
            let batch: [_; BATCH] = std::array::from_fn(|index| {
                if index < repeats { &hard } else { &recent }.pick(random)
            });
            let (mut input, mut losses) = (Vec::new(), [0.0; BATCH]);
            batch.iter().for_each(|(patch, label)| S::push_input(patch, label, &mut input));
            gradient::add(&network, input, &mut slopes, |index, output, slopes| {
                losses[index] = S::loss(output, &batch[index].1, slopes);
            });
            loss += losses[repeats..].iter().sum::<f32>() / (BATCH - repeats) as f32;
            let missed = (repeats..BATCH).filter(|&index| losses[index] > HARD_LOSS);
            for example in missed.map(|index| batch[index].clone()).collect::<Vec<_>>() {
                hard.add(example);
            }
        }
        optimiser.step(&mut network, &slopes, step as f32 / steps as f32);
        if step % period == 0 {
            report(step, std::mem::take(&mut loss) / (period * EXAMPLES_A_STEP / BATCH) as f32);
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
