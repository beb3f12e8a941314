//! Where a game goes under 棋谱. It may be there already, whole or in part, or as a version that
//! went on differently: on another device, or as practice after its end.

use super::{
    entry::{Entry, GAMES, first_id, hash},
    stored_game::{read_game, write_game},
    transaction::Transaction,
};
use crate::matches::Match;

impl Match {
    /// Its key under 棋谱.
    pub fn record_key(&self) -> String {
        format!("{GAMES}{}", self.id)
    }

    /// With an id of its own, to stand beside a version of this game that went on differently.
    fn as_another_version(&self) -> Self {
        let id = format!("{}-{}", first_id(&self.id), hash(&self.game.move_string()));
        Self { id, ..self.clone() }
    }

    /// Whether this is the game `other`, played at least as far.
    pub(super) fn includes(&self, other: &Self) -> bool {
        first_id(&self.id) == first_id(&other.id)
            && self.game.moves().starts_with(other.game.moves())
            && self.opening_state.includes(&other.opening_state)
    }
}

/// What the keys of all versions of `game` start with.
pub fn prefix_of_versions(game: &Match) -> String {
    format!("{GAMES}{}", first_id(&game.id))
}

/// `game` under the id that it is to be recorded with; `None` if its moves are there already.
///
/// `records` include all under [`prefix_of_versions`]. `id_is_spoken_for` says that another version
/// is still being played, and will want the id when it ends.
pub fn place(game: &Match, records: &[Entry], id_is_spoken_for: bool) -> Option<Match> {
    let mut shorter = None;
    for version in records.iter().filter_map(|(_, raw)| read_game(raw)) {
        if version.includes(game) {
            return None;
        }
        shorter = shorter.or(game.includes(&version).then_some(version.id));
    }
    let key = game.record_key();
    Some(match shorter {
        Some(id) => Match { id, ..game.clone() },
        None if id_is_spoken_for || records.iter().any(|(taken, _)| *taken == key) => {
            game.as_another_version()
        }
        None => game.clone(),
    })
}

pub async fn add_to_records(transaction: &mut Transaction, game: &Match, id_is_spoken_for: bool) {
    let records = transaction.entries(&prefix_of_versions(game)).await;
    if let Some(placed) = place(game, &records, id_is_spoken_for) {
        transaction.put((placed.record_key(), write_game(&placed)));
    }
}
