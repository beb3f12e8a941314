//! The network that tells what is at one place of a supposed grid.

use std::ops::Range;

use glam::{IVec2, Vec2};

use crate::{
    network::{BATCH, Network, Shape, log_softmax, sigmoid},
    patch::{View, brightness, spread},
    projection::Projection,
    pyramid::Pyramid,
};

/// A patch's width in cells. It shows enough of the neighbours to tell hollow stones from cells.
pub const SPAN: f32 = 1.8;

pub const SHAPE: Shape = Shape {
    channels: 4,
    layers: &[[4, 2, 16], [3, 2, 32], [3, 1, 48], [3, 1, 64], [2, 1, 64], [1, 1, OUTPUTS]],
};

/// The outputs: a score for each [`Kind`], the way to the point in tenths of a cell, and a score
/// for each of [`SIDES`] being the board's edge.
pub const KINDS: Range<usize> = 0..5;
pub const OFFSET: Range<usize> = 5..7;
pub const EDGES: Range<usize> = 7..11;
const OUTPUTS: usize = 11;
pub const OFFSET_UNIT: f32 = 0.1;

/// Left, top, right and bottom.
pub const SIDES: [IVec2; 4] = [IVec2::NEG_X, IVec2::NEG_Y, IVec2::X, IVec2::Y];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Beside the board, or between its points.
    Nothing,
    Crossing,
    /// The middle of an empty cell, where some programs put their stones.
    Cell,
    Black,
    White,
}

/// What the network makes of one view.
#[derive(Clone, Copy)]
pub struct Estimate {
    kinds: [f32; 5],
    /// Where the stone, crossing or cell has its centre, in the board's cells.
    pub centre: Vec2,
    /// The chance that the lines end here, for each side of the view.
    pub edges: [f32; 4],
}

impl Estimate {
    pub fn chance(&self, kind: Kind) -> f32 {
        self.kinds[kind as usize]
    }

    pub fn on_board(&self) -> f32 {
        1.0 - self.chance(Kind::Nothing)
    }

    /// How much it shows of the lines, which a stone mostly hides. It is never quite zero.
    pub fn bare(&self) -> f32 {
        self.on_board() - 0.8 * self.stone() + 1e-3
    }

    pub fn stone(&self) -> f32 {
        self.chance(Kind::Black) + self.chance(Kind::White)
    }
}

/// Appends a patch as the network takes it. Contrast shows faint lines, while plain brightness and
/// hue tell a stone's colour.
pub fn push_input(patch: &[u8], input: &mut Vec<f32>) {
    let (mean, deviation) = spread(patch.chunks_exact(3).map(brightness));
    let gain = 1.0 / (deviation + 0.02);
    input.extend(patch.chunks_exact(3).flat_map(|pixel| {
        let [red, green, blue] = [pixel[0], pixel[1], pixel[2]].map(|it| f32::from(it) / 255.0);
        let light = brightness(pixel);
        [(light - mean) * gain, 2.0 * light - 1.0, 1.5 * (red - blue), 2.0 * green - red - blue]
    }));
}

/// The fitted network, and the picture that it looks at.
pub(crate) struct PointNetwork<'a> {
    network: Network,
    pub pyramid: &'a Pyramid,
}

impl<'a> PointNetwork<'a> {
    pub fn new(pyramid: &'a Pyramid) -> Self {
        let network = Network::from_bytes(&SHAPE, include_bytes!("../weights/points.bin"));
        Self { network: network.expect("the weights were fitted for this shape"), pyramid }
    }

    pub fn at_points(&self, projection: &Projection, points: &[IVec2]) -> Vec<Estimate> {
        let views: Vec<_> = points.iter().map(|point| View::upright(point.as_vec2())).collect();
        self.estimate(projection, &views)
    }

    pub fn estimate(&self, projection: &Projection, views: &[View]) -> Vec<Estimate> {
        let mut estimates = Vec::with_capacity(views.len());
        for views in views.chunks(BATCH) {
            let mut input = Vec::new();
            for view in views {
                push_input(&view.cut(self.pyramid, projection, SPAN), &mut input);
            }
            for (view, output) in views.iter().zip(self.network.run(input).chunks_mut(OUTPUTS)) {
                log_softmax(&mut output[KINDS]);
                let offset = Vec2::from_slice(&output[OFFSET]) * OFFSET_UNIT;
                estimates.push(Estimate {
                    kinds: std::array::from_fn(|kind| output[KINDS][kind].exp()),
                    centre: view.centre + view.axes * offset,
                    edges: std::array::from_fn(|side| sigmoid(output[EDGES][side])),
                });
            }
        }
        estimates
    }
}
