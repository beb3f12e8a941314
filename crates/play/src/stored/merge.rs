//! Adding a backup to what a device has. A game that was carried to another device may have gone
//! on differently on each, and then both versions are kept.

use super::{
    CURRENT, Entry, GAMES, Opponent, SavedGame, Unreadable, results::id_of_result, set_aside,
};

/// The entries to write so that a store with `stored`, sorted by key, also holds `theirs`.
pub fn merge(stored: &[Entry], theirs: &[Entry]) -> Vec<Entry> {
    let mut here = Device { stored, used: Vec::new() };
    let mut entries = Vec::new();
    for entry @ (key, value) in theirs {
        if here.get(key) == Some(value) {
            continue;
        }
        if key == CURRENT {
            if let Some(game) = SavedGame::read(value).ok().filter(SavedGame::is_under_way) {
                // Practice after a result shares its id with that game's record.
                let has_record = theirs.iter().any(|(key, _)| *key == game.history_key());
                match here.resume(&game) {
                    Some(resumed) => entries.extend(resumed),
                    None => entries.extend(here.record(&game, has_record)),
                }
            }
        } else if key.starts_with(GAMES) {
            entries.extend(SavedGame::read(value).ok().and_then(|game| here.record(&game, false)));
        } else if here.get(key).is_none() && !id_of_result(key).is_some_and(|id| here.counts(id)) {
            entries.push(entry.clone());
        }
    }
    entries
}

struct Device<'a> {
    stored: &'a [Entry],
    /// The ids under which this merge has lengthened a record or added a version.
    used: Vec<String>,
}

impl Device<'_> {
    fn under(&self, prefix: &str) -> &[Entry] {
        let rest = &self.stored[self.stored.partition_point(|(key, _)| key.as_str() < prefix)..];
        &rest[..rest.iter().take_while(|(key, _)| key.starts_with(prefix)).count()]
    }

    fn get(&self, key: &str) -> Option<&String> {
        self.under(key).first().filter(|(found, _)| found == key).map(|(_, value)| value)
    }

    fn game(&self, key: &str) -> Option<SavedGame> {
        SavedGame::read(self.get(key)?).ok()
    }

    fn counts(&self, id: &str) -> bool {
        let prefixes = Opponent::ALL.map(Opponent::prefixes);
        prefixes.as_flattened().iter().any(|prefix| self.get(&format!("{prefix}{id}")).is_some())
    }

    /// The records of `game`, however it went on.
    fn versions<'a>(&'a self, game: &'a SavedGame) -> impl Iterator<Item = SavedGame> {
        let records = self.under(&format!("{GAMES}{}", game.first_id())).iter();
        records
            .filter_map(|(_, raw)| SavedGame::read(raw).ok())
            .filter(|it| it.first_id() == game.first_id())
    }

    /// The entries that make `theirs` the current game, unless that would lose or repeat something.
    fn resume(&self, theirs: &SavedGame) -> Option<Vec<Entry>> {
        if self.versions(theirs).next().is_some() || (self.counts(&theirs.id) && !theirs.practice) {
            return None;
        }
        let as_current = (CURRENT.to_owned(), theirs.write());
        match self.get(CURRENT).map(|raw| (raw, SavedGame::read(raw))) {
            None => Some(vec![as_current]),
            Some((raw, Err(Unreadable::Damaged))) => {
                Some(vec![set_aside(CURRENT, raw), as_current])
            }
            Some((_, Ok(ours))) if ours.includes(theirs) => None,
            Some((_, Ok(ours))) if theirs.includes(&ours) || !ours.is_under_way() => {
                Some(vec![as_current])
            }
            _ => None,
        }
    }

    /// `theirs` as a record, unless its moves are here already.
    fn record(&mut self, theirs: &SavedGame, key_is_taken: bool) -> Option<Entry> {
        let current =
            self.game(CURRENT).filter(|ours| ours.is_under_way() && theirs.is_under_way());
        if self.versions(theirs).chain(current.clone()).any(|ours| ours.includes(theirs)) {
            return None;
        }
        let shorter = self
            .versions(theirs)
            .find(|ours| theirs.includes(ours) && !self.used.contains(&ours.id));
        // The current game will want its key when it ends.
        let key_is_taken = key_is_taken
            || current.is_some_and(|it| it.id == theirs.id)
            || self.get(&theirs.history_key()).is_some()
            || self.used.contains(&theirs.id);
        let placed = match shorter {
            Some(ours) => SavedGame { id: ours.id, ..theirs.clone() },
            None if key_is_taken => theirs.as_another_version(),
            None => return Some(theirs.record()),
        };
        self.used.push(placed.id.clone());
        Some(placed.record())
    }
}
