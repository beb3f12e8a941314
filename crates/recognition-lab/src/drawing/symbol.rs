use glam::{Vec2, Vec3};

use super::canvas::{Canvas, circle, polygon, rectangle, segments, solid};
use crate::random::Random;

/// A dot, square, triangle, ring, cross or plus of up to `largest` radius.
pub fn symbol(random: &mut Random, canvas: &mut Canvas, centre: Vec2, largest: f32, ink: Vec3) {
    let (reach, width) = (largest * random.between(0.4, 1.0), random.between(0.035, 0.1));
    let is_filled = random.chance(0.45);
    let round = if is_filled { reach.min(0.18) } else { reach };
    let cross = |arm: Vec2| segments(&[arm, arm.perp()].map(|arm| [centre - arm, centre + arm]));
    let shape = match random.index(5) {
        0 => circle(centre, round),
        1 => rectangle(centre - 0.8 * round, centre + 0.8 * round),
        2 => polygon(
            &[-90.0_f32, 30.0, 150.0]
                .map(|it| centre + 1.1 * reach * Vec2::from_angle(it.to_radians())),
        ),
        3 => return canvas.stroke(cross(Vec2::splat(0.85 * reach)), width, solid(ink)),
        _ => return canvas.stroke(cross(Vec2::X * reach), width, solid(ink)),
    };
    if is_filled {
        canvas.fill(shape, solid(ink))
    } else {
        canvas.stroke(shape, width.min(0.07), solid(ink))
    }
}
