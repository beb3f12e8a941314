//! The board as 88 lines of bits.

use std::sync::LazyLock;

use rules::{Color, Direction, Point};

use super::{
    cell::{Cell, Cells},
    shape::bits,
};

/// Per colour and line, a bit for each stone.
#[derive(Clone, PartialEq)]
pub(crate) struct Lines {
    stones: [[u16; 128]; 2],
    /// Bits that lie beyond the line's ends.
    edges: [u16; 128],
}

/// The part of a line around a cell that holds none of the opponent's stones.
#[derive(Clone, Copy)]
pub(crate) struct Stretch {
    /// The index into the shape table: a bit for each own stone, under a leading 1 that marks the
    /// length.
    pub code: u16,
    pub length: u32,
    /// Where the cell lies in it.
    pub place: u32,
}

impl Stretch {
    /// The code with one more own stone.
    #[inline]
    pub fn with(self, place: u32) -> usize {
        usize::from(self.code | 1 << place)
    }

    /// The codes of the two stretches that an opposing stone on `place` leaves.
    #[inline]
    pub fn split(self, place: u32) -> (usize, usize) {
        (
            usize::from(self.code & ((1 << place) - 1) | 1 << place),
            usize::from(self.code >> 1 >> place),
        )
    }

    /// The other free places that are at most `reach` from the cell.
    #[inline]
    pub fn free_within(self, reach: u32) -> impl Iterator<Item = u32> {
        let window = ((2 << (2 * reach)) - 1) << self.place >> reach;
        bits(!u32::from(self.code) & ((1 << self.length) - 1) & window & !(1 << self.place))
    }

    /// The steps from the cell to `place`.
    #[inline]
    pub fn steps_to(self, place: u32) -> i32 {
        place as i32 - self.place as i32
    }
}

/// The line through `cell` in `direction`, and the cell's bit in that line.
#[inline]
fn locate(cell: Cell, direction: usize) -> (usize, u32) {
    let (column, row) = (usize::from(cell.column()), usize::from(cell.row()));
    let (line, bit) = match direction {
        0 => (row, column),
        1 => (16 + column, row),
        2 => (48 + column - row, column),
        _ => (64 + column + row, column),
    };
    (line, bit as u32)
}

impl Lines {
    pub fn new() -> Self {
        let mut edges = [u16::MAX; 128];
        for (point, direction) in
            Point::all().flat_map(|point| (0..4).map(move |direction| (point, direction)))
        {
            let (line, bit) = locate(point.into(), direction);
            edges[line] ^= 1 << bit;
        }
        Self { stones: [[0; 128]; 2], edges }
    }

    #[inline]
    pub fn toggle(&mut self, cell: Cell, color: Color) {
        for direction in 0..4 {
            let (line, bit) = locate(cell, direction);
            self.stones[color as usize][line] ^= 1 << bit;
        }
    }

    /// `color`'s stretch around `cell`, which must not hold an opposing stone.
    #[inline]
    pub fn stretch(&self, cell: Cell, direction: usize, color: Color) -> Stretch {
        let (line, bit) = locate(cell, direction);
        let blocked = u32::from(self.edges[line] | self.stones[!color as usize][line]);
        let start = ((blocked << 1 | 1) & ((2 << bit) - 1)).ilog2();
        let length = (blocked >> start | 1 << 15).trailing_zeros();
        let own = self.stones[color as usize][line] >> start;
        Stretch { code: own & ((1 << length) - 1) | 1 << length, length, place: bit - start }
    }
}

/// For each cell, the cells up to four steps away in a straight line.
pub(crate) static CELLS_IN_LINE: LazyLock<[Cells; 256]> = LazyLock::new(|| {
    let mut stars = [Cells::NONE; 256];
    for point in Point::all() {
        let along = |direction| (-4..=4).filter_map(move |steps| point.step(direction, steps));
        stars[Cell::from(point).index()] =
            Direction::ALL.into_iter().flat_map(along).map(Cell::from).collect();
    }
    stars
});
