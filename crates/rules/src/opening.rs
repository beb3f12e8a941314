//! The 26 named openings: the ways to put a second stone beside the centre and a third within two
//! lines of it.

use std::fmt;

use crate::{Game, Point, Setup};

/// Each family's letter, its second move, and its third moves in the order of their numbers.
const FAMILIES: [(char, &str, [&str; 13]); 2] = [
    ('D', "h9", ["h10", "i10", "j10", "i9", "j9", "i8", "j8", "h7", "i7", "j7", "h6", "i6", "j6"]),
    ('I', "i9", ["j10", "j9", "j8", "j7", "j6", "i8", "i7", "i6", "h7", "h6", "g7", "g6", "f6"]),
];

/// Shown as its code: `D1` to `D13` are direct (直指), and `I1` to `I13` indirect (斜指).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening {
    family: char,
    number: usize,
}

impl Opening {
    /// The one that a game's first three moves play, however the board is turned or mirrored.
    pub fn of(game: &Game) -> Option<Self> {
        let &[Point::CENTER, second, third, ..] = game.moves() else { return None };
        if *game.setup() != Setup::default() {
            return None;
        }
        (0..8).find_map(|symmetry| {
            let is = |played: Point, name: &str| name.parse() == Ok(played.mirrored(symmetry));
            let &(family, _, thirds) = FAMILIES.iter().find(|(_, name, _)| is(second, name))?;
            let index = thirds.iter().position(|name| is(third, name))?;
            Some(Self { family, number: index + 1 })
        })
    }
}

impl fmt::Display for Opening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.family, self.number)
    }
}
