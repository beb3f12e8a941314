//! The small square around a point that a network is shown.

use glam::{Mat2, Vec2};
use image::RgbImage;

use crate::{projection::Projection, pyramid::Pyramid};

/// A patch's width and height in pixels.
pub const SIDE: usize = 28;

/// Where a patch is cut, in a board's cells.
#[derive(Clone, Copy)]
pub struct View {
    pub centre: Vec2,
    /// A step of one cell to the right and one down in the patch.
    pub axes: Mat2,
}

impl View {
    pub fn upright(centre: Vec2) -> Self {
        Self { centre, axes: Mat2::IDENTITY }
    }

    /// The patch, `span` cells wide, of a board that `projection` maps into the picture.
    pub fn cut(&self, pyramid: &Pyramid, projection: &Projection, span: f32) -> RgbImage {
        let side = SIDE as f32;
        let to_cells = Projection::affine(self.axes * (span / side), self.centre)
            .shifted(Vec2::splat(-side / 2.0));
        pyramid.warp(&(*projection * to_cells), SIDE as u32, SIDE as u32)
    }
}

/// From 0 to 1.
pub fn brightness(pixel: &[u8]) -> f32 {
    (0.3 * f32::from(pixel[0]) + 0.55 * f32::from(pixel[1]) + 0.15 * f32::from(pixel[2])) / 255.0
}

/// The mean and the standard deviation.
pub fn spread(values: impl Iterator<Item = f32>) -> (f32, f32) {
    let (count, sum, squares) = values.fold((0.0, 0.0, 0.0), |(count, sum, squares), it| {
        (count + 1.0, sum + it, squares + it * it)
    });
    let mean: f32 = sum / count;
    (mean, (squares / count - mean * mean).max(0.0).sqrt())
}
