//! What goes into Web Storage. It can be written even while the page closes, and outlasts a lost
//! connection to IndexedDB; but a killed browser loses its last seconds, so games are not kept here.

use serde::{Deserialize, Serialize};

use super::{
    change::Change,
    entry::{Entry, Head, Unreadable, VERSION, from_json, set_aside, to_json},
};
use crate::{
    matches::{Match, Slot},
    settings::{Setting, Settings},
};

/// Settings and the game's clock are as version 1 wrote them.
const SETTINGS: &str = "gomoku.v1.";
const UNSAVED: &str = "gomoku.v2.unsaved.";
const OFFERED: &str = "gomoku.v2.offered.";

/// localStorage or sessionStorage in the page, and a map in tests.
pub trait WebStorage {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    /// Whether it could be kept.
    fn set(&self, key: &str, value: &str) -> bool;
    fn remove(&self, key: &str);
}

pub struct LocalStore(pub Box<dyn WebStorage>);

#[derive(Serialize, Deserialize)]
struct Unsaved {
    version: u32,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    needs: Vec<String>,
    changes: Vec<Change>,
}

impl LocalStore {
    /// Reads what is stored into `settings`. Damaged ones are removed, and returned to be kept.
    pub fn read_settings(&self, settings: &mut Settings) -> Vec<Entry> {
        let mut damaged = Vec::new();
        for name in settings.each().into_iter().map(Setting::name) {
            let key = format!("{SETTINGS}{name}");
            match self.0.get(&key).map(|word| Setting::read(name, &word).ok_or(word)) {
                Some(Ok(setting)) => settings.set(setting),
                Some(Err(word)) => {
                    damaged.push(set_aside(name, &word));
                    self.0.remove(&key);
                }
                None => {}
            }
        }
        damaged
    }

    /// Whether it could be kept.
    pub fn keep_setting(&self, setting: Setting) -> bool {
        self.0.set(&format!("{SETTINGS}{}", setting.name()), &setting.word())
    }

    /// True only the first time that it is asked of a column of 战绩.
    pub fn is_first_offer(&self, column: &str) -> bool {
        let key = format!("{OFFERED}{column}");
        self.0.get(&key).is_none() && self.0.set(&key, "")
    }

    pub fn keep_clock(&self, game: &Match) {
        // Another tab may have had the game on screen for longer.
        self.0.set(clock_key(game.slot()), &format!("{} {}", game.revision, self.used_ms(game)));
    }

    /// With the time that was used after `game` was last saved.
    pub fn used_ms(&self, game: &Match) -> u64 {
        let revision = format!("{} ", game.revision);
        let kept = |slot| self.0.get(clock_key(slot))?.strip_prefix(&revision)?.parse::<u32>().ok();
        // Version 1 timed practice on the game's clock.
        game.used_ms.max(kept(game.slot()).or_else(|| kept(Slot::Game)).unwrap_or(0).into())
    }

    pub fn keep_unsaved(&self, tab: u32, changes: &[Change]) {
        let key = format!("{UNSAVED}{tab}");
        if changes.is_empty() {
            return self.0.remove(&key);
        }
        let mut needs: Vec<_> = changes.iter().flat_map(Change::needs).cloned().collect();
        needs.dedup();
        self.0.set(&key, &to_json(&Unsaved { version: VERSION, needs, changes: changes.to_vec() }));
    }

    /// What other tabs could not store before they were closed.
    pub fn take_unsaved(&self) -> Vec<Change> {
        let mut changes = Vec::new();
        for key in self.0.keys().iter().filter(|key| key.starts_with(UNSAVED)) {
            let raw = self.0.get(key).unwrap_or_default();
            match Head::of(&raw).and_then(|_| from_json::<Unsaved>(&raw)) {
                Ok(unsaved) => changes.extend(unsaved.changes),
                Err(Unreadable::Damaged) => changes.push(Change::Put(set_aside("unsaved", &raw))),
                Err(Unreadable::Newer) => continue,
            }
            self.0.remove(key);
        }
        changes
    }
}

fn clock_key(slot: Slot) -> &'static str {
    match slot {
        Slot::Game => "gomoku.v1.clock",
        Slot::Practice => "gomoku.v2.practice-clock",
    }
}
