//! Text as outlines.

use std::{collections::BTreeMap, fs, path::Path as FilePath};

use anyhow::{Context, Result};
use glam::Vec2;
use tiny_skia::{Path, PathBuilder, Transform};
use ttf_parser::{Face, OutlineBuilder};

use super::pen_font;
use crate::random::Random;

const CHINESE: &str = "黑白先胜图第手五子棋连珠禁悔新局一二三四田回目";

pub struct Fonts(Vec<Font>);

/// Each character's outline and advance. Digits are one unit high.
pub struct Font(BTreeMap<char, (Path, f32)>);

impl Fonts {
    /// Only the project's own strokes.
    pub fn built_in() -> Self {
        let glyph = |(character, path)| (character, (path, pen_font::ADVANCE));
        Self([0.11, 0.17].map(|pen| Font(pen_font::outlines(pen).map(glyph).collect())).into())
    }

    /// Those too that `fonts.txt` lists, from under `folder`.
    pub fn installed(folder: &FilePath) -> Result<Self> {
        let mut fonts = Self::built_in();
        for line in include_str!("../../fonts.txt").lines().filter(|line| !line.starts_with('#')) {
            let words: Vec<_> = line.split(' ').collect();
            for name in &words[2..] {
                let path = folder.join(words[1]).join(name);
                let problem = || format!("cannot read {}, from {}", path.display(), words[0]);
                fonts.0.push(
                    Font::read(&fs::read(&path).with_context(problem)?).with_context(problem)?,
                );
            }
        }
        Ok(fonts)
    }

    pub fn pick(&self, random: &mut Random) -> &Font {
        &self.0[random.index(self.0.len())]
    }
}

impl Font {
    fn read(bytes: &[u8]) -> Option<Self> {
        let face = Face::parse(bytes, 0).ok()?;
        let unit = 1.0 / f32::from(face.glyph_bounding_box(face.glyph_index('8')?)?.y_max);
        let glyph = |character| {
            let (id, mut outline) = (face.glyph_index(character)?, Outline(PathBuilder::new()));
            face.outline_glyph(id, &mut outline)?;
            let path = outline.0.finish()?.transform(Transform::from_scale(unit, -unit))?;
            Some((character, (path, f32::from(face.glyph_hor_advance(id)?) * unit)))
        };
        Some(Self(('!'..='z').chain(CHINESE.chars()).filter_map(glyph).collect()))
    }

    /// Random characters, with a space now and then.
    pub fn words(&self, random: &mut Random, length: usize) -> String {
        let is_chinese = self.0.contains_key(&'棋') && random.chance(0.7);
        let characters: Vec<_> =
            self.0.keys().copied().filter(|it| it.is_ascii() != is_chinese).collect();
        (0..length)
            .map(|_| if random.chance(0.1) { ' ' } else { random.pick(&characters) })
            .collect()
    }

    pub fn width(&self, text: &str) -> f32 {
        text.chars().map(|character| self.0.get(&character).map_or(0.5, |glyph| glyph.1)).sum()
    }

    /// `text` around `centre`, with digits `scale.y` high. `spacing` multiplies the advances.
    pub fn outline(&self, text: &str, centre: Vec2, scale: Vec2, spacing: f32) -> Option<Path> {
        let (mut path, mut pen) = (PathBuilder::new(), -self.width(text) * spacing / 2.0);
        for character in text.chars() {
            let Some((glyph, advance)) = self.0.get(&character) else {
                pen += 0.5 * spacing;
                continue;
            };
            let left = pen + advance * (spacing - 1.0) / 2.0;
            path.push_path(&glyph.clone().transform(Transform::from_translate(left, 0.5))?);
            pen += advance * spacing;
        }
        path.finish()?
            .transform(Transform::from_row(scale.x, 0.0, 0.0, scale.y, centre.x, centre.y))
    }
}

struct Outline(PathBuilder);

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
