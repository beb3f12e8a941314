//! SIMD vectors of integers, and a fully connected layer over them.

use std::array::from_fn;

use wide::{i16x8, i32x4};

use super::layout::{LAYER_SCALE, UNIT_SCALE};

/// `8 * N` fixed-point numbers, in which [`UNIT_SCALE`] is 1.0.
#[derive(Clone, Copy, PartialEq)]
#[repr(align(32))]
pub(super) struct Vector<const N: usize>(pub [i16x8; N]);

impl<const N: usize> Vector<N> {
    pub const ZERO: Self = Self([i16x8::ZERO; N]);

    /// Converts a row of stored weights, in which `scale` is 1.0.
    pub fn read(row: &[i16], scale: i32) -> Self {
        let factor = (UNIT_SCALE / scale) as i16;
        Self(from_fn(|eight| i16x8::from_array(from_fn(|i| row[8 * eight + i])) * factor))
    }

    #[inline(always)]
    pub fn plus(self, other: &Self) -> Self {
        Self(from_fn(|eight| self.0[eight] + other.0[eight]))
    }

    #[inline(always)]
    pub fn minus(self, other: &Self) -> Self {
        Self(from_fn(|eight| self.0[eight] - other.0[eight]))
    }

    #[inline(always)]
    pub fn positive(self) -> Self {
        Self(self.0.map(|eight| eight.max(i16x8::ZERO)))
    }

    #[inline(always)]
    pub fn dot(self, other: &Self) -> i32 {
        (0..N).fold(i32x4::ZERO, |sum, i| sum + self.0[i].dot(other.0[i])).reduce_add()
    }
}

/// A layer with `8 * IN` inputs and `8 * OUT` outputs. It may have several sets of biases.
pub(super) struct Layer<const IN: usize, const OUT: usize> {
    /// Arranged for the SIMD dot product: each vector holds the weights of two inputs for four
    /// outputs.
    weights: [[[[i16x8; 2]; OUT]; 4]; IN],
    biases: Vec<[[i32x4; 2]; OUT]>,
}

impl<const IN: usize, const OUT: usize> Layer<IN, OUT> {
    /// `block` has a row of weights for each input, followed by any number of rows of biases.
    pub fn read(block: &[i16]) -> Self {
        let (weights, biases) = block.split_at(64 * IN * OUT);
        let mut layer = Self { weights: [[[[i16x8::ZERO; 2]; OUT]; 4]; IN], biases: Vec::new() };
        let flat: &mut [i16] = bytemuck::cast_slice_mut(&mut layer.weights);
        for (index, &weight) in weights.iter().enumerate() {
            let (input, unit) = (index / (8 * OUT), index % (8 * OUT));
            flat[input / 2 * 16 * OUT + 2 * unit + input % 2] = weight;
        }
        layer.biases.resize(biases.len() / (8 * OUT), [[i32x4::ZERO; 2]; OUT]);
        let flat: &mut [i32] = bytemuck::cast_slice_mut(&mut layer.biases);
        flat.iter_mut().zip(biases).for_each(|(to, &bias)| *to = i32::from(bias) * UNIT_SCALE);
        layer
    }

    #[inline(always)]
    pub fn apply(&self, inputs: &[i16x8], bias: usize) -> Vector<OUT> {
        let mut units = self.biases[bias];
        let pairs: &[i32] = bytemuck::cast_slice(inputs);
        for (&pair, weights) in pairs.iter().zip(self.weights.as_flattened()) {
            let pair: i16x8 = bytemuck::cast(i32x4::splat(pair));
            for (four, weight) in units.as_flattened_mut().iter_mut().zip(weights.as_flattened()) {
                *four += weight.dot(pair);
            }
        }
        Vector(units.map(|eight| {
            i16x8::from_i32x8_saturate(bytemuck::cast(eight.map(|it| it >> LAYER_SCALE.ilog2())))
        }))
    }
}
