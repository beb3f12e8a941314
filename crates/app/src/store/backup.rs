//! 备份: everything stored, in one file.

use puzzles::game_at;
use serde::{Deserialize, Serialize};

use super::{
    entry::{
        APPLIED, Entry, FORMAT, GAMES, LATEST, RESULTS, VERSION, from_json, set_aside, to_json,
    },
    migration::{migrate_entries, migrate_settings},
    puzzle_mark::PuzzleMark,
    rating::{ADAPTIVE, StoredRating},
    results::split_result,
    stored_game::read_game,
    studies::{INFOS, StudyInfo},
};
use crate::{
    matches::Slot,
    settings::{Setting, Settings},
};

const BACKUP_FORMAT: &str = "gomoku-backup";

/// What any version's backup starts with.
#[derive(Deserialize)]
struct BackupHeader {
    format: String,
    version: u32,
}

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Backup {
    format: String,
    version: u32,
    settings: Vec<Entry>,
    entries: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadBackup {
    NotABackup,
    TooLarge,
    Newer,
    /// With the key of the first bad entry.
    Damaged(String),
}

impl Backup {
    /// Damaged entries go in as set aside, so that they cannot spoil the restoring of the rest.
    pub fn new(settings: &Settings, entries: Vec<Entry>) -> Self {
        let kept =
            |entry: Entry| if is_sound(&entry) { entry } else { set_aside(&entry.0, &entry.1) };
        Self {
            format: BACKUP_FORMAT.to_owned(),
            version: VERSION,
            settings: settings.each().iter().map(|it| (it.name().to_owned(), it.word())).collect(),
            entries: entries.into_iter().filter(is_portable).map(kept).collect(),
        }
    }

    pub fn write(&self) -> String {
        to_json(self)
    }

    /// Checks all of it, so that a bad file changes nothing.
    pub fn read(text: &str) -> Result<Self, BadBackup> {
        let header = from_json::<BackupHeader>(text).filter(|it| it.format == BACKUP_FORMAT);
        if header.ok_or(BadBackup::NotABackup)?.version > VERSION {
            return Err(BadBackup::Newer);
        }
        let mut backup: Self = from_json(text).ok_or(BadBackup::NotABackup)?;
        if backup.version < VERSION {
            backup.settings = migrate_settings(backup.settings);
            backup.entries = migrate_entries(backup.entries);
        }
        let damaged = |key: &str| BadBackup::Damaged(key.chars().take(40).collect());
        let known: Vec<_> = Settings::default().each().into_iter().map(Setting::name).collect();
        for (name, word) in &backup.settings {
            if known.contains(&name.as_str()) && Setting::read(name, word).is_none() {
                return Err(damaged(name));
            }
        }
        backup.entries.retain(is_portable);
        match backup.entries.iter().find(|entry| !is_sound(entry)) {
            Some((key, _)) => Err(damaged(key)),
            None => Ok(backup),
        }
    }

    pub fn settings(&self) -> impl Iterator<Item = Setting> {
        self.settings.iter().filter_map(|(name, word)| Setting::read(name, word))
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }
}

/// Some entries are about this device's store, not about the player.
fn is_portable((key, _): &Entry) -> bool {
    ![FORMAT, APPLIED, LATEST].contains(&key.as_str())
}

fn is_sound(entry @ (key, value): &Entry) -> bool {
    if Slot::BOTH.iter().any(|slot| slot.key() == key) {
        read_game(value).is_some()
    } else if key.starts_with(GAMES) {
        read_game(value).is_some_and(|game| game.record_key() == *key)
    } else if key.starts_with(INFOS) {
        StudyInfo::read(entry).is_some()
    } else if key.starts_with(ADAPTIVE) {
        StoredRating::read(entry).is_some()
    } else if let Some((_, position)) = PuzzleMark::read(key) {
        game_at(&position).is_some()
    } else {
        !key.starts_with(RESULTS) || split_result(key).is_some()
    }
}
