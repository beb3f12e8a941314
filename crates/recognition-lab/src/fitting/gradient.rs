//! Backpropagation.

use ndarray::{Array2, Axis, linalg::general_mat_mul};
use recognition::network::Network;

/// Adds the loss's derivative by each weight to `sums`. `loss` gets the index of each patch in
/// `input` and its outputs, and writes the derivative by those.
pub fn add(
    network: &Network,
    input: Vec<f32>,
    sums: &mut Network,
    mut loss: impl FnMut(usize, &[f32], &mut [f32]),
) {
    let last = network.layers.len() - 1;
    let (mut values, mut unfolded) = (vec![input], Vec::new());
    for (index, layer) in network.layers.iter().enumerate() {
        unfolded.push(layer.unfold(&values[index]));
        values.push(layer.apply(unfolded[index].view(), index == last));
    }
    let (outputs, width) = (&values[last + 1], network.layers[last].biases.len());
    let mut slopes = vec![0.0; outputs.len()];
    for (index, (output, slopes)) in outputs.chunks(width).zip(slopes.chunks_mut(width)).enumerate()
    {
        loss(index, output, slopes);
    }
    for (index, (layer, sums)) in network.layers.iter().zip(&mut sums.layers).enumerate().rev() {
        let shape = (unfolded[index].nrows(), layer.biases.len());
        let by_output =
            Array2::from_shape_vec(shape, slopes).expect("there is one for each output");
        general_mat_mul(1.0, &unfolded[index].t(), &by_output, 1.0, &mut sums.weights);
        sums.biases.iter_mut().zip(by_output.sum_axis(Axis(0))).for_each(|(sum, it)| *sum += it);
        if index == 0 {
            break;
        }
        let by_unfolded = &mut unfolded[index];
        general_mat_mul(1.0, &by_output, &layer.weights.t(), 0.0, by_unfolded);
        let mut runs = by_unfolded
            .as_slice()
            .expect("it is in order")
            .chunks_exact(layer.kernel * layer.channels);
        slopes = vec![0.0; values[index].len()];
        layer.for_each_run(slopes.len(), |run| {
            slopes[run]
                .iter_mut()
                .zip(runs.next().unwrap_or_default())
                .for_each(|(sum, it)| *sum += it);
        });
        for (slope, &value) in slopes.iter_mut().zip(&values[index]) {
            *slope = if value > 0.0 { *slope } else { 0.0 };
        }
    }
}

#[cfg(test)]
mod tests {
    use recognition::{network::Shape, patch::SIDE};

    use super::*;
    use crate::{fitting::initial, random::Random};

    #[test]
    fn it_agrees_with_finite_differences() {
        let shape = Shape { channels: 1, layers: &[[4, 4, 3], [3, 2, 4], [3, 1, 2]] };
        let random = &mut Random::new(1);
        let network = initial(random, &shape);
        let input: Vec<_> = (0..2 * SIDE * SIDE).map(|_| random.bell(1.0)).collect();
        let mut sums = Network::zeroed(&shape);
        add(&network, input.clone(), &mut sums, |_, _, slopes| slopes.fill(1.0));
        let total = |network: &Network| network.run(input.clone()).iter().sum::<f32>();
        for layer in 0..3 {
            let mut nudged = network.clone();
            nudged.layers[layer].weights[[5, 1]] += 1e-3;
            let measured = (total(&nudged) - total(&network)) / 1e-3;
            assert!((measured - sums.layers[layer].weights[[5, 1]]).abs() < 0.02, "layer {layer}");
        }
    }
}
