//! Adam, over weights that are each the sum of a part that all sides share and a side's own part.
//! The own parts are held smaller, so a side learns from the others where its data is thin.

use std::f32::consts::PI;

use engine::model::layout::SIDES;
use fastrand::Rng;

const BATCH: usize = 2048;
const OWN_DECAY: f32 = 4.0;
/// The last examples, which are from games of their own, are held out: one part in this many.
const HELD_OUT: usize = 40;

/// Something to learn from.
pub trait Example {
    const NAME: &str;
    /// Weights for one side.
    const WEIGHTS: usize;

    fn initial(index: usize, rng: &mut Rng) -> f32;

    /// What 1.0 is stored as.
    fn scale(index: usize) -> f32;

    /// The loss. Adds its gradient to `gradient`; both slices hold all the sides' weights.
    fn learn(&self, weights: &[f32], gradient: &mut [f32]) -> f32;
}

#[derive(Clone, Copy)]
pub struct Schedule {
    pub epochs: usize,
    pub rate: f32,
    /// The strength of the L2 penalty.
    pub decay: f32,
}

#[derive(Clone, Copy, Default)]
struct Parameter {
    value: f32,
    mean: f32,
    square: f32,
}

impl Parameter {
    fn step(&mut self, gradient: f32, rate: f32, decay: f32) {
        let gradient = gradient + decay * self.value;
        self.mean += 0.1 * (gradient - self.mean);
        self.square += 0.005 * (gradient * gradient + 1e-20 - self.square);
        self.value -= rate * self.mean / (self.square.sqrt() + 1e-5);
    }
}

/// The fitted weights of all sides, as they are stored.
pub fn fit<E: Example>(examples: &[E], schedule: Schedule) -> Vec<i16> {
    let mut rng = Rng::with_seed(1);
    let mut shared: Vec<_> = (0..E::WEIGHTS)
        .map(|i| Parameter { value: E::initial(i, &mut rng), ..Parameter::default() })
        .collect();
    let mut own = vec![Parameter::default(); SIDES * E::WEIGHTS];
    let (training, held_out) = examples.split_at(examples.len() - examples.len() / HELD_OUT);
    let mut order: Vec<&E> = training.iter().collect();
    let mut gradient = vec![0.0; own.len()];
    let steps = (schedule.epochs * order.len().div_ceil(BATCH)) as f32;
    let mut step = 0.0;
    for epoch in 1..=schedule.epochs {
        rng.shuffle(&mut order);
        let mut loss = 0.0;
        for batch in order.chunks(BATCH) {
            let weights = rounded::<E>(&shared, &own);
            gradient.fill(0.0);
            loss += batch.iter().map(|example| example.learn(&weights, &mut gradient)).sum::<f32>();
            step += 1.0;
            let rate = schedule.rate
                * (step / 50.0_f32).min(1.0)
                * (0.5 + 0.5 * (PI * step / steps).cos());
            for (parameter, sum) in own.iter_mut().zip(&gradient) {
                parameter.step(sum / BATCH as f32, rate / 2.0, schedule.decay * OWN_DECAY);
            }
            for (index, parameter) in shared.iter_mut().enumerate() {
                let sum: f32 = (0..SIDES).map(|side| gradient[side * E::WEIGHTS + index]).sum();
                parameter.step(sum / BATCH as f32, rate, schedule.decay);
            }
        }
        let weights = rounded::<E>(&shared, &own);
        let unseen: f32 =
            held_out.iter().map(|example| example.learn(&weights, &mut gradient)).sum();
        let (loss, unseen) = (loss / order.len() as f32, unseen / held_out.len() as f32);
        eprintln!("{} {epoch}: loss {loss:.4}, held out {unseen:.4}", E::NAME);
    }
    let weights = rounded::<E>(&shared, &own).into_iter().enumerate();
    weights.map(|(index, weight)| (weight * E::scale(index % E::WEIGHTS)).round() as i16).collect()
}

/// Learning sees the weights as they will be stored, and so makes up for the rounding.
fn rounded<E: Example>(shared: &[Parameter], own: &[Parameter]) -> Vec<f32> {
    let mut weights = Vec::with_capacity(own.len());
    for side in own.chunks(E::WEIGHTS) {
        weights.extend(side.iter().zip(shared).enumerate().map(|(index, (own, shared))| {
            let stored = (own.value + shared.value) * E::scale(index);
            (stored + 0.5_f32.copysign(stored)) as i32 as f32 / E::scale(index)
        }));
    }
    weights
}
