//! What blocked or full storage has refused. It goes into a backup, and is stored when that works
//! again.

use play::stored::{CURRENT, Entry, RESULTS, SavedGame, merge};

use super::{App, saving};

#[derive(Default)]
pub struct Unsaved(Vec<Entry>);

impl Unsaved {
    pub fn hold(&mut self, entries: Vec<Entry>) {
        replace(&mut self.0, entries);
    }

    pub fn forget_results(&mut self) {
        self.0.retain(|(key, _)| !key.starts_with(RESULTS));
    }

    /// Turns the current match into a record, as another is about to take its place.
    pub fn shelve_current(&mut self) {
        let held = self.0.iter().find(|(key, _)| key == CURRENT);
        let game =
            held.and_then(|(_, raw)| SavedGame::read(raw).ok()).filter(SavedGame::is_under_way);
        self.0.extend(game.map(|game| game.as_another_version().record()));
    }

    /// `stored` as it would be with all of this saved.
    pub fn added_to(&self, mut stored: Vec<Entry>) -> Vec<Entry> {
        let (mut added, others): (Vec<_>, Vec<_>) =
            self.0.iter().cloned().partition(|(key, _)| key == CURRENT);
        added.extend(merge(&stored, &others));
        replace(&mut stored, added);
        stored
    }
}

fn replace(entries: &mut Vec<Entry>, newer: Vec<Entry>) {
    entries.retain(|(key, _)| newer.iter().all(|(other, _)| other != key));
    entries.extend(newer);
}

impl App {
    /// After a save that worked, here or elsewhere, and so replaced any unsaved current match.
    pub(super) fn store_unsaved(&mut self) {
        if self.unsaved.0.is_empty() {
            return;
        }
        self.unsaved.0.retain(|(key, _)| key != CURRENT);
        let held = self.unsaved.0.clone();
        self.after(async move { saving::add(&held).await.map(|()| held) }, |app, added| {
            if let Ok(stored) = added {
                app.unsaved.0.retain(|entry| !stored.contains(entry));
                app.can_save_again();
            }
        });
    }
}
