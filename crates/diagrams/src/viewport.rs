use rules::{Point, SIZE};

/// A part of the board, counted from its top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    pub left: i32,
    pub top: i32,
    pub columns: i32,
    pub rows: i32,
}

pub const WHOLE: Viewport = Viewport { left: 0, top: 0, columns: SIZE as i32, rows: SIZE as i32 };

impl Viewport {
    /// The smallest square of at least `least` lines that has room around all of `points`.
    pub fn around(points: impl Iterator<Item = Point> + Clone, least: i32) -> Self {
        let spans = [Point::column, Point::row_from_top].map(|line| {
            let lines = points.clone().map(line);
            (lines.clone().min().unwrap_or(7), lines.max().unwrap_or(7))
        });
        let widest = spans.iter().map(|(first, last)| last - first + 3).fold(least, i32::max);
        let side = widest.min(WHOLE.rows);
        let [left, top] =
            spans.map(|(first, last)| ((first + last + 1 - side) / 2).clamp(0, WHOLE.rows - side));
        Self { left, top, columns: side, rows: side }
    }

    pub fn row(self, y: i32) -> impl Iterator<Item = Point> {
        (self.left..self.left + self.columns).filter_map(move |x| Point::from_top(x, y))
    }
}
