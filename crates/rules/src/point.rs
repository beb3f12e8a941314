use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// Lines on the board, each way.
pub const SIZE: u8 = 15;
/// Intersections on the board.
pub const POINTS: usize = SIZE as usize * SIZE as usize;

/// An intersection, written `h8`: columns a-o from the left, rows 1-15 from the bottom.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Point(u8);

/// One of the four ways a row can run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Across,
    Up,
    Rising,
    Falling,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Across, Self::Up, Self::Rising, Self::Falling];

    const fn delta(self) -> (i32, i32) {
        match self {
            Self::Across => (1, 0),
            Self::Up => (0, 1),
            Self::Rising => (1, 1),
            Self::Falling => (1, -1),
        }
    }
}

impl Point {
    /// The centre point (天元).
    pub const CENTER: Self = Self::at(7, 7);
    /// 星位: the five dotted points.
    pub const STARS: [Self; 5] =
        [Self::at(3, 3), Self::at(11, 3), Self::CENTER, Self::at(3, 11), Self::at(11, 11)];

    const fn at(column: u8, row: u8) -> Self {
        Self(row * SIZE + column)
    }

    /// Both count from 0, the row from the bottom.
    pub fn new(column: i32, row: i32) -> Option<Self> {
        let on_board = 0..i32::from(SIZE);
        (on_board.contains(&column) && on_board.contains(&row))
            .then(|| Self::at(column as u8, row as u8))
    }

    /// As screens and most record formats count: both from 0, `y` from the top.
    pub fn from_top(x: i32, y: i32) -> Option<Self> {
        Self::new(x, (i32::from(SIZE) - 1).checked_sub(y)?)
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..POINTS as u8).map(Self)
    }

    /// The reverse of [`Self::index`].
    pub fn from_index(index: u8) -> Option<Self> {
        (usize::from(index) < POINTS).then_some(Self(index))
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn column(self) -> i32 {
        (self.0 % SIZE) as i32
    }

    pub const fn row(self) -> i32 {
        (self.0 / SIZE) as i32
    }

    pub const fn row_from_top(self) -> i32 {
        SIZE as i32 - 1 - self.row()
    }

    /// The point `steps` along `direction`; negative steps go backwards.
    pub fn step(self, direction: Direction, steps: i32) -> Option<Self> {
        let (right, up) = direction.delta();
        Self::new(self.column() + right * steps, self.row() + up * steps)
    }

    /// Distance in steps, a diagonal one counting as one.
    pub fn distance(self, other: Self) -> i32 {
        (self.column() - other.column()).abs().max((self.row() - other.row()).abs())
    }

    /// This point under one of the board's eight symmetries, numbered 0 (none) to 7.
    pub fn mirrored(self, symmetry: u8) -> Self {
        let flip = |value: i32, bit: u8| {
            if symmetry & bit == 0 { value as u8 } else { SIZE - 1 - value as u8 }
        };
        let (column, row) = (flip(self.column(), 1), flip(self.row(), 2));
        if symmetry & 4 == 0 { Self::at(column, row) } else { Self::at(row, column) }
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.column() as u8), self.row() + 1)
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is not a point on the board")]
pub struct BadPoint(String);

impl FromStr for Point {
    type Err = BadPoint;

    fn from_str(text: &str) -> Result<Self, BadPoint> {
        let read = || {
            let (letter, digits) = text.as_bytes().split_first()?;
            let row: u8 = text.get(1..)?.parse().ok().filter(|_| digits[0].is_ascii_digit())?;
            Self::new(i32::from(letter.to_ascii_lowercase()) - i32::from(b'a'), i32::from(row) - 1)
        };
        read().ok_or_else(|| BadPoint(text.to_owned()))
    }
}

impl TryFrom<String> for Point {
    type Error = BadPoint;

    fn try_from(text: String) -> Result<Self, BadPoint> {
        text.parse()
    }
}

impl From<Point> for String {
    fn from(point: Point) -> Self {
        point.to_string()
    }
}
