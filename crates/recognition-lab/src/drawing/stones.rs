//! Stones: flat, hollow, shaded or glossy, and their shadows.

use glam::{Vec2, Vec3};
use rules::Color;

use super::{
    Medium,
    board::BoardStyle,
    canvas::{Canvas, circle, ellipse, radial, segments, solid, translucent},
    colors::{self, brightness},
};
use crate::{position::Position, random::Random};

pub struct StoneStyle {
    pub radius: f32,
    /// Black's and White's.
    looks: [Look; 2],
    /// Where the light falls on a stone, in radii from its centre.
    light: Vec2,
    /// How far the shading spreads from there, in radii.
    spread: f32,
    /// The size of a sharp reflection, in radii.
    gloss: f32,
    shadow: f32,
    shadow_shift: Vec2,
    /// How far stones stray from their points, and how far their height shifts them all.
    stray: f32,
    parallax: Vec2,
    has_stripes: bool,
    /// The paper's colour, if lines stop short of a stone.
    halo: Option<Vec3>,
    /// The opacity of a ring within the stone, as games draw a bevel.
    bevel: f32,
}

#[derive(Clone, Copy)]
struct Look {
    lit: Vec3,
    unlit: Vec3,
    outline: Option<(f32, Vec3)>,
}

impl StoneStyle {
    pub fn random(random: &mut Random, medium: Medium, board: &BoardStyle) -> Self {
        let is_real = medium == Medium::Table;
        let is_shaded = is_real || random.chance(if medium == Medium::Paper { 0.1 } else { 0.6 });
        let light = if is_real || random.chance(0.25) {
            random.direction()
        } else {
            Vec2::from_angle(random.between(-2.6, -1.5))
        };
        let radius = if random.chance(0.3) {
            random.between(0.3, 0.44)
        } else {
            random.between(0.43, 0.505)
        };
        let has_shadow = is_real || medium == Medium::Screen && random.chance(0.45);
        let spread = random.between(0.7, 1.7);
        let gloss =
            random.sometimes(if is_real { 0.7 } else { 0.25 * f32::from(is_shaded) }, 0.12, 0.55);
        // A wide, bright highlight would leave a black stone no darker than a grey white one.
        let sheen = if is_shaded {
            random.between(0.15, 1.0) * (0.85 - 0.22 * spread - 0.6 * gloss)
        } else {
            0.0
        };
        Self {
            radius: if is_real { radius.max(random.between(0.38, 0.48)) } else { radius },
            looks: [black(random, board, sheen), white(random, medium, board, is_shaded)],
            light: light * random.between(0.0, 0.7),
            spread,
            gloss,
            shadow: if has_shadow { random.between(0.15, 0.7) } else { 0.0 },
            shadow_shift: -light * random.between(0.0, if is_real { 0.2 } else { 0.12 }),
            stray: if is_real {
                random.between(0.02, 0.075)
            } else {
                random.sometimes(0.1, 0.0, 0.035)
            },
            parallax: random.scatter(if is_real { 0.05 } else { 0.008 }),
            has_stripes: is_shaded && random.chance(0.15),
            halo: (medium == Medium::Paper && random.chance(0.12)).then_some(board.ground),
            bevel: random.sometimes(0.08 * f32::from(medium == Medium::Screen), 0.2, 0.7),
        }
    }

    /// Returns where each point's stone is, or else the point itself.
    pub fn draw(&self, random: &mut Random, canvas: &mut Canvas, position: &Position) -> Vec<Vec2> {
        let centre = |index: usize| {
            let shift = position.stones[index].map(|_| self.parallax + random.scatter(self.stray));
            position.point(index).as_vec2() + shift.unwrap_or_default()
        };
        let centres: Vec<_> = (0..position.stones.len()).map(centre).collect();
        let stones = || {
            position
                .stones
                .iter()
                .zip(&centres)
                .filter_map(|(stone, &at)| Some((stone.as_ref()?.color, at)))
        };
        if self.shadow > 0.0 {
            let reach = self.radius * random.between(1.05, 1.35);
            for (_, centre) in stones() {
                let (centre, stops) = (
                    centre + self.shadow_shift,
                    [(0.7, Vec3::ZERO, self.shadow), (1.0, Vec3::ZERO, 0.0)],
                );
                canvas.fill(circle(centre, reach), radial(centre, reach, &stops));
            }
        }
        if let Some(paper) = self.halo {
            stones().for_each(|(_, centre)| {
                canvas.fill(circle(centre, self.radius + 0.06), solid(paper))
            });
        }
        stones().for_each(|(color, centre)| self.draw_stone(random, canvas, color, centre));
        centres
    }

    fn draw_stone(&self, random: &mut Random, canvas: &mut Canvas, color: Color, centre: Vec2) {
        let (Look { lit, unlit, outline }, radius) = (self.looks[color as usize], self.radius);
        let spot = centre + self.light * radius;
        let shaded = || radial(spot, self.spread * radius, &[(0.05, lit, 1.0), (1.0, unlit, 1.0)]);
        canvas.fill(circle(centre, radius), if lit == unlit { solid(lit) } else { shaded() });
        if self.has_stripes && color == Color::White {
            let along = random.direction() * radius;
            let chord = |at: f32| {
                [-1.0, 1.0]
                    .map(|end| centre + along.perp() * at + along * end * (1.0 - at * at).sqrt())
            };
            let chords = [(); 6].map(|()| chord(random.between(-0.9, 0.9)));
            canvas.stroke(segments(&chords), 0.03, translucent(Vec3::splat(0.4), 0.15));
        }
        if self.bevel > 0.0 {
            canvas.stroke(
                circle(centre, 0.78 * radius),
                0.04,
                translucent(Vec3::splat(0.55), self.bevel),
            );
        }
        if self.gloss > 0.0 {
            let reach = self.gloss * radius;
            let alpha = random.between(0.85, 1.0) * (1.25 - 1.3 * self.gloss).min(1.0);
            let stops = [(0.35, Vec3::ONE, alpha), (1.0, Vec3::ONE, 0.0)];
            canvas.fill(
                ellipse(spot, Vec2::new(reach, reach * (0.3 + 0.4 * self.spread))),
                radial(spot, reach, &stops),
            );
        }
        if let Some((width, color)) = outline {
            let width = width.max(0.7 / canvas.cell_pixels);
            canvas.stroke(circle(centre, radius - width / 4.0), width, solid(color));
        }
    }
}

fn black(random: &mut Random, board: &BoardStyle, sheen: f32) -> Look {
    let lightest = random.pick(&[0.03, 0.15, 0.28]);
    let unlit = colors::grey(random, 0.0, lightest, 0.07);
    let lit = unlit + sheen * (1.0 - 2.0 * brightness(unlit));
    let blends_in = brightness(board.ground) - brightness(unlit) < 0.1;
    let rim = match blends_in || random.chance(0.2) {
        true => colors::grey(random, 0.4, 0.9, 0.1),
        false => colors::grey(random, 0.0, 0.1, 0.0),
    };
    let has_outline = blends_in && (sheen < 0.2 || random.chance(0.5)) || random.chance(0.3);
    Look { lit, unlit, outline: has_outline.then(|| (random.scale(0.015, 0.06), rim)) }
}

fn white(random: &mut Random, medium: Medium, board: &BoardStyle, is_shaded: bool) -> Look {
    let lit = match random.index(6) {
        _ if medium == Medium::Paper && random.chance(0.9) => board.ground,
        0 | 3 => colors::grey(random, 0.62, 0.9, 0.05),
        1 | 2 => colors::grey(random, 0.88, 1.0, 0.06),
        _ => Vec3::ONE,
    };
    let unlit = if is_shaded { lit * random.between(0.55 / brightness(lit), 0.97) } else { lit };
    let blends_in = (board.ground - unlit).abs().max_element() < 0.1;
    let has_outline = medium == Medium::Paper
        || blends_in && (medium != Medium::Table || random.chance(0.5))
        || medium != Medium::Table && random.chance(0.45);
    let lightest = random.pick(&[0.05, 0.3, 0.7]) * brightness(unlit);
    let rim = if medium == Medium::Paper {
        board.ink * random.pick(&[0.0, 0.0, 1.0])
    } else {
        colors::grey(random, lightest / 2.0, lightest, 0.05)
    };
    let width = if random.chance(0.4) { board.line_width } else { random.scale(0.018, 0.085) };
    Look { lit, unlit, outline: has_outline.then_some((width, rim)) }
}
