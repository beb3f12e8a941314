//! A tab's dealings with the store, one at a time.
//!
//! A change stays here until a write has worked. Every read sees it meanwhile, and every later
//! write takes it along, so full or blocked storage loses nothing while the page is open.

use std::{collections::VecDeque, pin::Pin};

use super::{
    change::{Change, Conflict, move_old_practice},
    transaction::{Database, StoreError, Transaction},
};
use crate::envelope::Envelope;

type Steps =
    Box<dyn for<'a> FnOnce(&'a mut Transaction) -> Pin<Box<dyn Future<Output = Envelope> + 'a>>>;

/// Something to do in one transaction, which ends in an envelope.
pub struct StoreTask {
    steps: Steps,
    /// For work that writes: the envelope to send instead if that fails.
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

/// One transaction, for the shell to run.
pub struct StoreJob {
    changes: Vec<Change>,
    work: Option<StoreTask>,
}

pub struct StoreResult {
    pub(crate) wrote: bool,
    pub(crate) failure: Option<StoreError>,
    pub(crate) conflict: Option<Conflict>,
    /// Whether it wrote, or tried to write, something that screens list.
    pub(crate) is_news: bool,
    pub(crate) envelope: Option<Envelope>,
}

impl StoreJob {
    pub async fn run(self, storage: &dyn Database) -> StoreResult {
        let writes = self.work.as_ref().is_none_or(|work| work.failed.is_some());
        let is_news =
            writes && (self.work.is_some() || !self.changes.iter().all(Change::is_routine));
        let mut transaction = Transaction::begin(storage, writes).await;
        move_old_practice(&mut transaction).await;
        let mut conflict = None;
        for change in &self.changes {
            conflict = change.apply(&mut transaction).await.or(conflict).filter(|_| writes);
        }
        let (envelope, failed) = match self.work {
            Some(work) => (Some((work.steps)(&mut transaction).await), work.failed),
            None => (None, None),
        };
        let failure = if writes { transaction.commit().await.err() } else { transaction.failure() };
        let envelope = failed.filter(|_| failure.is_some()).or(envelope);
        StoreResult { wrote: writes && failure.is_none(), failure, conflict, is_news, envelope }
    }
}

#[derive(Default)]
pub struct StoreQueue {
    unsaved: Vec<Change>,
    /// Whether `unsaved` is worth an attempt: it has grown, or there may be room now.
    is_due: bool,
    /// Deletions, to be tried without `unsaved`, for which they may make room.
    making_room: Vec<Change>,
    waiting: VecDeque<StoreTask>,
    /// While a job runs: how many of `unsaved` it has.
    running: Option<usize>,
}

impl StoreQueue {
    pub fn unsaved(&self) -> &[Change] {
        &self.unsaved
    }

    pub fn push(&mut self, mut change: Change) {
        let settled = self.running.unwrap_or(0);
        match &mut change {
            // A match's earlier moves are in its later ones.
            Change::Save(save) => {
                let precedes = |earlier: &Change| {
                    matches!(earlier, Change::Save(it) if save.follows.contains(&it.game.revision))
                        && earlier.is_routine()
                };
                if let Some(at) = self.unsaved[settled..].iter().position(precedes)
                    && let Change::Save(earlier) = self.unsaved.remove(settled + at)
                {
                    save.follows.extend(earlier.follows);
                    save.overdue |= earlier.overdue;
                }
            }
            // A study is put again at every change, and must not pile up while storage fails.
            Change::Put((key, _)) => {
                let is_earlier = |it: &Change| matches!(it, Change::Put(it) if it.0 == *key);
                if let Some(at) = self.unsaved[settled..].iter().position(is_earlier) {
                    self.unsaved.remove(settled + at);
                }
            }
            Change::Delete(_) | Change::Clear(_) if !self.unsaved.is_empty() => {
                self.making_room.push(change.clone());
            }
            _ => {}
        }
        self.unsaved.push(change);
        self.is_due = true;
    }

    pub fn retry(&mut self) {
        self.is_due = true;
    }

    pub fn add(&mut self, work: StoreTask) {
        self.waiting.push_back(work);
    }

    pub fn next_job(&mut self) -> Option<StoreJob> {
        if self.running.is_some() {
            return None;
        }
        if !self.making_room.is_empty() {
            self.running = Some(0);
            return Some(StoreJob { changes: std::mem::take(&mut self.making_room), work: None });
        }
        let is_due = std::mem::take(&mut self.is_due) && !self.unsaved.is_empty();
        let work = if is_due { None } else { Some(self.waiting.pop_front()?) };
        self.running = Some(self.unsaved.len());
        Some(StoreJob { changes: self.unsaved.clone(), work })
    }

    /// Whether anything was changed here after the job had begun.
    pub fn finish(&mut self, done: &StoreResult) -> bool {
        let taken = self.running.take().unwrap_or(0);
        let has_moved_on = self.unsaved.len() > taken;
        if done.wrote {
            self.unsaved.drain(..taken);
        } else if done.failure.is_some() {
            for change in &mut self.unsaved {
                if let Change::Save(save) = change {
                    save.overdue = true;
                }
            }
        }
        has_moved_on
    }
}
