//! 备份 and 恢复: everything stored, in one file.

use serde::{Deserialize, Serialize};

use super::{
    CURRENT, Entry, GAMES, MISSED, SOLVED, SavedGame, UNREADABLE, Unreadable, VERSION,
    read_versioned, results::id_of_result, set_aside,
};
use crate::{
    Group, Puzzle,
    settings::{Setting, Settings},
};

const FORMAT: &str = "gomoku-backup";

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
    Newer,
    /// With the key of the first bad entry.
    Damaged(String),
}

impl Backup {
    /// Damaged entries go in as set aside, so that they cannot spoil the restoring of the rest.
    pub fn new(settings: &Settings, entries: Vec<Entry>) -> Self {
        let written =
            |setting: Setting| (setting.written().0.to_owned(), setting.written().1.to_owned());
        let kept = |entry: Entry| {
            if check(&entry) == Err(Unreadable::Damaged) {
                set_aside(&entry.0, &entry.1)
            } else {
                entry
            }
        };
        Self {
            format: FORMAT.to_owned(),
            version: VERSION,
            settings: settings.each().into_iter().map(written).collect(),
            entries: entries.into_iter().map(kept).collect(),
        }
    }

    pub fn write(&self) -> String {
        serde_json::to_string(self).expect("a backup is plain data")
    }

    /// Checks all of it, so that a bad file changes nothing.
    pub fn read(text: &str) -> Result<Self, BadBackup> {
        let backup: Self = match read_versioned(text) {
            Err(Unreadable::Newer) if text.contains(FORMAT) => return Err(BadBackup::Newer),
            other => {
                other.ok().filter(|it: &Self| it.format == FORMAT).ok_or(BadBackup::NotABackup)?
            }
        };
        let damaged = |key: &str| BadBackup::Damaged(key.chars().take(40).collect());
        if let Some((name, _)) =
            backup.settings.iter().find(|(name, word)| Setting::read(name, word).is_none())
        {
            return Err(damaged(name));
        }
        for entry in &backup.entries {
            check(entry).map_err(|why| {
                if why == Unreadable::Newer { BadBackup::Newer } else { damaged(&entry.0) }
            })?;
        }
        Ok(backup)
    }

    pub fn settings(&self) -> impl Iterator<Item = Setting> {
        self.settings.iter().filter_map(|(name, word)| Setting::read(name, word))
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }
}

fn check((key, value): &Entry) -> Result<(), Unreadable> {
    let sound = if key == CURRENT || key.starts_with(GAMES) {
        let game = SavedGame::read(value)?;
        key == CURRENT || *key == game.history_key()
    } else if let Some(position) = key.strip_prefix(SOLVED).or(key.strip_prefix(MISSED)) {
        Puzzle { group: Group::Missed, position: position.to_owned() }.game().is_some()
    } else {
        key.starts_with(UNREADABLE) || id_of_result(key).is_some()
    };
    if sound { Ok(()) } else { Err(Unreadable::Damaged) }
}
