//! How an address names puzzles: `saved/ID`, a link's code, or `RULE/POSITION`.

use records::Refusal;
use sets::{BadCode, PuzzleSet, SetPuzzle};

use crate::{
    navigation::{BadLink, Route},
    runtime::BrowserInfo,
};

/// Why there are no puzzles to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadSet {
    Code(BadCode),
    Link(BadLink),
    GameOver,
    /// This browser has no such set.
    NotHere,
    Empty,
    TooManyPuzzles,
    NoSuchGroup,
    /// The numbers are not among the first so many.
    Numbers(usize),
}

pub enum SetAddress {
    Stored(String),
    Carried(PuzzleSet),
}

impl SetAddress {
    /// Also returns what follows the part that names the set, such as a puzzle's number.
    pub fn read(address: &str) -> Result<(Self, &str), BadSet> {
        let (first, rest) = address.split_once('/').unwrap_or((address, ""));
        if first == "saved" {
            let (id, rest) = rest.split_once('/').unwrap_or((rest, ""));
            Ok((Self::Stored(id.to_owned()), rest))
        } else if let Ok(rule) = first.parse() {
            let game = records::read_line(rest).and_then(|it| it.game(rule).map_err(Refusal::from));
            let game = game.map_err(|why| BadSet::Link(BadLink::Moves(why)))?;
            let puzzles = vec![SetPuzzle::new(&game, None).ok_or(BadSet::GameOver)?];
            Ok((Self::Carried(PuzzleSet { name: String::new(), puzzles }), ""))
        } else {
            let names_rule = rest.starts_with(|c: char| c.is_ascii_alphabetic());
            let bad =
                |why| if names_rule { BadSet::Link(BadLink::Rule) } else { BadSet::Code(why) };
            Ok((Self::Carried(sets::unpack(first).map_err(bad)?), rest))
        }
    }
}

/// `None` if the set is too large for a link.
pub fn link_to(set: &PuzzleSet, browser: &BrowserInfo) -> Option<String> {
    Some(format!("{}{}", browser.address, Route::Solve(sets::pack(set)?)))
}
