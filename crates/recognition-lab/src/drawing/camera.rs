//! What happens to a picture on its way: printing, a camera, rescaling and a chat's JPEG.

use glam::{Mat2, Vec2, Vec3};
use image::{ImageFormat, RgbImage, imageops};
use jpeg_encoder::{ColorType, Encoder, SamplingFactor};
use recognition::{projection::Projection, pyramid::Pyramid};

use super::{
    Drawing, Medium, Scene,
    board::BoardStyle,
    colors::{self, brightness},
};
use crate::random::Random;

pub fn capture(
    random: &mut Random,
    scene: &Scene,
    board: &BoardStyle,
    mut drawing: Drawing,
) -> Drawing {
    let cell = scene.cell_pixels;
    // A thin or faint line would vanish in print.
    let line =
        (brightness(board.ground) - brightness(board.ink)) * (board.line_width * cell).min(2.0);
    let is_printable =
        scene.medium == Medium::Paper && brightness(board.ground) > 0.9 && line > 0.8;
    if is_printable && cell > 26.0 && random.chance(0.5) {
        print(random, &mut drawing.image);
    }
    if scene.is_photographed {
        let (angle, tilt) = (random.bell(0.14), random.pick(&[0.02, 0.04, 0.06]));
        let flattening = random.between(0.78, 1.0);
        drawing = moved(
            random,
            drawing,
            Mat2::from_angle(angle) * Mat2::from_diagonal(Vec2::new(1.0, flattening)),
            tilt,
        );
        light(random, &mut drawing.image, cell);
    } else if random.chance(0.3) {
        let scale = random.between((16.0 / cell).clamp(0.7, 1.0), 1.05);
        let angle = if scene.medium == Medium::Paper { random.bell(0.012) } else { 0.0 };
        drawing = moved(random, drawing, Mat2::from_angle(angle) * scale, 0.0);
    }
    let most_blur = cell / 34.0;
    if most_blur > 0.55 && random.chance(if scene.is_photographed { 0.6 } else { 0.12 }) {
        drawing.image = imageops::blur(&drawing.image, random.between(0.5, most_blur));
    }
    if scene.is_photographed {
        let noise = random.scale(1.0, 11.0);
        for pixel in drawing.image.chunks_exact_mut(3) {
            let grain = random.between(-noise, noise);
            pixel.iter_mut().for_each(|it| *it = (f32::from(*it) + grain) as u8);
        }
    }
    if random.chance(if scene.is_photographed { 0.7 } else { 0.5 }) {
        let file = jpeg(&drawing.image, random.whole(if cell < 20.0 { 60 } else { 35 }, 92) as u8);
        let decoded = image::load_from_memory_with_format(&file, ImageFormat::Jpeg);
        drawing.image = decoded.expect("it was just encoded").into_rgb8();
    }
    drawing
}

/// A JPEG file with colour at half resolution, as cameras and chats write it.
pub fn jpeg(image: &RgbImage, quality: u8) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, quality);
    encoder.set_sampling_factor(SamplingFactor::F_2_2);
    let (width, height) = (image.width() as u16, image.height() as u16);
    encoder.encode(image, width, height, ColorType::Rgb).expect("it is written to memory");
    file
}

/// Ink that spreads or thins, with rough edges.
fn print(random: &mut Random, image: &mut RgbImage) {
    *image = imageops::blur(image, random.between(0.5, 0.8));
    let (middle, contrast) = (random.between(160.0, 195.0), random.scale(1.3, 3.0));
    let roughness = random.between(5.0, 20.0);
    for pixel in image.chunks_exact_mut(3) {
        let level = f32::from(pixel[1]) + random.between(-roughness, roughness);
        pixel.fill(((level - middle) * contrast + middle) as u8);
    }
}

/// The picture under `axes`, with each corner then moved by about `tilt` of its size.
fn moved(random: &mut Random, drawing: Drawing, axes: Mat2, tilt: f32) -> Drawing {
    let pyramid = Pyramid::new(drawing.image);
    let size = pyramid.size();
    let corners = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y]
        .map(|corner| axes * (corner * size) + random.scatter(tilt * size.min_element()));
    let near = corners.into_iter().fold(Vec2::MAX, Vec2::min);
    let far = corners.into_iter().fold(Vec2::MIN, Vec2::max) - near;
    let forward = Projection::onto(corners.map(|corner| corner - near), size)
        .unwrap_or(Projection::scale(far / size));
    let image = pyramid.warp(&forward.inverse(), far.x as u32, far.y as u32);
    Drawing { image, projection: forward * drawing.projection, centres: drawing.centres }
}

/// Uneven and tinted light, the shadow of a hand, and glare.
fn light(random: &mut Random, image: &mut RgbImage, cell: f32) {
    let size = Vec2::new(image.width() as f32, image.height() as f32);
    let warmth = random.between(-0.06, 0.14);
    let tint = (Vec3::new(1.0 + warmth / 2.0, 1.0, 1.0 - warmth)
        + (colors::any(random) - 0.5) * 0.05)
        * random.between(0.62, 1.08);
    let slope = random.direction() * random.between(0.0, 0.4) / size.max_element();
    let (shadow, shadow_at) = (random.sometimes(0.5, 0.15, 0.55), random.within(Vec2::ZERO, size));
    let (shadow_radius, softness) =
        (cell * random.scale(1.5, 10.0), cell * random.scale(0.15, 2.5));
    let (glare, glare_at) = (random.sometimes(0.45, 0.15, 0.62), random.within(Vec2::ZERO, size));
    let (glare_radius, haze) = (cell * random.scale(1.0, 5.0), random.between(0.0, 0.14));
    for (x, y, pixel) in image.enumerate_pixels_mut() {
        let at = Vec2::new(x as f32, y as f32);
        let shaded = ((shadow_radius - at.distance(shadow_at)) / softness + 0.5).clamp(0.0, 1.0);
        let gain = (1.0 + slope.dot(at - size / 2.0)) * (1.0 - shadow * shaded);
        let color = Vec3::from(pixel.0.map(f32::from)).lerp(Vec3::splat(200.0), haze) * tint * gain;
        let shine = glare / (1.0 + at.distance_squared(glare_at) / glare_radius.powi(2)).powi(2);
        pixel.0 = color.lerp(Vec3::splat(255.0), shine).to_array().map(|it| it as u8);
    }
}
