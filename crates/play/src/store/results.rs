//! 战绩. A result is a key of its own that ends in the game's id, and the tally is a count of
//! keys. So a result cannot be counted twice, and it outlives its game's record.

use messages::Level;
use rules::Outcome;

use super::{
    entry::RESULTS,
    game::{Player, SavedGame, is_id},
};

/// A row of the tally.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Computer(Level),
    Friend,
}

impl Opponent {
    /// The key prefixes of its columns: 胜, 负 and 和, or for two players 黑胜, 白胜 and 和.
    pub(super) fn prefixes(self) -> [String; 3] {
        let (row, columns) = match self {
            Self::Computer(level) => (level.name(), ["win", "loss", "draw"]),
            Self::Friend => ("friend", ["black", "white", "draw"]),
        };
        columns.map(|column| format!("{RESULTS}{row}/{column}/"))
    }
}

/// How many keys each prefix has.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally(Vec<(String, u32)>);

impl Tally {
    pub(super) fn count(&mut self, key: &str) {
        let Some((prefix, _)) = split_result(key) else { return };
        match self.0.iter_mut().find(|(known, _)| known == prefix) {
            Some((_, count)) => *count += 1,
            None => self.0.push((prefix.to_owned(), 1)),
        }
    }

    pub fn row(&self, opponent: Opponent) -> [u32; 3] {
        let count = |prefix| self.0.iter().find(|row| row.0 == prefix).map_or(0, |row| row.1);
        opponent.prefixes().map(count)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl SavedGame {
    pub fn opponent(&self) -> Opponent {
        match self.seats[1].player {
            Player::Human => Opponent::Friend,
            Player::Computer(level) => Opponent::Computer(level),
        }
    }

    /// The key of its result, if it has one that counts.
    pub(super) fn result_key(&self) -> Option<String> {
        let first = match self.opponent() {
            Opponent::Friend => rules::Color::Black,
            Opponent::Computer(_) => self.seats[0].color,
        };
        let column = match self.game.outcome().filter(|_| !self.practice)? {
            Outcome::Win(winner) => usize::from(winner != first),
            Outcome::Draw => 2,
        };
        Some(format!("{}{}", self.opponent().prefixes()[column], self.id))
    }
}

/// The prefix and the game's id, if `key` is that of a result. Its row may be a later release's.
pub fn split_result(key: &str) -> Option<(&str, &str)> {
    let (prefix, id) = key.split_at(key.rfind('/')? + 1);
    (prefix.starts_with(RESULTS) && prefix.matches('/').count() == 3 && is_id(id))
        .then_some((prefix, id))
}
