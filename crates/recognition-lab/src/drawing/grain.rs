use glam::{Vec2, Vec3};

use super::canvas::Canvas;
use crate::random::Random;

/// Wavering streaks of light and dark, as in wood.
pub fn grain(random: &mut Random, canvas: &mut Canvas, near: Vec2, far: Vec2) {
    let table: [f32; 256] = std::array::from_fn(|_| random.bell(1.0));
    let noise = |at: f32| {
        let at = at + 4096.0;
        let (index, part) = (at as usize, at - (at as usize) as f32);
        table[index % 256] * (1.0 - part) + table[(index + 1) % 256] * part
    };
    let slant = random.direction();
    let across = random.pick(&[Vec2::X, Vec2::X, Vec2::Y, slant]);
    let (fine, coarse) = (random.scale(4.0, 20.0), random.scale(0.4, 3.0));
    let (depth, waver) = (random.scale(0.008, 0.055), random.scale(0.01, 0.25));
    let speckle = random.sometimes(0.3, 0.0, 0.08);
    canvas.shade(near, far, |point| {
        let at = point.dot(across)
            + waver * noise(point.perp_dot(across) * 0.4 + point.dot(across) * 0.1);
        let streak =
            depth * (noise(at * fine) + noise(at * coarse)) + random.between(-speckle, speckle);
        1.0 + streak * Vec3::new(0.8, 1.0, 1.3)
    });
}
