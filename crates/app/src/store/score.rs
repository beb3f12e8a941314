//! The running score of two friends. It lasts until others play, or they clear it.

use serde::{Deserialize, Serialize};

use super::{
    entry::{Entry, from_json, to_json},
    results::Opponent,
    transaction::Transaction,
};
use crate::matches::Match;

pub const SCORE: &str = "score";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunningScore {
    /// Empty for a friend without a name.
    pub(super) names: [String; 2],
    pub(super) wins: [u16; 2],
    /// The id of the game that was counted last.
    pub(super) game: String,
}

impl RunningScore {
    /// The wins of the friends with these names, in that order. `None` if they have none.
    pub fn of(&self, names: [&str; 2]) -> Option<[u16; 2]> {
        let [first, second] = self.wins;
        let orders = [(names, [first, second]), ([names[1], names[0]], [second, first])];
        let (_, wins) = orders.into_iter().find(|(names, _)| self.names == *names)?;
        Some(wins).filter(|wins| *wins != [0; 2])
    }

    /// The same for the seats of a match, if friends play it.
    pub fn in_match(&self, match_: &Match) -> Option<[u16; 2]> {
        let names = match_.seats.each_ref().map(|seat| seat.name.as_str());
        self.of(names).filter(|_| match_.opponent() == Opponent::Friend)
    }

    /// With the win of `match_`, if it has one that counts and is not counted yet.
    pub(super) fn after(&self, match_: &Match) -> Option<Self> {
        let counts = match_.opponent() == Opponent::Friend && !match_.practice;
        let winner = match_.winner().filter(|_| counts && match_.id != self.game)?;
        let mut wins = self.in_match(match_).unwrap_or_default();
        wins[winner] = wins[winner].saturating_add(1);
        Some(Self { names: match_.seats.clone().map(|it| it.name), wins, game: match_.id.clone() })
    }

    pub(super) fn entry(&self) -> Entry {
        (SCORE.to_owned(), to_json(self))
    }

    pub(super) async fn count(transaction: &mut Transaction, match_: &Match) {
        let stored: Option<Self> = transaction.get(SCORE).await.and_then(|raw| from_json(&raw));
        if let Some(score) = stored.unwrap_or_default().after(match_) {
            transaction.put(score.entry());
        }
    }
}
