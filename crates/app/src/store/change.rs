//! The changes that a tab makes to the store, when another tab may have come first.

use serde::{Deserialize, Serialize};

use super::{
    entry::{Entry, Head, LATEST, Unreadable, set_aside},
    game_records::add_to_records,
    migration::{misplaced_practice, read_game},
    transaction::Transaction,
};
use crate::matches::{Match, Slot};

/// Applying one twice does no more than applying it once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Change {
    Save(Box<Save>),
    /// Puts an unfinished game under 棋谱.
    Shelve(Box<Match>),
    Put(Entry),
    Delete(String),
    /// Every key with this prefix.
    Clear(String),
    /// Moves a damaged entry under `unreadable/`.
    Aside(Entry),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Save {
    pub(super) game: Match,
    /// The revisions that it may replace.
    pub(super) follows: Vec<u32>,
    /// Storage has refused it, so the player may have played on for long.
    pub(super) overdue: bool,
}

/// Why a match did not take its slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conflict {
    /// Another tab has saved there since this one looked.
    Behind,
    /// A later release's match is there.
    Newer,
}

impl Change {
    /// A match's latest move, which changes nothing that any screen lists.
    pub(super) fn is_routine(&self) -> bool {
        matches!(self, Self::Save(save) if !save.game.is_over())
    }

    /// The additions to the format that it uses.
    pub(super) fn needs(&self) -> &[String] {
        match self {
            Self::Save(save) => &save.game.needs,
            Self::Shelve(game) => &game.needs,
            _ => &[],
        }
    }

    pub(super) async fn apply(&self, transaction: &mut Transaction) -> Option<Conflict> {
        match self {
            Self::Save(save) => return save.apply(transaction).await,
            Self::Shelve(game) => add_to_records(transaction, game, false).await,
            Self::Put(entry) => transaction.put(entry.clone()),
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
        None
    }
}

impl Save {
    async fn apply(&self, transaction: &mut Transaction) -> Option<Conflict> {
        let (game, key) = (&self.game, self.game.slot().key());
        let (mut conflict, mut other) = (None, None);
        if let Some(raw) = transaction.get(key).await.filter(|raw| !self.may_replace(raw)) {
            match read_game(&raw) {
                Ok(stored) => (conflict, other) = (Some(Conflict::Behind), Some(stored)),
                Err(Unreadable::Newer) => conflict = Some(Conflict::Newer),
                Err(Unreadable::Damaged) => transaction.put(set_aside(key, &raw)),
            }
        }
        if conflict.is_none() {
            take_slot(transaction, game);
        }
        // One move in a tab that missed the others' moves is a slip; the tab catches up instead.
        let elsewhere = other.filter(|other| other.id == game.id);
        let is_kept = match &elsewhere {
            Some(other) if !self.overdue || (other.includes(game) && !other.is_over()) => false,
            _ => game.is_over() || (self.overdue && conflict.is_some() && game.is_under_way()),
        };
        if is_kept {
            count(transaction, game).await;
            add_to_records(transaction, game, elsewhere.is_some_and(|other| !other.is_over()))
                .await;
        }
        conflict
    }

    /// Told without replaying the stored moves, which would slow every move of a long game.
    fn may_replace(&self, raw: &str) -> bool {
        let revision = Head::of(raw).ok().and_then(|head| head.revision);
        revision.is_some_and(|it| it == self.game.revision || self.follows.contains(&it))
    }
}

fn take_slot(transaction: &mut Transaction, game: &Match) {
    transaction.put((game.slot().key().to_owned(), game.write()));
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

/// Gives version 1's practice its own slot. A tab of that release may write one at any time.
pub async fn move_old_practice(transaction: &mut Transaction) {
    let current = transaction.get(Slot::Game.key()).await;
    let Some(practice) = current.as_deref().and_then(misplaced_practice) else { return };
    transaction.delete(Slot::Game.key());
    let replaced = transaction.get(Slot::Practice.key()).await.map(|raw| read_game(&raw));
    let is_free = !matches!(replaced, Some(Err(_)));
    if is_free {
        take_slot(transaction, &practice);
    }
    if let Some(Ok(replaced)) = replaced
        && replaced.is_under_way()
        && !practice.includes(&replaced)
    {
        add_to_records(transaction, &replaced, replaced.id == practice.id).await;
    }
    if practice.is_over() || !is_free {
        add_to_records(transaction, &practice, false).await;
    }
}
