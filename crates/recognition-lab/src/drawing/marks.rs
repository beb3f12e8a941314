//! What programs and books put on stones and empty points: numbers, letters and symbols.

use glam::{Vec2, Vec3};
use rules::Color;

use super::{
    Fonts, Medium, Scene,
    board::BoardStyle,
    canvas::{Canvas, circle, radial, rectangle, segments, solid, translucent},
    colors::{self, brightness},
    fonts::Font,
    symbol::symbol,
};
use crate::{position::Stone, random::Random};

const LETTERS: &[u8] = b"AAAABBBCCCDDEFGHKMNPVWXYabcdefhkmx?";

pub struct MarkStyle<'a> {
    pub fonts: &'a Fonts,
    pub board: &'a BoardStyle,
    /// That of a stone.
    pub radius: f32,
}

struct Lettering<'a> {
    font: &'a Font,
    /// That of a digit, and the most that a number may be wide.
    height: f32,
    width: f32,
    /// Whether a long number is narrowed instead of made smaller.
    is_squeezed: bool,
    spacing: f32,
    shift: Vec2,
    /// On black and on white.
    inks: [Vec3; 2],
}

impl Lettering<'_> {
    fn write(&self, canvas: &mut Canvas, text: &str, centre: Vec2, ink: Vec3) {
        let fit = (self.width / (self.font.width(text) * self.spacing * self.height)).min(1.0);
        let scale =
            self.height * Vec2::new(fit, if self.is_squeezed { (1.6 * fit).min(1.0) } else { fit });
        canvas.fill(self.font.outline(text, centre + self.shift, scale, self.spacing), solid(ink));
    }
}

impl<'a> MarkStyle<'a> {
    pub fn draw(&self, random: &mut Random, canvas: &mut Canvas, scene: &Scene, centres: &[Vec2]) {
        let stones = &scene.position.stones;
        let (on_stones, on_points) = match scene.medium {
            Medium::Table => (0.0, 0.0),
            _ if scene.is_mixed => (random.pick(&[0.1, 0.3, 0.5]), random.pick(&[0.0, 0.08, 0.25])),
            _ => (
                1.0 / stones.iter().flatten().count().max(1) as f32,
                random.pick(&[0.0, 0.0, 0.015]),
            ),
        };
        let mut lettering = self.lettering(random, canvas);
        for (stone, &centre) in stones.iter().zip(centres) {
            if scene.is_mixed {
                lettering = self.lettering(random, canvas);
            }
            match *stone {
                Some(stone) => {
                    let is_marked = random.chance(on_stones);
                    self.on_stone(random, canvas, &lettering, stone, centre, is_marked);
                }
                None if random.chance(on_points) => {
                    self.on_point(random, canvas, &lettering, centre)
                }
                None => {}
            }
        }
        if random.chance(0.05) {
            // A watermark, or print that shows through the page.
            let (font, height) = (self.fonts.pick(random), Vec2::splat(random.scale(0.3, 1.0)));
            let ink = translucent(Vec3::splat(random.pick(&[0.3, 1.0])), random.between(0.1, 0.4));
            canvas.fill(
                font.outline(&font.words(random, 10), random.pick(centres), height, 1.0),
                ink,
            );
        }
        if scene.medium == Medium::Screen && random.chance(0.06) {
            // The line through a five.
            let (start, way) = (
                random.pick(centres),
                random.pick(&[Vec2::X, Vec2::Y, Vec2::ONE, Vec2::new(1.0, -1.0)]),
            );
            let color = translucent(colors::vivid(random), random.between(0.5, 1.0));
            canvas.stroke(
                segments(&[[start, start + 4.0 * way]]),
                random.between(0.04, 0.12),
                color,
            );
        }
    }

    fn lettering(&self, random: &mut Random, canvas: &Canvas) -> Lettering<'a> {
        let height = (self.radius * random.between(0.58, 1.25)).max(6.0 / canvas.cell_pixels);
        let inks = match random.index(12) {
            0 => [Vec3::new(1.0, random.between(0.7, 1.0), 0.1), colors::vivid(random) * 0.6],
            2 => [colors::vivid(random).lerp(Vec3::ONE, 0.15), colors::vivid(random) * 0.8],
            1 => [colors::grey(random, 0.65, 0.9, 0.1), colors::grey(random, 0.1, 0.4, 0.1)],
            _ => [colors::grey(random, 0.9, 1.1, 0.02), colors::grey(random, -0.1, 0.15, 0.02)],
        };
        Lettering {
            font: self.fonts.pick(random),
            height: height.min(1.3 * self.radius),
            width: self.radius * random.between(1.45, 1.9),
            is_squeezed: random.chance(0.4),
            spacing: if random.chance(0.3) { random.between(0.85, 1.08) } else { 1.0 },
            shift: random.scatter(1.0) * Vec2::new(0.012, 0.028),
            inks,
        }
    }

    fn on_stone(
        &self,
        random: &mut Random,
        canvas: &mut Canvas,
        lettering: &Lettering,
        stone: Stone,
        centre: Vec2,
        is_marked: bool,
    ) {
        let (plain, vivid) = (lettering.inks[stone.color as usize], colors::vivid(random));
        let is_around = is_marked && random.chance(if stone.number > 0 { 0.5 } else { 0.25 });
        if is_around {
            self.around(random, canvas, centre, vivid);
        }
        let is_on = is_marked && !is_around;
        if stone.number > 0 {
            let is_too_pale = stone.color == Color::White && brightness(vivid) > 0.6;
            let ink = if is_on { vivid * if is_too_pale { 0.7 } else { 1.0 } } else { plain };
            let way = if is_on { random.index(8) } else { usize::MAX };
            if way == 0 {
                // The number stands on a coloured disc.
                canvas
                    .fill(circle(centre, 0.75 * self.radius), solid(vivid.lerp(1.0 - plain, 0.25)));
            }
            lettering.write(
                canvas,
                &stone.number.to_string(),
                centre,
                if way < 3 { plain } else { ink },
            );
            match way {
                1 => {
                    let corner = centre + 0.8 * self.radius * random.direction();
                    symbol(random, canvas, corner, 0.18, vivid);
                }
                2 => symbol(random, canvas, centre, 0.16, vivid),
                _ => {}
            }
        } else if is_on {
            let ink = if random.chance(0.6) { vivid } else { plain };
            match random.index(8) {
                0 => {
                    let text = label(random, lettering);
                    lettering.write(canvas, &text, centre, ink);
                }
                1 | 2 => {
                    let core = self.radius * random.between(0.2, 0.86);
                    let stops = [(0.3, vivid, random.sometimes(0.6, 0.2, 0.9)), (1.0, vivid, 0.0)];
                    let glow = self.radius * random.between(0.9, 1.4);
                    canvas.fill(circle(centre, glow), radial(centre, glow, &stops));
                    canvas.fill(circle(centre, core), translucent(vivid, random.between(0.7, 1.3)));
                    let rim = translucent(plain.max(vivid), random.sometimes(0.25, 0.3, 0.9));
                    canvas.stroke(circle(centre, core), 0.025, rim);
                }
                _ => symbol(random, canvas, centre, self.radius * 0.78, ink),
            }
        }
    }

    /// A ring, glow, box or brackets round the last move.
    fn around(&self, random: &mut Random, canvas: &mut Canvas, centre: Vec2, color: Vec3) {
        let (reach, width) = (self.radius * random.between(0.9, 1.18), random.between(0.03, 0.1));
        match random.index(6) {
            0 | 1 => canvas.stroke(circle(centre, reach), width, solid(color)),
            4 => {
                canvas.fill(rectangle(centre - 0.5, centre + 0.5), translucent(color, 3.0 * width))
            }
            2 => {
                canvas.stroke(rectangle(centre - reach, centre + reach), 0.7 * width, solid(color))
            }
            3 => {
                let stops = [(0.55, color, 0.0), (0.7, color, 0.8), (1.0, color, 0.0)];
                canvas.fill(circle(centre, 1.4 * reach), radial(centre, 1.4 * reach, &stops));
            }
            _ => {
                for sign in [Vec2::ONE, Vec2::NEG_ONE, Vec2::new(1.0, -1.0), Vec2::new(-1.0, 1.0)] {
                    let corner = centre + sign * reach;
                    let arms = [Vec2::X, Vec2::Y].map(|axis| [corner, corner - sign * axis * 0.22]);
                    canvas.stroke(segments(&arms), 0.7 * width, solid(color));
                }
            }
        }
    }

    /// Forbidden points, candidate moves and an engine's figures.
    fn on_point(
        &self,
        random: &mut Random,
        canvas: &mut Canvas,
        lettering: &Lettering,
        centre: Vec2,
    ) {
        let ground = self.board.ground;
        let ink =
            if random.chance(0.5) { colors::vivid(random) } else { colors::ink_on(random, ground) };
        let label = match random.chance(0.7) {
            true => label(random, lettering),
            false => (random.scale(1.0, 100.0) as u8).to_string(),
        };
        match random.index(9) {
            0..4 => {
                let reach = random.sometimes(0.75, 0.25, 0.5);
                let gap = if random.chance(0.5) {
                    circle(centre, reach)
                } else {
                    rectangle(centre - reach, centre + reach)
                };
                canvas.fill(gap, solid(ground));
                lettering.write(canvas, &label, centre, ink);
            }
            4 => {
                let color = translucent(colors::vivid(random), random.between(0.2, 0.7));
                canvas.fill(circle(centre, self.radius * random.scale(0.3, 0.9)), color);
                if random.chance(0.6) {
                    lettering.write(canvas, &label, centre, random.pick(&lettering.inks));
                }
            }
            5 if random.chance(0.4) => {
                let color = colors::vivid(random);
                self.around(random, canvas, centre, color);
            }
            _ => symbol(random, canvas, centre, 0.3, ink),
        }
    }
}

/// Mostly one letter, and never a digit.
fn label(random: &mut Random, lettering: &Lettering) -> String {
    let word = lettering.font.words(random, 1);
    if !word.is_ascii() {
        return word;
    }
    (0..random.pick(&[1, 1, 1, 1, 1, 2, 3])).map(|_| char::from(random.pick(LETTERS))).collect()
}
