use serde::Deserialize;

use super::{
    entries::{migrate_entry, migrate_key},
    settings::migrate_settings,
    studies::{is_about_study, migrate_unsaved_studies},
};
use crate::store::{
    change::Change,
    entry::{from_json, set_aside},
    web_storage::{PREFIX, WebStorage},
};

/// Moves the keys of versions 1 and 2 to this version's. Returns the changes that those versions
/// had left unsaved.
pub fn migrate_local_storage(storage: &dyn WebStorage) -> Vec<Change> {
    let (mut old_keys, mut moved, mut changes) = (Vec::new(), Vec::new(), Vec::new());
    for key in storage.keys() {
        let name = key.strip_prefix("gomoku.v1.").or(key.strip_prefix("gomoku.v2."));
        let Some((name, value)) = name.zip(storage.get(&key)) else { continue };
        match name {
            _ if name.starts_with("unsaved.") => {
                changes.extend(unsaved_changes(&value));
                storage.remove(&key);
                continue;
            }
            "no-analysis" => moved.push(("analysis".to_owned(), "off".to_owned())),
            "practice-clock" => moved.push(("clock.practice".to_owned(), value)),
            "clock" => {
                // Version 1 timed practice on this clock too. Version 2's own, if any, comes later.
                moved.insert(0, ("clock.practice".to_owned(), value.clone()));
                moved.push(("clock.current".to_owned(), value));
            }
            _ => moved.push((name.to_owned(), value)),
        }
        old_keys.push(key);
    }
    let moved = migrate_settings(moved);
    if moved.iter().all(|(name, value)| storage.set(&format!("{PREFIX}{name}"), value)) {
        old_keys.iter().for_each(|key| storage.remove(key));
    }
    changes
}

#[derive(Deserialize)]
struct Version2Unsaved {
    changes: Vec<Change>,
}

fn unsaved_changes(raw: &str) -> Vec<Change> {
    let Some(Version2Unsaved { changes }) = from_json(raw) else {
        return vec![Change::Put(set_aside("unsaved", raw))];
    };
    let migrate = |change| match change {
        Change::Put(entry) => Change::Put(migrate_entry(entry)),
        Change::Delete(key) => Change::Delete(migrate_key(key)),
        other => other,
    };
    let (studies, others): (Vec<_>, Vec<_>) = changes.into_iter().partition(is_about_study);
    others.into_iter().map(migrate).chain(migrate_unsaved_studies(&studies)).collect()
}
