use super::{
    games::{migrate_game, move_practice, score_of},
    studies::migrate_info,
};
use crate::{
    matches::Slot,
    store::{
        entry::{Entry, FORMAT, GAMES, VERSION},
        studies::INFOS,
        transaction::{Edits, Transaction},
    },
};

/// Within the transaction, so that a full disk loses nothing: reads see the migrated entries, and
/// the next write that works stores them.
pub async fn migrate_database(transaction: &mut Transaction) {
    if transaction.get(FORMAT).await.is_some() {
        return;
    }
    for (key, value) in edits_for(&transaction.entries("").await) {
        match value {
            Some(value) => transaction.put((key, value)),
            None => transaction.delete(&key),
        }
    }
    transaction.put((FORMAT.to_owned(), VERSION.to_string()));
}

/// The same for the entries of a backup.
pub fn migrate_entries(old: Vec<Entry>) -> Vec<Entry> {
    let edits = edits_for(&old);
    let mut entries: Edits = old.into_iter().map(|(key, value)| (key, Some(value))).collect();
    entries.extend(edits);
    entries.into_iter().filter_map(|(key, value)| Some((key, value?))).collect()
}

/// A version 2 database may still hold version 1's games. What cannot be read stays as it is, and
/// is set aside later like any other damage.
fn edits_for(old: &[Entry]) -> Edits {
    let (new, mut edits) = (Vec::from_iter(old.iter().cloned().map(migrate_entry)), Edits::new());
    for (old, (key, value)) in old.iter().zip(&new).filter(|(old, new)| old != new) {
        edits.insert(old.0.clone(), None);
        edits.insert(key.clone(), Some(value.clone()));
    }
    let current = old.iter().find(|(key, _)| key == Slot::Game.key());
    if let Some((key, value)) = current.and_then(|it| score_of(&it.1)).map(|it| it.entry()) {
        edits.insert(key, Some(value));
    }
    move_practice(new, &mut edits);
    edits
}

pub(super) fn migrate_entry((key, value): Entry) -> Entry {
    let is_game = key.starts_with(GAMES) || Slot::BOTH.iter().any(|slot| slot.key() == key);
    let migrated = match key.starts_with(INFOS) {
        true => migrate_info(&value).map(|info| info.entry().1),
        false => is_game.then(|| migrate_game(&value)).flatten(),
    };
    (migrate_key(key), migrated.unwrap_or(value))
}

/// Version 2 wrote `standard/solved/MOVES` for `solved/standard/MOVES`.
pub(super) fn migrate_key(key: String) -> String {
    match key.strip_prefix("standard/").and_then(|rest| rest.split_once('/')) {
        Some((mark, moves)) => format!("{mark}/standard/{moves}"),
        None => key,
    }
}
