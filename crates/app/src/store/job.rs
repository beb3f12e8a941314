//! One transaction: the changes that are waiting, and then perhaps a task.

use std::pin::Pin;

use serde::{Deserialize, Serialize};

use super::{
    change::Change,
    entry::{APPLIED, from_json, to_json},
    migration::migrate_database,
    transaction::{Database, StoreError, Transaction},
};
use crate::envelope::Envelope;

/// How many tabs `applied` remembers. What a tab leaves unsaved is taken over by the next to open.
const REMEMBERED_TABS: usize = 50;

type Steps =
    Box<dyn for<'a> FnOnce(&'a mut Transaction) -> Pin<Box<dyn Future<Output = Envelope> + 'a>>>;

/// Something to do in one transaction, which ends in an envelope.
pub struct StoreTask {
    steps: Steps,
    /// For a task that writes: the envelope to send instead if that fails.
    failed: Option<Envelope>,
}

impl StoreTask {
    pub fn reading(steps: impl AsyncFnOnce(&mut Transaction) -> Envelope + 'static) -> Self {
        Self { steps: Box::new(|transaction| Box::pin(steps(transaction))), failed: None }
    }

    pub fn writing(
        steps: impl AsyncFnOnce(&mut Transaction) -> Envelope + 'static,
        failed: Envelope,
    ) -> Self {
        Self { failed: Some(failed), ..Self::reading(steps) }
    }
}

/// A closing tab cannot know whether its last transaction went through, so another tab may be
/// handed a change that is stored already. By its number, each is applied only once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NumberedChange {
    /// The tab that made it.
    pub tab: u32,
    pub number: u32,
    pub change: Change,
}

/// For the shell to run.
pub struct StoreJob {
    pub(super) changes: Vec<NumberedChange>,
    pub(super) task: Option<StoreTask>,
    /// Whether the entries may still be those of an earlier version.
    pub(super) migrates: bool,
    /// It only deletes, which a full disk may allow. Its changes are applied again later, in turn.
    pub(super) makes_room: bool,
}

pub struct StoreResult {
    pub(crate) wrote: bool,
    pub(crate) failure: Option<StoreError>,
    /// A match was not saved, because another tab had saved one since this tab looked.
    pub(crate) is_behind: bool,
    /// Whether it wrote, or tried to write, something that screens list.
    pub(crate) is_news: bool,
    /// Whether it wrote something that the player would miss.
    pub(crate) is_worth_keeping: bool,
    pub(crate) envelope: Option<Envelope>,
}

impl StoreJob {
    pub async fn run(self, database: &dyn Database) -> StoreResult {
        let task_writes = self.task.as_ref().is_some_and(|task| task.failed.is_some());
        let has = |is: fn(&Change) -> bool| {
            task_writes || (self.task.is_none() && self.changes.iter().any(|it| is(&it.change)))
        };
        let (is_news, is_worth_keeping) =
            (has(|it| !it.is_routine()), has(Change::is_worth_keeping));
        let writes = self.task.is_none() || task_writes || self.migrates;

        let mut transaction = Transaction::begin(database, writes).await;
        if self.migrates {
            migrate_database(&mut transaction).await;
        }
        let is_behind = !self.apply_changes(&mut transaction).await && writes;
        let (envelope, failed) = match self.task {
            Some(task) => (Some((task.steps)(&mut transaction).await), task.failed),
            None => (None, None),
        };
        let failure = if writes { transaction.commit().await.err() } else { transaction.failure() };
        let wrote = writes && failure.is_none();
        StoreResult {
            wrote,
            failure,
            is_behind,
            is_news,
            is_worth_keeping: is_worth_keeping && wrote,
            envelope: failed.filter(|_| failure.is_some()).or(envelope),
        }
    }

    /// False if this tab is behind another.
    async fn apply_changes(&self, transaction: &mut Transaction) -> bool {
        if self.changes.is_empty() {
            return true;
        }
        let stored = transaction.get(APPLIED).await;
        let mut applied: Vec<(u32, u32)> = stored.and_then(|it| from_json(&it)).unwrap_or_default();
        let mut is_current = true;
        for &NumberedChange { tab, number, ref change } in &self.changes {
            if !applied.iter().any(|&(other, last)| other == tab && last >= number) {
                is_current &= change.apply(transaction).await;
                applied.retain(|&(other, _)| other != tab);
                applied.insert(0, (tab, number));
            }
        }
        if !self.makes_room {
            applied.truncate(REMEMBERED_TABS);
            transaction.put((APPLIED.to_owned(), to_json(&applied)));
        }
        is_current
    }
}
