//! Random colours, as red, green and blue from 0 to 1.

use glam::Vec3;

use crate::random::Random;

pub fn brightness(color: Vec3) -> f32 {
    color.dot(Vec3::new(0.3, 0.55, 0.15))
}

pub fn any(random: &mut Random) -> Vec3 {
    Vec3::from_array([(); 3].map(|()| random.between(0.0, 1.0)))
}

/// A grey between two brightnesses, with up to `tint` of some hue.
pub fn grey(random: &mut Random, low: f32, high: f32, tint: f32) -> Vec3 {
    let hue = (any(random) - 0.5) * 2.0 * random.sometimes(0.6, 0.0, tint);
    (random.between(low, high) + hue).clamp(Vec3::ZERO, Vec3::ONE)
}

pub fn wood(random: &mut Random) -> Vec3 {
    let red = random.pick(&[1.0, 1.0, 1.0, 0.7]) * random.between(0.72, 1.0);
    let green = random.between(0.62, 0.92);
    Vec3::new(red, red * green, red * green * random.between(0.25, 0.9))
}

/// A colour for marks, most often red.
pub fn vivid(random: &mut Random) -> Vec3 {
    let red = [1.0, 0.0, 0.0];
    let others = [
        [0.0, 0.75, 0.1],
        [0.1, 0.4, 1.0],
        [1.0, 0.6, 0.0],
        [1.0, 0.0, 0.9],
        [1.0, 0.9, 0.0],
        [0.0, 0.8, 0.9],
    ];
    let pure = if random.chance(0.55) { red } else { random.pick(&others) };
    Vec3::from(pure).lerp(any(random), random.between(0.0, 0.3))
}

/// Dark on a light ground, and light on a dark one.
pub fn ink_on(random: &mut Random, ground: Vec3) -> Vec3 {
    if brightness(ground) > 0.4 { grey(random, 0.0, 0.2, 0.1) } else { grey(random, 0.7, 1.0, 0.1) }
}
