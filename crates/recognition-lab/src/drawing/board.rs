//! The empty board: its ground, lines, stars, frame and coordinates.

use glam::{IVec2, Vec2, Vec3};

use super::{
    Fonts, Medium, Scene,
    canvas::{Canvas, circle, radial, rectangle, solid, translucent},
    colors::{self, brightness},
    grain::grain,
};
use crate::{position::Position, random::Random};

pub struct BoardStyle {
    pub ground: Vec3,
    pub ink: Vec3,
    pub line_width: f32,
    medium: Medium,
    is_wood: bool,
    is_in_cells: bool,
}

impl BoardStyle {
    pub fn random(random: &mut Random, scene: &Scene) -> Self {
        let medium = scene.medium;
        let is_wood = medium != Medium::Paper
            && random.chance(if medium == Medium::Table { 0.75 } else { 0.45 });
        let ground = match random.index(5) {
            _ if is_wood => colors::wood(random),
            0 if medium == Medium::Paper => colors::grey(random, 0.8, 0.95, 0.07),
            _ if medium == Medium::Paper => colors::grey(random, 0.95, 1.05, 0.02),
            0 => colors::grey(random, 0.92, 1.08, 0.03),
            1 => colors::grey(random, 0.55, 0.92, 0.2),
            2 if medium == Medium::Screen => colors::grey(random, 0.08, 0.4, 0.1),
            _ => colors::any(random).lerp(Vec3::ONE, random.between(0.1, 0.4)),
        };
        let light = brightness(ground);
        let is_light_ink = light < 0.25
            || medium == Medium::Screen
                && light < 0.72
                && random.chance(if light < 0.4 { 0.6 } else { 0.1 });
        let full = match is_light_ink {
            true => colors::grey(random, 0.85, 1.0, 0.15),
            false if random.chance(0.3) => {
                colors::wood(random).lerp(colors::any(random), random.sometimes(0.4, 0.5, 1.0))
                    * light
                    * 0.6
            }
            false => Vec3::ZERO,
        };
        let faintest = if medium == Medium::Screen { 0.11 } else { 0.3 };
        let faintest = (faintest / (brightness(full) - light).abs()).min(1.0);
        let strength = if random.chance(0.5) {
            random.between(0.85, 1.0)
        } else {
            random.between(faintest, 1.0)
        };
        let line_width = random.scale(0.018, 0.085).max(0.7 / scene.cell_pixels);
        Self {
            ground,
            ink: ground.lerp(full, strength),
            line_width,
            medium,
            is_wood,
            is_in_cells: scene.is_in_cells,
        }
    }

    pub fn draw(
        &self,
        random: &mut Random,
        fonts: &Fonts,
        canvas: &mut Canvas,
        position: &Position,
    ) {
        let inset = if self.is_in_cells { 0.5 } else { 0.0 };
        let (near, far) = (Vec2::splat(-inset), (position.size - 1).as_vec2() + inset);
        let stub = random.pick(&[0.5, 0.5, 0.4, 0.3, 0.6]) + random.bell(0.04);
        let [left, top, right, bottom] =
            position.open_sides.map(|is_open| stub * f32::from(is_open));
        let ends = [near - Vec2::new(left, top), far + Vec2::new(right, bottom)];
        let margin = match random.index(5) {
            0 => 1.0,
            1 => 0.5 - inset,
            _ => random.between(0.5 - inset, 1.7),
        };
        self.draw_ground(random, canvas, (near - margin).min(ends[0]), (far + margin).max(ends[1]));
        if self.is_in_cells && random.chance(0.2) {
            let shade = random.between(0.03, 0.12);
            for point in (0..position.stones.len()).map(|index| position.point(index)) {
                let tile = rectangle(point.as_vec2() - 0.5, point.as_vec2() + 0.5);
                canvas
                    .fill(tile, translucent(Vec3::ZERO, shade * (point.element_sum() % 2) as f32));
            }
        }
        self.draw_lines(random, canvas, position, [near, far], ends);
        if random.chance(0.8) && !self.is_in_cells {
            self.draw_stars(random, canvas, position);
        }
        if random.chance(0.6) {
            let distance = inset + random.between(0.5 - inset / 3.0, 1.15 - inset);
            self.draw_coordinates(random, fonts, canvas, position, distance);
        }
    }

    fn draw_ground(&self, random: &mut Random, canvas: &mut Canvas, near: Vec2, far: Vec2) {
        if self.medium != Medium::Paper && random.chance(0.3) {
            let (shift, alpha) =
                (random.within(Vec2::splat(-0.05), Vec2::splat(0.3)), random.between(0.2, 0.7));
            canvas.fill(rectangle(near + shift, far + shift), translucent(Vec3::ZERO, alpha));
        }
        canvas.fill(rectangle(near, far), solid(self.ground));
        if self.medium != Medium::Paper {
            // Gradients, and the blotches of a picture used as a board.
            for _ in 0..random.pick(&[0, 0, 0, 1, 1, 4]) {
                let color = self.ground.lerp(colors::any(random), 0.5) * random.between(0.6, 1.4);
                let stops = [(0.0, color, random.between(0.1, 0.5)), (1.0, color, 0.0)];
                canvas.fill(
                    rectangle(near, far),
                    radial(random.within(near, far), random.scale(1.0, 12.0), &stops),
                );
            }
        }
        if random.chance(if self.is_wood { 0.6 } else { 0.06 }) {
            grain(random, canvas, near, far);
        }
        if random.chance(0.25) {
            let border = translucent(self.ink, random.between(0.4, 1.2));
            canvas.stroke(rectangle(near, far), random.scale(0.02, 0.2), border);
        }
    }

    /// `outer` has the first and last crossings, and `ends` where the lines stop.
    fn draw_lines(
        &self,
        random: &mut Random,
        canvas: &mut Canvas,
        position: &Position,
        outer: [Vec2; 2],
        ends: [Vec2; 2],
    ) {
        let is_crisp = self.medium == Medium::Screen && random.chance(0.5);
        let bar = |canvas: &mut Canvas, from: Vec2, to: Vec2, width: f32, color: Vec3| {
            let (mut near, mut far) = (from - width / 2.0, to + width / 2.0);
            if is_crisp {
                near = canvas.snapped(near);
                let pixels = ((to - from + width) * canvas.cell_pixels).round().max(Vec2::ONE);
                far = near + pixels / canvas.cell_pixels;
            }
            canvas.fill(rectangle(near, far), solid(color));
        };
        let border = self.line_width * (1.0 + random.sometimes(0.5, 0.5, 2.2));
        let (relief, frame) =
            (random.sometimes(0.08, 0.03, 0.06), random.sometimes(0.2, 0.1, 0.45));
        let frame_width = random.scale(0.025, 0.12);
        for (axis, step) in [Vec2::X, Vec2::Y].into_iter().enumerate() {
            let along = Vec2::ONE - step;
            let line = |at: f32| ends.map(|end| end * along + step * at);
            let last = (outer[1] - outer[0])[axis].round() as i32;
            for index in 0..=last {
                let [from, to] = line(outer[0][axis] + index as f32);
                if relief > 0.0 {
                    bar(
                        canvas,
                        from + relief,
                        to + relief,
                        self.line_width,
                        self.ground.lerp(Vec3::ONE, 0.5),
                    );
                }
                bar(canvas, from, to, self.line_width, self.ink);
            }
            for (end, outwards) in [(0, -1.0), (1, 1.0)] {
                if !position.open_sides[axis + 2 * end] {
                    let [from, to] = line(outer[end][axis]);
                    bar(canvas, from, to, border.min(0.16), self.ink);
                    if frame > 0.0 {
                        let (out, longer) = (step * outwards * frame, along * frame);
                        bar(canvas, from + out - longer, to + out + longer, frame_width, self.ink);
                    }
                }
            }
        }
        if self.medium == Medium::Paper && random.chance(0.12) {
            self.draw_type_gaps(random, canvas, ends);
        }
    }

    /// A diagram that is set from type has a break between each two points.
    fn draw_type_gaps(&self, random: &mut Random, canvas: &mut Canvas, [near, far]: [Vec2; 2]) {
        let gap = random.between(0.015, 0.06);
        for (axis, step) in [Vec2::X, Vec2::Y].into_iter().enumerate() {
            for index in 0..far[axis] as i32 {
                let [from, to] = [near - 0.1, far + 0.1]
                    .map(|end| end * (1.0 - step) + step * (index as f32 + 0.5));
                canvas.fill(rectangle(from - gap, to + gap), solid(self.ground));
            }
        }
    }

    fn draw_stars(&self, random: &mut Random, canvas: &mut Canvas, position: &Position) {
        let (radius, is_square) = (random.between(0.06, 0.17), random.chance(0.15));
        let color =
            if random.chance(0.25) { colors::ink_on(random, self.ground) } else { self.ink };
        for point in (0..position.stones.len()).map(|index| position.point(index)) {
            if point % 4 == IVec2::splat(3) || position.size.x < 9 && random.chance(0.06) {
                let at = point.as_vec2();
                let shape = if is_square {
                    rectangle(at - 0.8 * radius, at + 0.8 * radius)
                } else {
                    circle(at, radius)
                };
                canvas.fill(shape, solid(color));
            }
        }
    }

    fn draw_coordinates(
        &self,
        random: &mut Random,
        fonts: &Fonts,
        canvas: &mut Canvas,
        position: &Position,
        distance: f32,
    ) {
        let (font, height) = (fonts.pick(random), random.between(0.2, 0.5).min(distance * 0.6));
        let (ink, first_letter) = (colors::ink_on(random, self.ground), random.pick(b"AAAa"));
        let skipped = random.whole(0, (15 - position.size.max_element()).max(0));
        let sides = random.pick(&[&[0, 3][..], &[0, 1], &[0, 1, 2, 3], &[2, 3]]);
        for &side in sides {
            let (axis, last) = (side % 2, (position.size - 1).as_vec2());
            let out = distance + if position.open_sides[side] { 0.35 } else { 0.0 };
            for index in 0..position.size[1 - axis] {
                let mut centre = Vec2::splat(index as f32);
                centre[axis] = if side < 2 { -out } else { last[axis] + out };
                let label = match axis {
                    0 => (position.size.y - index + skipped).to_string(),
                    _ => char::from(first_letter + (index + skipped) as u8).to_string(),
                };
                canvas.fill(font.outline(&label, centre, Vec2::splat(height), 1.0), solid(ink));
            }
        }
    }
}
