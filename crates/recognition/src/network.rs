//! A small convolutional network, and the file of its weights.
//!
//! Values are laid out by patch, row, column and channel. A layer whose kernel covers its whole
//! input is a dense one, so there is only one kind of layer.

use ndarray::{Array2, ArrayView2, linalg::general_mat_mul};

use crate::patch::SIDE;

/// Patches are run so many at a time, which keeps a layer's values in the processor's cache.
pub const BATCH: usize = 8;

/// The largest stored weight. Fewer steps than a byte has compress better, and read as well.
const STEPS: f32 = 20.0;

/// The channels of the input, and each layer's kernel, stride and channels.
pub struct Shape {
    pub channels: usize,
    pub layers: &'static [[usize; 3]],
}

#[derive(Clone)]
pub struct Layer {
    /// The width and height of its input.
    pub side: usize,
    /// The channels of its input.
    pub channels: usize,
    pub kernel: usize,
    pub stride: usize,
    /// A row for each value under the kernel, and a column for each channel of the output.
    pub weights: Array2<f32>,
    pub biases: Vec<f32>,
}

#[derive(Clone)]
pub struct Network {
    pub layers: Vec<Layer>,
}

impl Layer {
    pub fn output_side(&self) -> usize {
        (self.side - self.kernel) / self.stride + 1
    }

    /// Calls `visit` with the range in the input of each row of the kernel, at each of its places.
    pub fn for_each_run(&self, input_length: usize, mut visit: impl FnMut(std::ops::Range<usize>)) {
        let (row, side) = (self.side * self.channels, self.output_side());
        for patch in (0..input_length).step_by(self.side * row) {
            for y in 0..side {
                for x in 0..side {
                    let corner = patch + self.stride * (y * row + x * self.channels);
                    for line in 0..self.kernel {
                        let start = corner + line * row;
                        visit(start..start + self.kernel * self.channels);
                    }
                }
            }
        }
    }

    /// A row for each place of the kernel, which makes the convolution a product of matrices.
    pub fn unfold(&self, input: &[f32]) -> Array2<f32> {
        let patches = input.len() / (self.side.pow(2) * self.channels);
        let shape = (patches * self.output_side().pow(2), self.weights.nrows());
        let mut values = Vec::with_capacity(shape.0 * shape.1);
        self.for_each_run(input.len(), |run| values.extend_from_slice(&input[run]));
        Array2::from_shape_vec(shape, values).expect("the input is whole patches")
    }

    pub fn apply(&self, unfolded: ArrayView2<f32>, is_last: bool) -> Vec<f32> {
        let shape = (unfolded.nrows(), self.biases.len());
        let mut sums = Array2::from_shape_vec(shape, self.biases.repeat(shape.0))
            .expect("there is a bias for each channel");
        general_mat_mul(1.0, &unfolded, &self.weights, 1.0, &mut sums);
        let mut output = sums.into_raw_vec_and_offset().0;
        if !is_last {
            output.iter_mut().for_each(|sum| *sum = if *sum > 0.0 { *sum } else { 0.0 });
        }
        output
    }
}

impl Network {
    pub fn zeroed(shape: &Shape) -> Self {
        let (mut side, mut channels) = (SIDE, shape.channels);
        let layer = |&[kernel, stride, outputs]: &[usize; 3]| {
            let weights = Array2::zeros((kernel * kernel * channels, outputs));
            let biases = vec![0.0; outputs];
            let layer = Layer { side, channels, kernel, stride, weights, biases };
            (side, channels) = (layer.output_side(), outputs);
            layer
        };
        Self { layers: shape.layers.iter().map(layer).collect() }
    }

    /// The outputs for each patch in `input`, one after the other.
    pub fn run(&self, input: Vec<f32>) -> Vec<f32> {
        self.layers.iter().enumerate().fold(input, |values, (index, layer)| {
            layer.apply(layer.unfold(&values).view(), index + 1 == self.layers.len())
        })
    }

    /// For each channel of each layer: its bias and its step as `f32`, then its weights in steps.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for layer in &self.layers {
            for (weights, bias) in layer.weights.columns().into_iter().zip(&layer.biases) {
                let step = weights.fold(f32::MIN_POSITIVE, |most, it| it.abs().max(most)) / STEPS;
                bytes.extend([bias.to_le_bytes(), step.to_le_bytes()].as_flattened());
                bytes.extend(weights.iter().map(|weight| (weight / step).round() as i8 as u8));
            }
        }
        bytes
    }

    /// Reads what [`Self::to_bytes`] wrote for a network of this shape.
    pub fn from_bytes(shape: &Shape, mut bytes: &[u8]) -> Option<Self> {
        let mut network = Self::zeroed(shape);
        for layer in &mut network.layers {
            for (channel, bias) in layer.biases.iter_mut().enumerate() {
                let mut float = || Some(f32::from_le_bytes(bytes.split_off(..4)?.try_into().ok()?));
                *bias = float()?;
                let step = float()?;
                for (row, &steps) in bytes.split_off(..layer.weights.nrows())?.iter().enumerate() {
                    layer.weights[[row, channel]] = f32::from(steps as i8) * step;
                }
            }
        }
        bytes.is_empty().then_some(network)
    }
}

/// Turns scores into the logarithms of chances that add up to one.
pub fn log_softmax(scores: &mut [f32]) {
    let most = scores.iter().copied().fold(f32::MIN, f32::max);
    let total = most + scores.iter().map(|score| (score - most).exp()).sum::<f32>().ln();
    scores.iter_mut().for_each(|score| *score -= total);
}

pub fn sigmoid(score: f32) -> f32 {
    1.0 / (1.0 + (-score).exp())
}
