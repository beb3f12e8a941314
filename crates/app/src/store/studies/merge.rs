//! Adding a backup's studies to a device's. One that both have gets the edits of both.

use std::collections::BTreeMap;

use super::{
    edit_id::{EditId, Stamp},
    info::StudyInfo,
    keys::{INFOS, TREES, study_of},
};
use crate::store::{
    entry::{Entry, first_id, hash, is_id},
    transaction::Transaction,
};

#[derive(Clone, Default)]
struct StoredStudy<'a> {
    info: Option<StudyInfo>,
    /// By what follows the id in their keys, which is nothing for the first part.
    parts: BTreeMap<&'a str, &'a str>,
    edits: BTreeMap<Stamp, (EditId, &'a str)>,
}

impl StoredStudy<'_> {
    fn has_tree(&self) -> bool {
        self.parts.contains_key("")
    }

    fn name(&self) -> &str {
        self.info.as_ref().map_or("", |info| &info.name)
    }
}

fn by_id(entries: &[Entry]) -> BTreeMap<String, StoredStudy<'_>> {
    let mut studies = BTreeMap::<_, StoredStudy>::new();
    for entry @ (key, value) in entries {
        let Some(id) = study_of(key).filter(|id| is_id(id)) else { continue };
        let study = studies.entry(id.to_owned()).or_default();
        if key.starts_with(INFOS) {
            study.info = StudyInfo::read(entry);
        } else if key.starts_with(TREES) {
            study.parts.insert(&key[TREES.len() + id.len()..], value);
        } else if let Some(edit) = EditId::of_key(key) {
            study.edits.insert(edit.stamp, (edit, value));
        }
    }
    studies
}

/// Returns the number of studies that were added or changed.
pub fn merge_studies(transaction: &mut Transaction, stored: &[Entry], theirs: &[Entry]) -> usize {
    let (mut here, mut changed) = (by_id(stored), 0);
    for (id, theirs) in by_id(theirs) {
        let id = id_here(&here, id, &theirs);
        let ours = here.entry(id.clone()).or_default();
        changed += usize::from(add(transaction, &id, ours, theirs));
    }
    changed
}

/// Version 2 rewrote a study's tree at every edit, so one id can come with two trees, and one
/// study with several ids.
fn id_here(here: &BTreeMap<String, StoredStudy>, id: String, theirs: &StoredStudy) -> String {
    let fits =
        |ours: &StoredStudy| ours.parts == theirs.parts || !ours.has_tree() || !theirs.has_tree();
    let is_copy = |(other, ours): &(&String, &StoredStudy)| {
        let is_identical = ours.edits == theirs.edits && ours.name() == theirs.name();
        let is_related =
            first_id(other) == first_id(&id) || (is_identical && other.get(..13) == id.get(..13));
        is_related && ours.has_tree() && ours.parts == theirs.parts
    };
    match (here.get(&id), here.iter().find(is_copy)) {
        (Some(ours), _) if fits(ours) => id,
        (_, Some((copy, _))) => copy.clone(),
        (None, None) => id,
        (Some(_), None) => {
            let tree = theirs.parts.values().fold(0, |sum, part| sum ^ hash(part));
            format!("{}-{tree}", first_id(&id))
        }
    }
}

/// Whether the player would see a difference.
fn add<'a>(
    transaction: &mut Transaction,
    id: &str,
    ours: &mut StoredStudy<'a>,
    theirs: StoredStudy<'a>,
) -> bool {
    let mut is_changed = false;
    if !ours.has_tree() && theirs.has_tree() {
        for (suffix, sgf) in &theirs.parts {
            transaction.put(([TREES, id, suffix].concat(), (*sgf).to_owned()));
        }
        (ours.parts, is_changed) = (theirs.parts, true);
    }
    for (stamp, (edit, operations)) in theirs.edits {
        if ours.edits.get(&stamp).is_none_or(|(known, _)| *known < edit) {
            let replaced = ours.edits.insert(stamp, (edit, operations));
            replaced.inspect(|(earlier, _)| transaction.delete(&earlier.key(id)));
            transaction.put((edit.key(id), operations.to_owned()));
            is_changed = true;
        }
    }
    if let Some(info) = theirs.info.map(|info| StudyInfo { id: id.to_owned(), ..info }) {
        let name = ours.name().to_owned();
        let merged = ours.info.get_or_insert_with(|| info.clone());
        merged.merge(&info);
        transaction.put(merged.entry());
        is_changed |= merged.name != name;
    }
    is_changed
}
