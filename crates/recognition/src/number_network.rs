//! The network that reads the number on a stone.

use std::ops::Range;

use glam::{Mat2, Vec2};
use rules::{Color, POINTS};

use crate::{
    network::{Network, Shape, log_softmax},
    patch::{SIDE, View, brightness, spread},
    projection::Projection,
    pyramid::Pyramid,
};

/// A patch's width in cells.
pub const SPAN: f32 = 0.94;

pub const SHAPE: Shape = Shape {
    channels: 2,
    layers: &[[4, 2, 24], [3, 1, 32], [3, 2, 48], [3, 1, 48], [3, 1, 96], [1, 1, OUTPUTS]],
};

/// Four scores for how many digits there are, and ten for each digit of each such length.
const OUTPUTS: usize = 4 + 6 * 10;

/// The score of every number on a blank stone.
const ERASED: f32 = -9.0;

/// The logarithm of each number's chance. Zero stands for no number.
pub(crate) type NumberScores = [f32; POINTS + 1];

/// The choices that spell `number`: each is a range of outputs, and the right one within it.
pub fn spelling(number: u8) -> impl Iterator<Item = (Range<usize>, usize)> {
    let length = number.checked_ilog10().map_or(0, |log| log as usize + 1);
    let digits = (0..length).map(move |place| {
        let start = 4 + 10 * (length * (length - 1) / 2 + place);
        (start..start + 10, usize::from(number) / 10_usize.pow(place as u32) % 10)
    });
    [(0..4, length)].into_iter().chain(digits)
}

/// Appends a patch as the network takes it: ink is positive on either colour. Redness is there for
/// the last move's number, which may be no brighter than its stone.
pub fn push_input(patch: &[u8], color: Color, input: &mut Vec<f32>) {
    let (mean, deviation) = spread(middle(patch).map(brightness));
    let (mean_redness, _) = spread(middle(patch).map(redness));
    let gain = if color == Color::Black { 1.0 } else { -1.0 } / (deviation + 0.04);
    input.extend(patch.chunks_exact(3).flat_map(|pixel| {
        [
            ((brightness(pixel) - mean) * gain).clamp(-3.0, 3.0),
            1.5 * (redness(pixel) - mean_redness),
        ]
    }));
}

/// The pixels in the middle half of a patch's width and height.
fn middle(patch: &[u8]) -> impl Iterator<Item = &[u8]> {
    let rows = patch.chunks_exact(3 * SIDE).skip(SIDE / 4).take(SIDE / 2);
    rows.flat_map(|row| row.chunks_exact(3).skip(SIDE / 4).take(SIDE / 2))
}

fn redness(pixel: &[u8]) -> f32 {
    (2.0 * f32::from(pixel[0]) - f32::from(pixel[1]) - f32::from(pixel[2])) / 255.0
}

/// The network has met numbers that print or blur had erased, so it is never sure of a stone
/// with nothing at all on it.
fn is_blank(patch: &[u8]) -> bool {
    spread(middle(patch).map(brightness)).1 < 0.025 && spread(middle(patch).map(redness)).1 < 0.05
}

pub(crate) struct NumberNetwork(Network);

impl NumberNetwork {
    pub fn new() -> Self {
        let network = Network::from_bytes(&SHAPE, include_bytes!("../weights/numbers.bin"));
        Self(network.expect("the weights were fitted for this shape"))
    }

    /// Takes the mean of two magnifications, which err differently.
    pub fn read(
        &self,
        pyramid: &Pyramid,
        projection: &Projection,
        centre: Vec2,
        color: Color,
    ) -> NumberScores {
        let mut input = Vec::new();
        for zoom in [0.93, 1.04] {
            let view = View { centre, axes: Mat2::IDENTITY * zoom };
            let patch = view.cut(pyramid, projection, SPAN);
            if is_blank(&patch) {
                return std::array::from_fn(|number| if number == 0 { 0.0 } else { ERASED });
            }
            push_input(&patch, color, &mut input);
        }
        let outputs = self.0.run(input);
        let mut mean: [f32; OUTPUTS] =
            std::array::from_fn(|index| outputs[index].midpoint(outputs[OUTPUTS + index]));
        let (lengths, digits) = mean.split_at_mut(4);
        digits.chunks_mut(10).chain([lengths]).for_each(log_softmax);
        std::array::from_fn(|number| {
            spelling(number as u8).map(|(range, choice)| mean[range][choice]).sum()
        })
    }
}
