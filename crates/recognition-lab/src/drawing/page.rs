//! What surrounds the board: text, buttons, panels and loose stones.

use glam::{Vec2, Vec3};

use super::{
    Fonts, Medium, Scene,
    board::BoardStyle,
    canvas::{Canvas, circle, rectangle, solid, translucent},
    colors,
    grain::grain,
};
use crate::random::Random;

pub fn draw(
    random: &mut Random,
    fonts: &Fonts,
    canvas: &mut Canvas,
    scene: &Scene,
    board: &BoardStyle,
) {
    let ground = match random.index(5) {
        _ if scene.medium == Medium::Paper => board.ground,
        0 => board.ground,
        1 => colors::grey(random, 0.92, 1.05, 0.03),
        2 => colors::grey(random, 0.0, 0.3, 0.08),
        3 => colors::wood(random) * random.between(0.5, 1.0),
        _ => colors::any(random),
    };
    canvas.clear(ground);
    if scene.medium == Medium::Table || random.chance(0.1) {
        grain(random, canvas, canvas.near, canvas.far);
    }
    let size = canvas.far - canvas.near;
    for _ in 0..random.sometimes(0.8, 0.0, (size.x + size.y) / 2.5) as usize {
        let centre = random.within(canvas.near, canvas.far);
        let reach = random.within(Vec2::splat(0.3), Vec2::new(3.5, 1.0));
        let ink = colors::ink_on(random, ground);
        match random.index(if scene.medium == Medium::Paper { 2 } else { 6 }) {
            0 => paragraph(random, fonts, canvas, centre, ink),
            1 => {
                let panel = rectangle(centre - reach, centre + reach);
                canvas.stroke(panel, random.between(0.02, 0.06), translucent(ink, 0.7));
            }
            2 => {
                let shade = random.pick(&[Vec3::splat(0.08), Vec3::splat(0.95), ink]);
                canvas.fill(circle(centre, random.between(0.3, 1.2)), solid(shade));
            }
            _ => {
                let (color, font) = (colors::any(random), fonts.pick(random));
                canvas.fill(rectangle(centre - reach, centre + reach), solid(color));
                let label = font.words(random, (1.5 * reach.x / reach.y) as usize);
                let label = font.outline(&label, centre, Vec2::splat(0.8 * reach.y), 1.0);
                canvas.fill(label, solid(colors::ink_on(random, color)));
            }
        }
    }
}

fn paragraph(random: &mut Random, fonts: &Fonts, canvas: &mut Canvas, centre: Vec2, ink: Vec3) {
    let (font, height) = (fonts.pick(random), random.between(0.3, 0.7));
    let (length, leading) = (random.whole(4, 20) as usize, height * random.between(1.6, 2.4));
    for line in 0..random.whole(1, 4) {
        let (words, centre) =
            (font.words(random, length), centre + Vec2::Y * leading * line as f32);
        canvas.fill(font.outline(&words, centre, Vec2::splat(height), 1.0), solid(ink));
    }
}
