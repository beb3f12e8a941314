use serde::{Deserialize, Serialize};

use super::keys::edits_prefix;
use crate::store::entry::LONGEST_MS;

/// Names an edit, and gives its place in the order that every tab and device replays edits in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Stamp {
    /// Unix time in milliseconds, but always later than that of every edit its author had seen.
    pub time: u64,
    /// Drawn at random each time a study is opened.
    pub author: u32,
}

/// Each keystroke in a comment makes the next revision of one edit, which replaces the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct EditId {
    pub stamp: Stamp,
    pub revision: u32,
}

impl EditId {
    /// What the keys of all revisions of this edit start with.
    pub(super) fn prefix(self, study: &str) -> String {
        format!("{}{:013}-{}-", edits_prefix(study), self.stamp.time, self.stamp.author)
    }

    pub(super) fn key(self, study: &str) -> String {
        format!("{}{}", self.prefix(study), self.revision)
    }

    pub(super) fn of_key(key: &str) -> Option<Self> {
        let mut numbers = key.rsplit('/').next()?.splitn(3, '-');
        let time = numbers.next()?.parse().ok().filter(|&time| time < LONGEST_MS)?;
        let stamp = Stamp { time, author: numbers.next()?.parse().ok()? };
        Some(Self { stamp, revision: numbers.next()?.parse().ok()? })
    }
}
