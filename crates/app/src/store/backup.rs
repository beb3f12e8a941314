//! 备份: everything stored, in one file.

use puzzles::game_at;
use serde::{Deserialize, Serialize};

use super::{
    entry::{
        Entry, GAMES, Head, LATEST, LEARNT, LESSONS, RESULTS, STUDIES, TREES, UNREADABLE,
        Unreadable, VERSION, from_json, set_aside, to_json,
    },
    migration::read_game,
    puzzle_mark::{PuzzleMark, STANDARD},
    rating::{ADAPTIVE, StoredRating},
    results::split_result,
    study_info::StudyInfo,
};
use crate::{
    matches::Slot,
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
    TooLarge,
    Newer,
    /// With the key of the first bad entry.
    Damaged(String),
}

impl Backup {
    /// Damaged entries go in as set aside, so that they cannot spoil the restoring of the rest.
    pub fn new(settings: &Settings, entries: Vec<Entry>) -> Self {
        let kept = |entry: Entry| match check(&entry) {
            Err(Unreadable::Damaged) => set_aside(&entry.0, &entry.1),
            _ => entry,
        };
        Self {
            format: FORMAT.to_owned(),
            version: VERSION,
            settings: settings.each().iter().map(|it| (it.name().to_owned(), it.word())).collect(),
            entries: entries.into_iter().filter(|(key, _)| key != LATEST).map(kept).collect(),
        }
    }

    pub fn write(&self) -> String {
        to_json(self)
    }

    /// Checks all of it, so that a bad file changes nothing.
    pub fn read(text: &str) -> Result<Self, BadBackup> {
        let mut backup = match Head::of(text).and_then(|_| from_json::<Self>(text)) {
            Ok(backup) if backup.format == FORMAT => backup,
            Err(Unreadable::Newer) if text.contains(FORMAT) => return Err(BadBackup::Newer),
            _ => return Err(BadBackup::NotABackup),
        };
        let damaged = |key: &str| BadBackup::Damaged(key.chars().take(40).collect());
        let known: Vec<_> = Settings::default().each().into_iter().map(Setting::name).collect();
        for (name, word) in &backup.settings {
            if known.contains(&name.as_str()) && Setting::read(name, word).is_none() {
                return Err(damaged(name));
            }
        }
        backup.entries = backup.entries.into_iter().filter_map(recovered).collect();
        for entry in &backup.entries {
            check(entry).map_err(|why| match why {
                Unreadable::Newer => BadBackup::Newer,
                Unreadable::Damaged => damaged(&entry.0),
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

/// A tab that still runs version 1 backs up the keys that it does not know as damaged.
fn recovered(entry: Entry) -> Option<Entry> {
    let aside = entry.0.strip_prefix(UNREADABLE).and_then(|key| key.rsplit_once('/'));
    match aside.map(|(key, _)| (key.to_owned(), entry.1.clone())) {
        Some((key, _)) if key == LATEST => None,
        Some(original) if is_unknown_to_version_1(&original.0) && check(&original).is_ok() => {
            Some(original)
        }
        _ => Some(entry),
    }
}

fn is_unknown_to_version_1(key: &str) -> bool {
    key == Slot::Practice.key()
        || [ADAPTIVE, LESSONS, LEARNT, STUDIES, TREES].iter().any(|prefix| key.starts_with(prefix))
        || split_result(key).is_some()
        || PuzzleMark::read(key).is_some_and(|(mark, _)| {
            !matches!(mark, PuzzleMark::Solved | PuzzleMark::Missed) || key.starts_with(STANDARD)
        })
}

/// A key of a kind that this release does not know is a later one's, and is carried along.
fn check(entry @ (key, value): &Entry) -> Result<(), Unreadable> {
    let is_sound = if Slot::BOTH.iter().any(|slot| slot.key() == key) {
        read_game(value).map(|_| true)?
    } else if key.starts_with(GAMES) {
        read_game(value)?.record_key() == *key
    } else if key.starts_with(STUDIES) {
        StudyInfo::read(entry).map(|_| true)?
    } else if key.starts_with(ADAPTIVE) {
        StoredRating::read(entry).is_some()
    } else if let Some((_, position)) = PuzzleMark::read(key) {
        game_at(&position).is_some()
    } else {
        !key.starts_with(RESULTS) || split_result(key).is_some()
    };
    if is_sound { Ok(()) } else { Err(Unreadable::Damaged) }
}
