use rules::{Point, SIZE};

/// A part of the board, counted from its top left.
#[derive(Clone, Copy)]
pub struct Window {
    pub left: i32,
    pub top: i32,
    pub columns: i32,
    pub rows: i32,
}

pub const WHOLE: Window = Window { left: 0, top: 0, columns: SIZE as i32, rows: SIZE as i32 };

impl Window {
    pub(super) fn row(self, y: i32) -> impl Iterator<Item = Point> {
        (self.left..self.left + self.columns).filter_map(move |x| Point::from_top(x, y))
    }
}
