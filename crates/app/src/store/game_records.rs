//! Where a game goes under 棋谱. It may be there already, whole or in part, or as a version that
//! went on differently: on another device, or as practice after its end.

use super::{
    entry::{Entry, GAMES},
    migration::read_game,
    transaction::Transaction,
};
use crate::matches::Match;

/// What the keys of all versions of `game` start with.
pub fn prefix_of_versions(game: &Match) -> String {
    format!("{GAMES}{}", game.first_id())
}

/// `game` under the id that it is to be recorded with; `None` if its moves are there already.
///
/// `records` are those under [`prefix_of_versions`]. `id_is_spoken_for` says that another version
/// is still being played, and will want the id when it ends.
pub fn place(game: &Match, records: &[Entry], id_is_spoken_for: bool) -> Option<Match> {
    let mut shorter = None;
    for version in records.iter().filter_map(|(_, raw)| read_game(raw).ok()) {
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
        transaction.put(placed.record());
    }
}
