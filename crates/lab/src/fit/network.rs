//! The engine's network in floating point, with the gradient of its two losses: logistic for the
//! value, and softmax for the move that search chose.

use std::{array::from_fn, sync::LazyLock};

use engine::{
    model::{PER_POINT, layout::*},
    position::{KINDS, kinds},
};

use super::example::{Example, MoveChoice};

/// The weight of the move loss relative to the value loss. The two share the first layer.
const MOVE_SHARE: f32 = 0.3;
/// Moves that are less likely than this are left out of the gradient.
const NEGLIGIBLE: f32 = 3e-4;

/// Every pair of a kind and one of the stored rows that add up to its features.
static FOLDS: LazyLock<Vec<(usize, usize)>> = LazyLock::new(|| {
    kinds().enumerate().flat_map(|(kind, it)| rows_of(it).map(move |row| (kind, row))).collect()
});

/// One side's weights, or their gradient.
#[derive(Clone)]
pub struct FloatWeights {
    /// The weights in the engine's layout.
    pub stored: Vec<f32>,
    /// The features of each attribute, which are sums of stored rows.
    features: Vec<[f32; WIDTH]>,
    attributes: Vec<[f32; MOVE_WIDTH]>,
}

#[derive(Default)]
pub struct Loss {
    pub values: f64,
    pub moves: f64,
    pub choices: usize,
}

impl FloatWeights {
    pub fn zero() -> Self {
        Self {
            stored: vec![0.0; SIDE_WEIGHTS],
            features: vec![[0.0; WIDTH]; KINDS],
            attributes: vec![[0.0; MOVE_WIDTH]; 2 * KINDS + PLAIN_ATTRIBUTES],
        }
    }

    /// Computes each attribute's features from the stored weights.
    pub fn unfold(&mut self) {
        let (features, attributes) = (FEATURES.of(&self.stored), ATTRIBUTES.of(&self.stored));
        self.features.fill([0.0; WIDTH]);
        self.attributes.fill([0.0; MOVE_WIDTH]);
        for &(kind, row) in FOLDS.iter() {
            add(&mut self.features[kind], &features[row], 1.0);
            add(&mut self.attributes[kind], &attributes[row], 1.0);
            add(&mut self.attributes[KINDS + kind], &attributes[KIND_ROWS + row], 1.0);
        }

        self.attributes[2 * KINDS..].copy_from_slice(&attributes[2 * KIND_ROWS..]);
    }

    /// Moves the gradient of each attribute's features to the stored weights.
    pub fn fold(&mut self) {
        let features = FEATURES.of_mut(&mut self.stored);

        FOLDS.iter().for_each(|&(kind, row)| add(&mut features[row], &self.features[kind], 1.0));
        let attributes = ATTRIBUTES.of_mut(&mut self.stored);
        attributes[2 * KIND_ROWS..].copy_from_slice(&self.attributes[2 * KINDS..]);
        for &(kind, row) in FOLDS.iter() {
            add(&mut attributes[row], &self.attributes[kind], 1.0);
            add(&mut attributes[KIND_ROWS + row], &self.attributes[KINDS + kind], 1.0);
        }
        self.features.fill([0.0; WIDTH]);
        self.attributes.fill([0.0; MOVE_WIDTH]);
    }
}

/// Adds the example's loss to `loss`, and its gradient to `gradients`.
pub fn learn(
    example: &Example,
    sides: &[FloatWeights],
    gradients: &mut [FloatWeights],
    loss: &mut Loss,
) {
    let [ours, theirs] = example.inputs.each_ref().map(|group| {
        let (features, mut sum) = (&sides[group.side].features, [0.0; WIDTH]);
        for &(index, count) in &group.counts {
            add(&mut sum, &features[usize::from(index)], count.into());
        }
        sum
    });
    let mover = example.inputs[0].side;
    let (weights, gradient) = (&sides[mover], &mut gradients[mover]);
    let rows = PROMISING.of(&weights.stored);
    let of_point = |attributes: &[u16; PER_POINT]| {
        let mut features = [0.0; PROMISING_WIDTH];
        attributes.iter().for_each(|&it| add(&mut features, &rows[usize::from(it)], 1.0));
        positive(features)
    };
    let points: Vec<_> = example.promising.iter().map(of_point).collect();
    let mut promising = [0.0; PROMISING_WIDTH];
    points.iter().for_each(|features| add(&mut promising, features, 1.0));
    let sums = [&ours[..], &theirs, &promising].concat();
    let first = FloatLayer { block: FIRST, inputs: &sums, bias: 0 };
    let summary = positive(first.apply::<FIRST_UNITS>(weights));

    let mut errors = [0.0; FIRST_UNITS];
    loss.values += f64::from(learn_value(example.chance, &summary, weights, gradient, &mut errors));
    if let Some(choice) = &example.choice {
        loss.moves += f64::from(learn_choice(choice, &summary, weights, gradient, &mut errors));
        loss.choices += 1;
    }

    let mut sum_errors = [0.0; FIRST_INPUTS];
    first.backpropagate(&active(&summary, &errors, 1.0), weights, gradient, &mut sum_errors);
    let (of_kinds, of_promising) =
        sum_errors.split_last_chunk::<PROMISING_WIDTH>().expect("they come last");
    let rows = PROMISING.of_mut(&mut gradient.stored);
    for (attributes, features) in example.promising.iter().zip(&points) {
        let errors = active(features, of_promising, 1.0);
        attributes.iter().for_each(|&it| add(&mut rows[usize::from(it)], &errors, 1.0));
    }
    for (group, errors) in example.inputs.iter().zip(of_kinds.as_chunks().0) {
        let features = &mut gradients[group.side].features;
        for &(index, count) in &group.counts {
            add(&mut features[usize::from(index)], errors, count.into());
        }
    }
}

/// Returns the Kullback-Leibler divergence of the predicted chance from the label.
fn learn_value(
    chance: f32,
    summary: &[f32],
    weights: &FloatWeights,
    gradient: &mut FloatWeights,
    summary_errors: &mut [f32],
) -> f32 {
    let second = FloatLayer { block: SECOND, inputs: summary, bias: 0 };
    let units = positive(second.apply::<SECOND_UNITS>(weights));
    let value = &VALUE.of(&weights.stored)[0];
    let guess = 1.0 / (1.0 + (-dot(&units, value)).exp());
    let error = guess - chance;
    add(&mut VALUE.of_mut(&mut gradient.stored)[0], &units, error);
    second.backpropagate(&active(&units, value, error), weights, gradient, summary_errors);
    let divergence = |truth: f32, guess: f32| truth * (truth.max(1e-6) / guess.max(1e-6)).ln();
    divergence(chance, guess) + divergence(1.0 - chance, 1.0 - guess)
}

fn learn_choice(
    choice: &MoveChoice,
    summary: &[f32],
    weights: &FloatWeights,
    gradient: &mut FloatWeights,
    summary_errors: &mut [f32],
) -> f32 {
    let layers =
        [SHIFTS, GAINS].map(|block| FloatLayer { block, inputs: summary, bias: choice.danger });
    let [shifts, gains] = layers.each_ref().map(|layer| layer.apply::<MOVE_WIDTH>(weights));
    let features_of = |attributes: &[u16]| {
        let mut features = shifts;
        attributes
            .iter()
            .for_each(|&it| add(&mut features, &weights.attributes[usize::from(it)], 1.0));
        positive(features)
    };
    let scores: Vec<_> =
        choice.moves().map(|attributes| dot(&features_of(attributes), &gains)).collect();
    let top = scores.iter().copied().fold(f32::MIN, f32::max);
    let odds_of = |(number, &score): (usize, &f32)| {
        if number == 0 || score - top > NEGLIGIBLE.ln() { (score - top).exp() } else { 0.0 }
    };
    let odds: Vec<_> = scores.iter().enumerate().map(odds_of).collect();
    let total: f32 = odds.iter().sum();

    let (mut shift_errors, mut gain_errors) = ([0.0; MOVE_WIDTH], [0.0; MOVE_WIDTH]);
    for (number, attributes) in choice.moves().enumerate() {
        let error = MOVE_SHARE * (odds[number] / total - f32::from(number == 0));
        if error != 0.0 {
            let features = features_of(attributes);
            let errors = active(&features, &gains, error);
            add(&mut gain_errors, &features, error);
            add(&mut shift_errors, &errors, 1.0);
            attributes
                .iter()
                .for_each(|&it| add(&mut gradient.attributes[usize::from(it)], &errors, 1.0));
        }
    }
    for (layer, errors) in layers.iter().zip([shift_errors, gain_errors]) {
        layer.backpropagate(&errors, weights, gradient, summary_errors);
    }
    total.ln() + top - scores[0]
}

/// A layer, together with its inputs for one example.
struct FloatLayer<'a> {
    block: Block,
    inputs: &'a [f32],
    /// The index of the row of biases to use.
    bias: usize,
}

impl FloatLayer<'_> {
    fn apply<const N: usize>(&self, weights: &FloatWeights) -> [f32; N] {
        let rows = self.block.of(&weights.stored);
        let mut units = rows[self.inputs.len() + self.bias];
        self.inputs.iter().zip(rows).for_each(|(&input, row)| add(&mut units, row, input));
        units
    }

    /// Passes the units' `errors` on to the layer's weights and to its inputs.
    fn backpropagate<const N: usize>(
        &self,
        errors: &[f32; N],
        weights: &FloatWeights,
        gradient: &mut FloatWeights,
        input_errors: &mut [f32],
    ) {
        let rows = self.block.of_mut(&mut gradient.stored);
        add(&mut rows[self.inputs.len() + self.bias], errors, 1.0);
        self.inputs.iter().zip(rows).for_each(|(&input, row)| add(row, errors, input));
        for (error, row) in input_errors.iter_mut().zip(self.block.of(&weights.stored)) {
            *error += dot(errors, row);
        }
    }
}

#[inline(always)]
fn add<const N: usize>(to: &mut [f32; N], from: &[f32; N], factor: f32) {
    let from = *from;
    for i in 0..N {
        to[i] += factor * from[i];
    }
}

/// Keeps eight partial sums, so that the compiler can vectorise the loop.
#[inline(always)]
fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut s = [0.0; 8];
    for i in 0..N {
        s[i % 8] += a[i] * b[i];
    }
    ((s[0] + s[4]) + (s[2] + s[6])) + ((s[1] + s[5]) + (s[3] + s[7]))
}

#[inline(always)]
fn positive<const N: usize>(units: [f32; N]) -> [f32; N] {
    from_fn(|i| if units[i] > 0.0 { units[i] } else { 0.0 })
}

/// `errors` times `factor`, for the units that are not cut off at zero.
#[inline(always)]
fn active<const N: usize>(units: &[f32; N], errors: &[f32; N], factor: f32) -> [f32; N] {
    from_fn(|i| if units[i] > 0.0 { factor * errors[i] } else { 0.0 })
}
