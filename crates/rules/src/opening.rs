//! The 26 named openings: the ways to put a second stone beside the centre and a third within two
//! lines of it.

use std::fmt;

use self::OpeningAssessment::*;
use crate::{Game, Point, Setup};

/// The traditional assessment of an opening, under the rule that Black offers two fifth moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum OpeningAssessment {
    WhiteWins,
    ToWhite,
    Even,
    ToBlack,
    BlackWins,
}

/// Each opening's third move, in steps right and up from the centre. The direct openings come
/// first.
#[rustfmt::skip]
const THIRD_MOVES: [(i8, i8, OpeningAssessment); 26] = [
    (0, 2, BlackWins), (1, 2, BlackWins), (2, 2, Even), (1, 1, BlackWins), (2, 1, ToBlack),
    (1, 0, BlackWins), (2, 0, BlackWins), (0, -1, ToBlack), (1, -1, Even), (2, -1, ToBlack),
    (0, -2, Even), (1, -2, ToBlack), (2, -2, WhiteWins),
    (2, 2, ToWhite), (2, 1, BlackWins), (2, 0, BlackWins), (2, -1, BlackWins), (2, -2, ToWhite),
    (1, 0, BlackWins), (1, -1, BlackWins), (1, -2, BlackWins), (0, -1, ToBlack), (0, -2, BlackWins),
    (-1, -1, Even), (-1, -2, ToBlack), (-2, -2, WhiteWins),
];
const FAMILY_SIZE: u8 = 13;

/// Shown as its code: `D1` to `D13` are direct (直指), and `I1` to `I13` indirect (斜指).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening(u8);

impl Opening {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..2 * FAMILY_SIZE).map(Self)
    }

    /// The opening of a game's first three moves, however the board is rotated or mirrored.
    pub fn of(game: &Game) -> Option<Self> {
        let played = game.moves().get(..3).filter(|_| *game.setup() == Setup::default())?;
        Self::all().find(|opening| (0..8).any(|symmetry| opening.moves(symmetry) == played))
    }

    /// Its place in [`Self::all`].
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Its three moves, under one of the symmetries of [`Point::mirrored`].
    pub fn moves(self, symmetry: u8) -> [Point; 3] {
        let (right, up, _) = THIRD_MOVES[self.index()];
        [(0, 0), (i8::from(self.0 >= FAMILY_SIZE), 1), (right, up)].map(|(right, up)| {
            let point = Point::new(7 + i32::from(right), 7 + i32::from(up));
            point.unwrap_or(Point::CENTER).mirrored(symmetry)
        })
    }

    pub fn assessment(self) -> OpeningAssessment {
        THIRD_MOVES[self.index()].2
    }
}

impl fmt::Display for Opening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.0 < FAMILY_SIZE { "D" } else { "I" }, self.0 % FAMILY_SIZE + 1)
    }
}
