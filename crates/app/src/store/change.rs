//! The changes that a tab makes to the store, when another tab may have come first.

use serde::{Deserialize, Serialize};

use super::{
    entry::{Entry, LATEST, set_aside},
    game_records::add_to_records,
    score::RunningScore,
    stored_game::{self, read_game, revision_of, write_game},
    studies::StudyChange,
    transaction::Transaction,
};
use crate::matches::{Match, Slot};

/// Changes that could not be stored are kept as JSON, so this is a format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Change {
    Save(Save),
    /// Puts an unfinished game under 棋谱.
    #[serde(rename = "shelve")]
    KeepUnfinished(#[serde(with = "stored_game")] Box<Match>),
    Put(Entry),
    Delete(String),
    /// Every key with this prefix.
    Clear(String),
    /// Moves a damaged entry under `unreadable/`.
    Aside(Entry),
    Study(StudyChange),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Save {
    #[serde(with = "stored_game")]
    pub(super) game: Box<Match>,
    /// The revisions that it may replace.
    pub(super) follows: Vec<u32>,
    /// Storage has refused it, so the player may have played on for long.
    pub(super) overdue: bool,
}

impl Change {
    /// Whether it changes nothing that any screen lists, as a move in mid-game does not.
    pub(super) fn is_routine(&self) -> bool {
        match self {
            Self::Save(save) => !save.game.is_over(),
            Self::Study(StudyChange::Part { index, .. }) => *index > 0,
            _ => false,
        }
    }

    /// Whether it stores something that the player would miss.
    pub(super) fn is_worth_keeping(&self) -> bool {
        !self.is_routine() && !self.is_deletion() && !matches!(self, Self::Aside(_))
    }

    pub(super) fn is_deletion(&self) -> bool {
        matches!(self, Self::Delete(_) | Self::Clear(_))
    }

    /// Whether this makes `earlier` needless. If so, it takes on what it needs of it.
    pub(super) fn absorbs(&mut self, earlier: &Self) -> bool {
        match (self, earlier) {
            // A match's earlier moves are in its later ones.
            (Self::Save(save), Self::Save(other))
                if earlier.is_routine() && save.follows.contains(&other.game.revision) =>
            {
                save.follows.extend(&other.follows);
                save.overdue |= other.overdue;
                true
            }
            (Self::Put(entry), Self::Put(other)) => entry.0 == other.0,
            (Self::Study(change), Self::Study(other)) => change.absorbs(other),
            _ => false,
        }
    }

    /// False if another tab had saved a match in the same slot, so that this tab is behind.
    pub(super) async fn apply(&self, transaction: &mut Transaction) -> bool {
        match self {
            Self::Save(save) => return save.apply(transaction).await,
            Self::KeepUnfinished(game) => add_to_records(transaction, game, false).await,
            Self::Put(entry) => transaction.put(entry.clone()),
            Self::Study(change) => change.apply(transaction).await,
            Self::Delete(key) => transaction.delete(key),
            Self::Clear(prefix) => {
                transaction.keys(prefix).await.iter().for_each(|it| transaction.delete(it))
            }
            // Something sound may have been stored under the key since it was read.
            Self::Aside((key, raw)) => {
                if transaction.get(key).await.as_ref() == Some(raw) {
                    transaction.put(set_aside(key, raw));
                    transaction.delete(key);
                }
            }
        }
        true
    }
}

impl Save {
    async fn apply(&self, transaction: &mut Transaction) -> bool {
        let (game, key) = (&*self.game, self.game.slot().key());
        let mut other = None;
        if let Some(raw) = transaction.get(key).await.filter(|raw| !self.may_replace(raw)) {
            other = read_game(&raw);
            if other.is_none() {
                transaction.put(set_aside(key, &raw));
            }
        }
        let is_behind = other.is_some();
        if !is_behind {
            take_slot(transaction, game);
        }
        // One move in a tab that missed the others' moves is a slip; the tab catches up instead.
        let elsewhere = other.filter(|other| other.id == game.id);
        let is_kept = match &elsewhere {
            Some(other) if !self.overdue || (other.includes(game) && !other.is_over()) => false,
            _ => game.is_over() || (self.overdue && is_behind && game.is_under_way()),
        };
        if is_kept {
            count(transaction, game).await;
            RunningScore::count(transaction, game).await;
            add_to_records(transaction, game, elsewhere.is_some_and(|other| !other.is_over()))
                .await;
        }
        !is_behind
    }

    fn may_replace(&self, raw: &str) -> bool {
        revision_of(raw).is_some_and(|it| it == self.game.revision || self.follows.contains(&it))
    }
}

fn take_slot(transaction: &mut Transaction, game: &Match) {
    transaction.put((game.slot().key().to_owned(), write_game(game)));
    match game.slot() {
        Slot::Game => transaction.delete(LATEST),
        Slot::Practice => transaction.put((LATEST.to_owned(), String::new())),
    }
}

/// A game counts once, also if it has ended otherwise on another device.
async fn count(transaction: &mut Transaction, game: &Match) {
    let Some(key) = game.result_key() else { return };
    for prefix in game.opponent().prefixes() {
        if transaction.get(&(prefix + &game.id)).await.is_some() {
            return;
        }
    }
    transaction.put((key, String::new()));
}
