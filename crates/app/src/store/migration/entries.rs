use std::collections::BTreeMap;

use super::{
    games::{migrate_game, move_practice, score_of},
    studies::migrate_info,
};
use crate::{
    matches::Slot,
    store::{
        entry::{Entry, FORMAT, GAMES, VERSION},
        studies::INFOS,
        transaction::Transaction,
    },
};

/// Within the transaction, so that a full disk loses nothing: reads see the migrated entries, and
/// the next write that works stores them.
pub async fn migrate_database(transaction: &mut Transaction) {
    if transaction.get(FORMAT).await.is_some() {
        return;
    }
    let old = transaction.entries("").await;
    let mut new = BTreeMap::from_iter(migrate_entries(old.clone()));
    for (key, value) in old {
        match new.get(&key) {
            None => transaction.delete(&key),
            Some(same) if *same == value => drop(new.remove(&key)),
            Some(_) => {}
        }
    }
    new.into_iter().for_each(|entry| transaction.put(entry));
    transaction.put((FORMAT.to_owned(), VERSION.to_string()));
}

/// A version 2 database may still hold version 1's games. What cannot be read stays as it is, and
/// is set aside later like any other damage.
pub fn migrate_entries(old: Vec<Entry>) -> Vec<Entry> {
    let current = old.iter().find(|(key, _)| key == Slot::Game.key());
    let score = current.and_then(|(_, raw)| score_of(raw)).map(|score| score.entry());
    let mut entries: BTreeMap<_, _> = old.into_iter().map(migrate_entry).chain(score).collect();
    move_practice(&mut entries);
    entries.into_iter().collect()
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
