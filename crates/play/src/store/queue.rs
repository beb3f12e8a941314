//! A tab's dealings with the store, one at a time.
//!
//! A change stays here until a write has worked. Every read sees it meanwhile, and every later
//! write takes it along, so full or blocked storage loses nothing while the page is open.

use std::{collections::VecDeque, pin::Pin};

use super::{
    change::{Change, Conflict, move_old_practice},
    draft::{Draft, Failure, Storage},
};
use crate::letter::Letter;

type Steps = Box<dyn for<'a> FnOnce(&'a mut Draft) -> Pin<Box<dyn Future<Output = Letter> + 'a>>>;

/// Something to do in one transaction, which ends in a letter.
pub struct Work {
    steps: Steps,
    /// For work that writes: the letter to send instead if that fails.
    failed: Option<Letter>,
}

impl Work {
    pub fn reading(steps: impl AsyncFnOnce(&mut Draft) -> Letter + 'static) -> Self {
        Self { steps: Box::new(|draft| Box::pin(steps(draft))), failed: None }
    }

    pub fn writing(
        steps: impl AsyncFnOnce(&mut Draft) -> Letter + 'static,
        failed: Letter,
    ) -> Self {
        Self { failed: Some(failed), ..Self::reading(steps) }
    }
}

/// One transaction, for the shell to run.
pub struct Job {
    changes: Vec<Change>,
    work: Option<Work>,
}

pub struct Done {
    pub(crate) wrote: bool,
    pub(crate) failure: Option<Failure>,
    pub(crate) conflict: Option<Conflict>,
    /// Whether it wrote, or tried to write, something that screens list.
    pub(crate) is_news: bool,
    pub(crate) letter: Option<Letter>,
}

impl Job {
    pub async fn run(self, storage: &dyn Storage) -> Done {
        let writes = self.work.as_ref().is_none_or(|work| work.failed.is_some());
        let is_news =
            writes && (self.work.is_some() || !self.changes.iter().all(Change::is_routine));
        let mut draft = Draft::begin(storage, writes).await;
        move_old_practice(&mut draft).await;
        let mut conflict = None;
        for change in &self.changes {
            conflict = change.apply(&mut draft).await.or(conflict).filter(|_| writes);
        }
        let (letter, failed) = match self.work {
            Some(work) => (Some((work.steps)(&mut draft).await), work.failed),
            None => (None, None),
        };
        let failure = if writes { draft.commit().await.err() } else { draft.failure() };
        let letter = failed.filter(|_| failure.is_some()).or(letter);
        Done { wrote: writes && failure.is_none(), failure, conflict, is_news, letter }
    }
}

#[derive(Default)]
pub struct Queue {
    unsaved: Vec<Change>,
    /// Whether `unsaved` is worth an attempt: it has grown, or there may be room now.
    is_due: bool,
    /// Deletions, to be tried without `unsaved`, for which they may make room.
    making_room: Vec<Change>,
    waiting: VecDeque<Work>,
    /// While a job runs: how many of `unsaved` it has.
    running: Option<usize>,
}

impl Queue {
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

    pub fn add(&mut self, work: Work) {
        self.waiting.push_back(work);
    }

    pub fn next_job(&mut self) -> Option<Job> {
        if self.running.is_some() {
            return None;
        }
        if !self.making_room.is_empty() {
            self.running = Some(0);
            return Some(Job { changes: std::mem::take(&mut self.making_room), work: None });
        }
        let is_due = std::mem::take(&mut self.is_due) && !self.unsaved.is_empty();
        let work = if is_due { None } else { Some(self.waiting.pop_front()?) };
        self.running = Some(self.unsaved.len());
        Some(Job { changes: self.unsaved.clone(), work })
    }

    /// Whether anything was changed here after the job had begun.
    pub fn finish(&mut self, done: &Done) -> bool {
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
