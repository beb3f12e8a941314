//! What is noted of a puzzle: an entry whose key holds the puzzle's position. That outlasts any
//! list of puzzles.

use super::{entry::Entry, transaction::Transaction};

/// Earlier releases take a rule that they do not know for damage, so the keys of exactly five
/// start with the rule, where those releases do not look.
pub(super) const STANDARD: &str = "standard/";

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
        match position.strip_prefix(STANDARD) {
            Some(moves) => [STANDARD, self.prefix(), moves].concat(),
            None => [self.prefix(), position].concat(),
        }
    }

    pub fn entry(self, position: &str) -> Entry {
        (self.key(position), String::new())
    }

    /// The mark and the position, if `key` is that of one.
    pub(super) fn read(key: &str) -> Option<(Self, String)> {
        let (rule, rest) = key.strip_prefix(STANDARD).map_or(("", key), |rest| (STANDARD, rest));
        [Self::Solved, Self::Missed, Self::Exercise, Self::Failed, Self::Removed]
            .into_iter()
            .find_map(|mark| Some((mark, [rule, rest.strip_prefix(mark.prefix())?].concat())))
    }

    /// The positions that have it, in order, since `standard` is the last of the rules' names.
    pub async fn positions(self, transaction: &mut Transaction) -> Vec<String> {
        let mut keys = transaction.keys(self.prefix()).await;
        keys.extend(transaction.keys(&self.key(STANDARD)).await);
        keys.iter().filter_map(|key| Some(Self::read(key)?.1)).collect()
    }

    /// The same, each with its value.
    pub async fn values(self, transaction: &mut Transaction) -> Vec<(String, String)> {
        let mut entries = transaction.entries(self.prefix()).await;
        entries.extend(transaction.entries(&self.key(STANDARD)).await);
        entries.into_iter().filter_map(|(key, value)| Some((Self::read(&key)?.1, value))).collect()
    }
}
