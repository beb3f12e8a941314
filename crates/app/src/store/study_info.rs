//! A study is two entries: its tree as SGF, which may be very large, and a card that tells of it.

use std::cmp::Reverse;

use rules::{Line, Rule};
use serde::{Deserialize, Serialize};

use super::{
    change::Change,
    entry::{Entry, LONGEST_MS, STUDIES, TREES, from_json, hash, is_id, to_json},
    transaction::Transaction,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StudyInfo {
    pub id: String,
    /// Drawn afresh whenever the tree or the rule changes.
    pub revision: u32,
    /// When it was last on screen, in Unix milliseconds.
    pub seen: u64,
    pub name: String,
    /// The start of one of its comments or labels; empty if it has none.
    pub note: String,
    pub rule: Rule,
    /// The `RULE/MOVES` of the address that began it, while the tree has that line.
    pub link: String,
    /// Likewise, of the game whose review it came from or went to.
    pub game: String,
    /// Whether the player has changed it. If not, its link is all that there is to keep.
    pub edited: bool,
    /// The place on screen, and the line that leads there.
    pub at: Vec<usize>,
    pub line: String,
}

impl StudyInfo {
    /// In characters.
    pub const LONGEST_NAME: usize = 60;

    pub(crate) fn new(rule: Rule, now: u64, random: u32) -> Self {
        let (name, note, link, game, edited, at, line) = Default::default();
        let (id, revision) = (format!("{now:013}-{random}"), random);
        Self { id, revision, seen: now, name, note, rule, link, game, edited, at, line }
    }

    pub fn read((key, raw): &Entry) -> Option<Self> {
        let card: Self = from_json(raw)?;
        let is_sound = is_id(&card.id) && *key == card.key() && card.seen < LONGEST_MS;
        is_sound.then_some(card)
    }

    /// The one seen last comes first. With them, the entries that cannot be read.
    pub(crate) async fn all(transaction: &mut Transaction) -> (Vec<Self>, Vec<Entry>) {
        let (mut cards, mut unreadable) = (Vec::new(), Vec::new());
        for entry in transaction.entries(STUDIES).await {
            match Self::read(&entry) {
                Some(card) => cards.push(card),
                None => unreadable.push(entry),
            }
        }
        cards.sort_by_key(|card| Reverse(card.seen));
        (cards, unreadable)
    }

    /// Whether it is under 棋谱, and so kept until it is deleted.
    pub fn is_listed(&self) -> bool {
        !self.name.is_empty() || !self.note.is_empty()
    }

    /// What was on screen, or the empty board if that cannot be read.
    pub fn position(&self) -> Line {
        records::read_line(&self.line).unwrap_or_default()
    }

    fn key(&self) -> String {
        [STUDIES, &self.id].concat()
    }

    pub(crate) fn tree_key(&self) -> String {
        [TREES, &self.id].concat()
    }

    pub(crate) fn entry(&self) -> Entry {
        (self.key(), to_json(self))
    }

    pub(crate) fn deletions(&self) -> [Change; 2] {
        [self.key(), self.tree_key()].map(Change::Delete)
    }

    /// With an id of its own, to stand beside a version of this study that has another tree.
    pub(super) fn as_another_version(&self, tree: &str) -> Self {
        let time = self.id.split('-').next().unwrap_or_default();
        Self {
            id: format!("{time:.13}-{}", hash(tree)),
            link: String::new(),
            game: String::new(),
            ..self.clone()
        }
    }
}
