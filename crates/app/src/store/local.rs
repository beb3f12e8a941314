//! What goes into Web Storage. It can be written even while the page closes, and outlasts a lost
//! connection to IndexedDB; but a killed browser loses its last seconds, so games are not kept here.

use super::{
    entry::{Entry, from_json, set_aside, to_json},
    job::NumberedChange,
    web_storage::{PREFIX, WebStorage},
};
use crate::{
    matches::{Match, Slot},
    settings::{Setting, Settings},
};

pub struct LocalStore(pub(super) Box<dyn WebStorage>);

impl LocalStore {
    /// Reads what is stored into `settings`. Damaged ones are removed, and returned to be kept.
    pub fn read_settings(&self, settings: &mut Settings) -> Vec<Entry> {
        let mut damaged = Vec::new();
        for name in settings.each().into_iter().map(Setting::name) {
            let key = format!("{PREFIX}{name}");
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
        self.0.set(&format!("{PREFIX}{}", setting.name()), &setting.word())
    }

    /// True only the first time that it is asked of a column of 战绩.
    pub fn is_first_offer(&self, column: &str) -> bool {
        let key = format!("{PREFIX}offered.{column}");
        self.0.get(&key).is_none() && self.0.set(&key, "")
    }

    pub fn keep_clock(&self, game: &Match) {
        // Another tab may have had the game on screen for longer.
        self.0.set(&clock_key(game.slot()), &format!("{} {}", game.revision, self.used_ms(game)));
    }

    /// With the time that was used after `game` was last saved.
    pub fn used_ms(&self, game: &Match) -> u64 {
        let revision = format!("{} ", game.revision);
        let kept = |clock: String| clock.strip_prefix(&revision)?.parse::<u32>().ok();
        game.used_ms.max(self.0.get(&clock_key(game.slot())).and_then(kept).unwrap_or(0).into())
    }

    /// Whether they could be kept.
    pub(super) fn keep_unsaved(&self, tab: u32, changes: &[NumberedChange]) -> bool {
        let key = format!("{PREFIX}unsaved.{tab}");
        if changes.is_empty() {
            self.0.remove(&key);
        }
        changes.is_empty() || self.0.set(&key, &to_json(&changes))
    }

    /// What other tabs may not have stored: each tab's key, and its changes or its damaged text.
    pub(super) fn others_unsaved(
        &self,
        tab: u32,
    ) -> Vec<(String, Result<Vec<NumberedChange>, String>)> {
        let (prefix, own) = (format!("{PREFIX}unsaved."), tab.to_string());
        let mut keys = self.0.keys();
        keys.retain(|key| key.strip_prefix(&prefix).is_some_and(|tab| tab != own));
        let read = |key: String| {
            let raw = self.0.get(&key)?;
            Some((key, from_json(&raw).ok_or(raw)))
        };
        keys.into_iter().filter_map(read).collect()
    }
}

fn clock_key(slot: Slot) -> String {
    format!("{PREFIX}clock.{}", slot.key())
}
