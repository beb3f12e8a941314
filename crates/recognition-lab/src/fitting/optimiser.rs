//! Steps the weights: by orthogonalised momentum in the hidden layers, which suits short runs, and
//! by Adam's rule for the biases and the last layer.

use ndarray::Array2;
use recognition::network::{Network, Shape};

const RATE: f32 = 0.004;
const DECAY: f32 = 0.04;
const MOMENTUM: f32 = 0.92;

pub struct Optimiser {
    /// Running means of the slopes and of their squares.
    means: Network,
    squares: Network,
}

impl Optimiser {
    pub fn new(shape: &Shape) -> Self {
        Self { means: Network::zeroed(shape), squares: Network::zeroed(shape) }
    }

    /// `progress` runs from 0 to 1. The rate rises quickly, and then falls evenly to zero.
    pub fn step(&mut self, network: &mut Network, slopes: &Network, progress: f32) {
        let rate = RATE * (progress * 50.0).min(1.0 - progress);
        let last = network.layers.len() - 1;
        for (index, (layer, slopes)) in network.layers.iter_mut().zip(&slopes.layers).enumerate() {
            let (means, squares) = (&mut self.means.layers[index], &mut self.squares.layers[index]);
            adam(
                rate,
                layer.biases.iter_mut().zip(&slopes.biases),
                means.biases.iter_mut().zip(&mut squares.biases),
            );
            layer.weights *= 1.0 - rate * DECAY;
            if index == last {
                adam(
                    rate,
                    layer.weights.iter_mut().zip(&slopes.weights),
                    means.weights.iter_mut().zip(&mut squares.weights),
                );
            } else {
                means.weights.zip_mut_with(&slopes.weights, |mean, slope| {
                    *mean = MOMENTUM * *mean + slope + TINY
                });
                let ahead = &means.weights * MOMENTUM + &slopes.weights;
                // This scale makes a step about as long as Adam's.
                let scale = 0.2 * (ahead.nrows().max(ahead.ncols()) as f32).sqrt();
                layer.weights.scaled_add(-rate * scale, &orthogonalised(ahead));
            }
        }
    }
}

/// Keeps the means of an unused weight from fading into subnormal numbers, which are slow.
const TINY: f32 = 1e-12;

fn adam<'a>(
    rate: f32,
    weights: impl Iterator<Item = (&'a mut f32, &'a f32)>,
    moments: impl Iterator<Item = (&'a mut f32, &'a mut f32)>,
) {
    for ((weight, slope), (mean, square)) in weights.zip(moments) {
        *mean += (1.0 - MOMENTUM) * (slope - *mean) + TINY;
        *square += 0.01 * (slope * slope - *square) + TINY;
        *weight -= rate * *mean / square.sqrt();
    }
}

/// Brings every singular value near 1, by the Newton-Schulz iteration of the Muon optimiser.
fn orthogonalised(mut matrix: Array2<f32>) -> Array2<f32> {
    matrix /= matrix.iter().map(|it| it * it).sum::<f32>().sqrt() + TINY;
    for _ in 0..4 {
        let gram = matrix.t().dot(&matrix);
        let factor = gram.dot(&gram) * 2.0315 - gram * 4.775;
        matrix = matrix.dot(&factor) + matrix * 3.4445;
    }
    matrix
}
