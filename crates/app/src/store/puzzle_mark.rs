//! What is noted of a puzzle: an entry whose key holds the puzzle's position. That outlasts any
//! list of puzzles.

use super::{entry::Entry, transaction::Transaction};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleMark {
    Solved,
    /// It is in 我的漏着, to be won by fours.
    Missed,
    /// It is there with another task, which the value names.
    Exercise,
    /// The value is the Unix time at which it comes back.
    Failed,
    /// Taken out of 我的漏着, so that neither a review nor a restore brings it back.
    Removed,
}

impl PuzzleMark {
    fn prefix(self) -> &'static str {
        match self {
            Self::Solved => "solved/",
            Self::Missed => "missed/",
            Self::Exercise => "exercise/",
            Self::Failed => "failed/",
            Self::Removed => "removed/",
        }
    }

    /// `position` is `RULE/MOVES`.
    pub fn key(self, position: &str) -> String {
        [self.prefix(), position].concat()
    }

    pub fn entry(self, position: &str) -> Entry {
        (self.key(position), String::new())
    }

    /// The mark and the position, if `key` is that of one.
    pub(super) fn read(key: &str) -> Option<(Self, String)> {
        [Self::Solved, Self::Missed, Self::Exercise, Self::Failed, Self::Removed]
            .into_iter()
            .find_map(|mark| Some((mark, key.strip_prefix(mark.prefix())?.to_owned())))
    }

    /// The positions that have it, in order.
    pub async fn positions(self, transaction: &mut Transaction) -> Vec<String> {
        let keys = transaction.keys(self.prefix()).await;

        keys.iter().filter_map(|key| Some(Self::read(key)?.1)).collect()
    }

    /// The same, each with its value.
    pub async fn values(self, transaction: &mut Transaction) -> Vec<(String, String)> {
        let entries = transaction.entries(self.prefix()).await;

        entries.into_iter().filter_map(|(key, value)| Some((Self::read(&key)?.1, value))).collect()
    }
}
