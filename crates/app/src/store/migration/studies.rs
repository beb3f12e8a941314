//! Version 2's `tree/ID` is read as it is: a tree in one part, with no edits.

use rules::Rule;
use serde::Deserialize;

use crate::store::{
    change::Change,
    entry::{first_id, from_json, hash},
    studies::{INFOS, StudyChange, StudyInfo, TREES, is_study_key, tree_key},
};

#[derive(Deserialize)]
struct Version2Study {
    id: String,
    seen: u64,
    name: String,
    note: String,
    rule: Rule,
    link: String,
    game: String,
    line: String,
}

/// Drafts too become studies like any other.
pub(super) fn migrate_info(text: &str) -> Option<StudyInfo> {
    let Version2Study { id, seen, name, note, rule, link, game, line } = from_json(text)?;
    let links = [link, game].into_iter().filter(|link| !link.is_empty()).collect();
    let renamed = if name.is_empty() { 0 } else { seen };
    Some(StudyInfo { id, name, renamed, changed: seen, note, rule, links, seen, line })
}

pub(super) fn is_about_study(change: &Change) -> bool {
    matches!(change, Change::Put((key, _)) | Change::Delete(key) if is_study_key(key))
}

/// Nothing tells whether an unsaved tree is older or newer than the stored one, so it becomes a
/// study of its own. For the same reason, an unsaved deletion is dropped.
pub(super) fn migrate_unsaved_studies(changes: &[Change]) -> Vec<Change> {
    let puts = changes
        .iter()
        .filter_map(|it| if let Change::Put(entry) = it { Some(entry) } else { None });
    let trees: Vec<_> = puts.clone().filter(|(key, _)| key.starts_with(TREES)).collect();
    let mut migrated = Vec::new();
    for info in puts.filter(|(key, _)| key.starts_with(INFOS)).filter_map(|it| migrate_info(&it.1))
    {
        match trees.iter().rfind(|(key, _)| *key == tree_key(&info.id)) {
            Some((_, sgf)) => {
                let study = format!("{}-{}", first_id(&info.id), hash(sgf));
                migrated.push(StudyChange::Create(StudyInfo { id: study.clone(), ..info }));
                migrated.push(StudyChange::Part { study, index: 0, sgf: sgf.clone() });
            }
            None => migrated.push(StudyChange::Describe(info)),
        }
    }
    migrated.into_iter().map(Change::Study).collect()
}
