//! A picture at several scales, so that any part of it can be sampled without aliasing.

use glam::Vec2;
use image::{GenericImageView, Rgb, RgbImage, imageops};

use crate::projection::Projection;

/// Each level is half as wide as the one before. Coordinates are those of the first, in which
/// the centre of the top left pixel is at a half.
#[derive(Clone)]
pub struct Pyramid {
    levels: Vec<RgbImage>,
}

impl Pyramid {
    /// The colour beyond the picture's edges.
    pub const OUTSIDE: Rgb<u8> = Rgb([128; 3]);

    pub fn new(image: RgbImage) -> Self {
        let mut levels = vec![image];
        while let Some(last) = levels.last()
            && last.width().min(last.height()) >= 96
        {
            let (width, height) = (last.width() / 2, last.height() / 2);
            let even = last.view(0, 0, 2 * width, 2 * height);
            levels.push(imageops::thumbnail(&*even, width, height));
        }
        Self { levels }
    }

    pub fn levels(&self) -> &[RgbImage] {
        &self.levels
    }

    pub fn size(&self) -> Vec2 {
        Vec2::new(self.levels[0].width() as f32, self.levels[0].height() as f32)
    }

    /// A new picture, whose pixels `projection` maps to those of this one.
    pub fn warp(&self, projection: &Projection, width: u32, height: u32) -> RgbImage {
        let step = projection.scale_at(Vec2::new(width as f32, height as f32) / 2.0);
        // The level at which a step is between 0.75 and 1.5 pixels.
        let level = ((step / 0.75).log2() as usize).min(self.levels.len() - 1);
        let (source, shrink) = (&self.levels[level], 0.5_f32.powi(level as i32));
        let last = Vec2::new(source.width() as f32, source.height() as f32) - 1.0;
        let size = self.size();
        RgbImage::from_fn(width, height, |x, y| {
            let pixel = projection.at(Vec2::new(x as f32, y as f32) + 0.5);
            if !(pixel.cmpge(Vec2::ZERO) & pixel.cmple(size)).all() {
                return Self::OUTSIDE;
            }
            let Vec2 { x, y } = (pixel * shrink - 0.5).max(Vec2::ZERO).min(last);
            imageops::interpolate_bilinear(source, x, y).unwrap_or(Self::OUTSIDE)
        })
    }
}
