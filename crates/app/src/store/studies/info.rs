use std::cmp::Reverse;

use rules::{Line, Rule};
use serde::{Deserialize, Serialize};

use super::keys::{INFOS, TREES, info_key, study_of, tree_key};
use crate::store::{
    entry::{Entry, LONGEST_MS, from_json, is_id, to_json},
    transaction::Transaction,
};

/// What a list shows of a study, and what it is found by. Times are Unix milliseconds.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct StudyInfo {
    pub id: String,
    pub name: String,
    /// 0 if the player has never given it a name.
    pub renamed: u64,
    /// When it was last edited. The next three are as they were then.
    pub changed: u64,
    /// The start of one of its notes, to stand in for a name.
    pub note: String,
    /// The rule that it is shown under, also if its tree names none.
    pub rule: Rule,
    /// The `RULE/MOVES` of the addresses and games that lead to it.
    pub links: Vec<String>,
    /// When it was last on screen, and the position that it showed.
    pub seen: u64,
    pub line: String,
}

impl StudyInfo {
    /// In characters.
    pub const LONGEST_NAME: usize = 60;

    pub(crate) fn new(rule: Rule, now: u64, random: u32) -> Self {
        Self { id: format!("{now:013}-{random}"), rule, changed: now, seen: now, ..Self::default() }
    }

    /// For a tree whose summary is lost. Its id begins with the time at which it was made.
    pub(super) fn stand_in(id: &str) -> Self {
        let time = id.get(..13).and_then(|time| time.parse().ok()).unwrap_or(0);
        Self { id: id.to_owned(), changed: time, seen: time, ..Self::default() }
    }

    /// `None` if it is damaged.
    pub(crate) fn read((key, raw): &Entry) -> Option<Self> {
        from_json(raw).filter(|info: &Self| {
            let latest = info.renamed.max(info.changed).max(info.seen);
            is_id(&info.id) && *key == info_key(&info.id) && latest < LONGEST_MS
        })
    }

    /// Every study, the one edited last first, and the summaries that are damaged.
    pub(crate) async fn all(transaction: &mut Transaction) -> (Vec<Self>, Vec<Entry>) {
        let (mut infos, mut damaged) = (Vec::new(), Vec::new());
        for entry in transaction.entries(INFOS).await {
            match Self::read(&entry) {
                Some(info) => infos.push(info),
                None => damaged.push(entry),
            }
        }
        for id in transaction.keys(TREES).await.iter().filter_map(|key| study_of(key)) {
            if is_id(id) && infos.iter().all(|info| info.id != id) {
                infos.push(Self::stand_in(id));
            }
        }
        infos.sort_by_key(|info| Reverse(info.changed));
        (infos, damaged)
    }

    /// `None` if there is no such study.
    pub(crate) async fn find(transaction: &mut Transaction, id: &str) -> Option<Self> {
        let stored = transaction.get(&info_key(id)).await;
        match stored.map(|raw| Self::read(&(info_key(id), raw))) {
            Some(Some(info)) => Some(info),
            Some(None) => Some(Self::stand_in(id)),
            None => transaction.get(&tree_key(id)).await.map(|_| Self::stand_in(id)),
        }
    }

    /// What was on screen, or the empty board if that cannot be read.
    pub fn position(&self) -> Line {
        records::read_line(&self.line).unwrap_or_default()
    }

    pub(crate) fn rename(&mut self, name: &str, now: u64) {
        // Later than the last name, even if the clock was set back.
        (self.name, self.renamed) = (name.to_owned(), now.max(self.renamed + 1));
    }

    /// Takes from `other` whatever is newer there, so that an old copy undoes nothing.
    pub(crate) fn merge(&mut self, other: &Self) {
        if (other.renamed, &other.name) > (self.renamed, &self.name) {
            (self.renamed, self.name) = (other.renamed, other.name.clone());
        }
        if other.changed >= self.changed {
            (self.changed, self.note, self.rule) = (other.changed, other.note.clone(), other.rule);
            self.links.clone_from(&other.links);
        }
        if other.seen >= self.seen {
            (self.seen, self.line) = (other.seen, other.line.clone());
        }
    }

    pub(in crate::store) fn entry(&self) -> Entry {
        (info_key(&self.id), to_json(self))
    }
}
