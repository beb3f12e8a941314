//! One fixed, clean look, for tests that are not about styles.

use glam::{Mat2, Vec2, Vec3};
use recognition::projection::Projection;
use rules::Color;

use super::{
    Drawing, Fonts,
    canvas::{Canvas, circle, segments, solid},
};
use crate::{position::Position, random::Random};

const CELL_PIXELS: f32 = 28.0;
const MARGIN: f32 = 1.3;

pub fn plain(position: &Position, is_in_cells: bool) -> Drawing {
    let last = (position.size - 1).as_vec2();
    let mut canvas = Canvas::new(Vec2::splat(-MARGIN), last + MARGIN, CELL_PIXELS);
    canvas.clear(Vec3::new(0.9, 0.75, 0.5));
    let inset = 0.5 * f32::from(is_in_cells);
    let [left, top, right, bottom] = position.open_sides.map(|it| inset + 0.5 * f32::from(it));
    let ends = [-Vec2::new(left, top), last + Vec2::new(right, bottom)];
    for (axis, step) in [Vec2::X, Vec2::Y].into_iter().enumerate() {
        for index in 0..position.size[axis] + i32::from(is_in_cells) {
            let line = ends.map(|end| end * (1.0 - step) + step * (index as f32 - inset));
            canvas.stroke(segments(&[line]), 0.04, solid(Vec3::splat(0.15)));
        }
    }
    let fonts = Fonts::built_in();
    let font = fonts.pick(&mut Random::new(0));
    let centres: Vec<_> =
        (0..position.stones.len()).map(|index| position.point(index).as_vec2()).collect();
    for (stone, &centre) in position.stones.iter().zip(&centres) {
        let Some(stone) = stone else { continue };
        let shade = Vec3::splat(f32::from(stone.color == Color::White));
        canvas.fill(circle(centre, 0.46), solid(shade));
        if stone.number > 0 {
            let text = stone.number.to_string();
            let height = (0.8 / font.width(&text)).min(0.42);
            canvas.fill(font.outline(&text, centre, Vec2::splat(height), 1.0), solid(1.0 - shade));
        }
    }
    let projection =
        Projection::affine(Mat2::IDENTITY * CELL_PIXELS, Vec2::splat(MARGIN * CELL_PIXELS));
    Drawing { image: canvas.into_image(), projection, centres }
}
