//! Shapes on a bitmap, measured in cells.

use glam::{Vec2, Vec3};
use image::RgbImage;
use tiny_skia::{
    Color, FillRule, GradientStop, Paint, Path, PathBuilder, Pixmap, Point, RadialGradient, Rect,
    Shader, SpreadMode, Stroke, Transform,
};

pub struct Canvas {
    pixmap: Pixmap,
    /// The top left and bottom right corners.
    pub near: Vec2,
    pub far: Vec2,
    pub cell_pixels: f32,
    /// Old programs draw without smoothing.
    pub is_smooth: bool,
}

fn color(rgb: Vec3, alpha: f32) -> Color {
    let [red, green, blue] = rgb.clamp(Vec3::ZERO, Vec3::ONE).to_array();
    Color::from_rgba(red, green, blue, alpha.clamp(0.0, 1.0)).unwrap_or(Color::BLACK)
}

pub fn solid(rgb: Vec3) -> Shader<'static> {
    translucent(rgb, 1.0)
}

pub fn translucent(rgb: Vec3, alpha: f32) -> Shader<'static> {
    Shader::SolidColor(color(rgb, alpha))
}

/// Each stop is a fraction of the radius, a colour and its opacity.
pub fn radial(centre: Vec2, radius: f32, stops: &[(f32, Vec3, f32)]) -> Shader<'static> {
    let stops = stops.iter().map(|&(at, rgb, alpha)| GradientStop::new(at, color(rgb, alpha)));
    let centre = Point::from_xy(centre.x, centre.y);
    RadialGradient::new(
        centre,
        0.0,
        centre,
        radius,
        stops.collect(),
        SpreadMode::Pad,
        Transform::identity(),
    )
    .unwrap_or(Shader::SolidColor(Color::TRANSPARENT))
}

pub fn ellipse(centre: Vec2, radii: Vec2) -> Option<Path> {
    let (near, far) = (centre - radii, centre + radii);
    PathBuilder::from_oval(Rect::from_ltrb(near.x, near.y, far.x, far.y)?)
}

pub fn circle(centre: Vec2, radius: f32) -> Option<Path> {
    ellipse(centre, Vec2::splat(radius))
}

pub fn rectangle(near: Vec2, far: Vec2) -> Option<Path> {
    Rect::from_ltrb(near.x, near.y, far.x, far.y).map(PathBuilder::from_rect)
}

pub fn polygon(corners: &[Vec2]) -> Option<Path> {
    let mut path = PathBuilder::new();
    path.move_to(corners[0].x, corners[0].y);
    corners[1..].iter().for_each(|corner| path.line_to(corner.x, corner.y));
    path.close();
    path.finish()
}

pub fn segments(ends: &[[Vec2; 2]]) -> Option<Path> {
    let mut path = PathBuilder::new();
    for [from, to] in ends {
        path.move_to(from.x, from.y);
        path.line_to(to.x, to.y);
    }
    path.finish()
}

impl Canvas {
    pub fn new(near: Vec2, far: Vec2, cell_pixels: f32) -> Self {
        let size = ((far - near) * cell_pixels).ceil().max(Vec2::ONE);
        let pixmap = Pixmap::new(size.x as u32, size.y as u32).expect("it has a size");
        Self { pixmap, near, far, cell_pixels, is_smooth: true }
    }

    fn transform(&self) -> Transform {
        Transform::from_scale(self.cell_pixels, self.cell_pixels)
            .pre_translate(-self.near.x, -self.near.y)
    }

    pub fn clear(&mut self, rgb: Vec3) {
        self.pixmap.fill(color(rgb, 1.0));
    }

    pub fn fill(&mut self, path: Option<Path>, shader: Shader) {
        if let Some(path) = path {
            let paint = Paint { shader, anti_alias: self.is_smooth, ..Paint::default() };
            self.pixmap.fill_path(&path, &paint, FillRule::Winding, self.transform(), None);
        }
    }

    pub fn stroke(&mut self, path: Option<Path>, width: f32, shader: Shader) {
        if let Some(path) = path {
            let (paint, stroke) = (
                Paint { shader, anti_alias: self.is_smooth, ..Paint::default() },
                Stroke { width, ..Stroke::default() },
            );
            self.pixmap.stroke_path(&path, &paint, &stroke, self.transform(), None);
        }
    }

    /// The nearest corner of a pixel.
    pub fn snapped(&self, point: Vec2) -> Vec2 {
        ((point - self.near) * self.cell_pixels).round() / self.cell_pixels + self.near
    }

    /// Multiplies each pixel of a rectangle by what `gain` gives for its place.
    pub fn shade(&mut self, near: Vec2, far: Vec2, mut gain: impl FnMut(Vec2) -> Vec3) {
        let width = self.pixmap.width() as usize;
        let size = Vec2::new(width as f32, self.pixmap.height() as f32);
        let [from, to] =
            [near, far].map(|it| ((it - self.near) * self.cell_pixels).round().min(size));
        for y in from.y as usize..to.y as usize {
            for x in from.x as usize..to.x as usize {
                let gain = gain(Vec2::new(x as f32, y as f32) / self.cell_pixels + self.near);
                let pixel = &mut self.pixmap.data_mut()[4 * (y * width + x)..][..3];
                for (channel, gain) in pixel.iter_mut().zip(gain.to_array()) {
                    *channel = (f32::from(*channel) * gain) as u8;
                }
            }
        }
    }

    pub fn into_image(self) -> RgbImage {
        let bytes =
            self.pixmap.data().chunks_exact(4).flat_map(|it| [it[0], it[1], it[2]]).collect();
        RgbImage::from_raw(self.pixmap.width(), self.pixmap.height(), bytes).expect("sizes agree")
    }
}
