//! Digits and a few letters as strokes of a pen, so that tests need no installed font.

use glam::Vec2;
use tiny_skia::{LineCap, LineJoin, Path, PathBuilder, Stroke};

pub const CHARACTERS: &str = "0123456789ABCEFH";
pub const ADVANCE: f32 = 0.8;

/// Each stroke's points are pairs of digits, on a grid 6 wide and 9 high that starts at the top
/// left. A curve bends at its inner points, so a repeated point makes a corner.
const STROKES: [&[&str]; 16] = [
    &["30 00 04 09 39 69 64 60 30"],
    &["12 40 40 49"],
    &["02 10 50 63 35 09 09 69"],
    &["01 20 50 62 44 24 24 54 67 59 19 08"],
    &["49 40 40 06 06 66"],
    &["60 10 10 04 04 33 64 68 39 08"],
    &["51 30 01 06 19 59 66 54 14 06"],
    &["00 60 60 29"],
    &["34 03 00 30 60 63 34 05 09 39 69 65 34"],
    &["18 39 68 63 50 10 03 15 55 63"],
    &["09 30 30 69", "16 56"],
    &["04 34 63 60 30 00 00 09 09 39 69 65 34"],
    &["62 50 10 04 19 59 67"],
    &["60 00 00 09 09 69", "04 54"],
    &["60 00 00 09", "04 54"],
    &["00 09", "60 69", "04 64"],
];

/// The outline of each of [`CHARACTERS`], one unit high and standing on zero.
pub fn outlines(pen_width: f32) -> impl Iterator<Item = (char, Path)> {
    let pen = Stroke {
        width: pen_width,
        line_cap: LineCap::Round,
        line_join: LineJoin::Round,
        ..Stroke::default()
    };
    CHARACTERS.chars().zip(STROKES).filter_map(move |(character, strokes)| {
        let mut path = PathBuilder::new();
        for stroke in strokes {
            let point = |pair: &str| {
                let [x, y] = [0, 1].map(|at| f32::from(pair.as_bytes()[at] - b'0'));
                Vec2::new(0.14 + x * 0.085, y * 0.1 - 0.95)
            };
            let points: Vec<_> = stroke.split(' ').map(point).collect();
            path.move_to(points[0].x, points[0].y);
            for pair in points[1..].windows(2) {
                let end = pair[0].midpoint(pair[1]);
                path.quad_to(pair[0].x, pair[0].y, end.x, end.y);
            }
            path.line_to(points.last()?.x, points.last()?.y);
        }
        Some((character, path.finish()?.stroke(&pen, 50.0)?))
    })
}
