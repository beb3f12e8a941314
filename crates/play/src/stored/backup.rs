//! 备份 and 恢复: everything stored, in one file.

use serde::{Deserialize, Serialize};

use super::{
    CURRENT, Entry, GAMES, MISSED, Opponent, SOLVED, SavedGame, UNREADABLE, Unreadable, VERSION,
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

    /// The entries to add to a store that has the sorted `keys`, and `current` under [`CURRENT`].
    pub fn merge(&self, keys: &[String], current: Option<&str>) -> Vec<Entry> {
        let has = |key: &str| keys.binary_search_by(|other| other.as_str().cmp(key)).is_ok();
        let prefixes = Opponent::ALL.map(Opponent::prefixes);
        let is_counted =
            |id: &str| prefixes.as_flattened().iter().any(|prefix| has(&format!("{prefix}{id}")));
        let mut entries = Vec::new();
        for entry @ (key, value) in &self.entries {
            if key == CURRENT {
                let theirs = SavedGame::read(value)
                    .ok()
                    .filter(|it| it.is_under_way() && (it.practice || !is_counted(&it.id)));
                entries.extend(
                    theirs
                        .map(|it| place_unfinished(&it, current, has(&it.history_key())))
                        .unwrap_or_default(),
                );
                continue;
            }
            let is_new = match (id_of_result(key), key.strip_prefix(GAMES)) {
                (Some(id), _) => !is_counted(id),
                // A game that is here unfinished gives way to its finished self.
                (_, Some(id)) if has(key) => {
                    !is_counted(id) && SavedGame::read(value).is_ok_and(|it| it.column().is_some())
                }
                _ => !has(key),
            };
            if is_new {
                entries.push(entry.clone());
            }
        }
        entries
    }
}

/// The backup's unfinished game becomes the current one if that loses nothing. Otherwise it joins
/// the finished games, from where it can be played on.
fn place_unfinished(theirs: &SavedGame, current: Option<&str>, is_in_history: bool) -> Vec<Entry> {
    let as_current = (CURRENT.to_owned(), theirs.write());
    match current.map(|raw| (raw, SavedGame::read(raw))) {
        _ if is_in_history => Vec::new(),
        None => vec![as_current],
        Some((raw, Err(Unreadable::Damaged))) => vec![set_aside(CURRENT, raw), as_current],
        Some((_, Ok(ours))) if ours.id == theirs.id => {
            let is_further =
                theirs.game.moves().starts_with(ours.game.moves()) && theirs.game != ours.game;
            if is_further { vec![as_current] } else { Vec::new() }
        }
        Some((_, Ok(ours))) if !ours.is_under_way() => vec![as_current],
        _ => vec![(theirs.history_key(), theirs.write())],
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
