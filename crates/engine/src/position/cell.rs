use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use rules::Point;

/// A point as the engine numbers it: sixteen to a row, so that any `u8` indexes a table of 256.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell(pub(crate) u8);

impl Cell {
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    #[inline]
    pub(crate) fn column(self) -> u8 {
        self.0 & 15
    }

    #[inline]
    pub(crate) fn row(self) -> u8 {
        self.0 >> 4
    }

    /// The cell `steps` along `direction`. The caller must know that it is on the board.
    #[inline]
    pub(crate) const fn step(self, direction: usize, steps: i32) -> Self {
        const STRIDES: [i32; 4] = [1, 16, 17, -15];
        Self((self.0 as i32 + STRIDES[direction] * steps) as u8)
    }
}

impl From<Point> for Cell {
    fn from(point: Point) -> Self {
        Self((point.row() * 16 + point.column()) as u8)
    }
}

impl From<Cell> for Point {
    fn from(cell: Cell) -> Self {
        Self::new(cell.column().into(), cell.row().into()).expect("cells are on the board")
    }
}

/// A set of cells, which iterates in board order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cells([u64; 4]);

impl Cells {
    pub const NONE: Self = Self([0; 4]);

    #[inline]
    pub fn has(&self, cell: Cell) -> bool {
        self.0[cell.index() >> 6] >> (cell.0 & 63) & 1 != 0
    }

    #[inline]
    pub(crate) fn toggle(&mut self, cell: Cell) {
        self.0[cell.index() >> 6] ^= 1 << (cell.0 & 63);
    }

    #[inline]
    pub(crate) fn add(&mut self, cell: Cell) {
        self.0[cell.index() >> 6] |= 1 << (cell.0 & 63);
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    #[inline]
    fn zip(self, other: Self, join: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|i| join(self.0[i], other.0[i])))
    }
}

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        for (i, word) in self.0.iter_mut().enumerate() {
            if *word != 0 {
                let bit = word.trailing_zeros() as u8;
                *word &= *word - 1;
                return Some(Cell(i as u8 * 64 + bit));
            }
        }
        None
    }

    // `for_each` calls this. One loop for each word is much faster than repeated calls of `next`.
    #[inline]
    fn fold<B, F: FnMut(B, Cell) -> B>(self, mut value: B, mut visit: F) -> B {
        for (i, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                value = visit(value, Cell(i as u8 * 64 + word.trailing_zeros() as u8));
                word &= word - 1;
            }
        }
        value
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::NONE;
        cells.into_iter().for_each(|cell| set.add(cell));
        set
    }
}

impl BitOr for Cells {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }
}

impl BitOrAssign for Cells {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl BitAnd for Cells {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }
}

impl Sub for Cells {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }
}
