//! A tab's changes and reads, which go to the store one job at a time.
//!
//! A change stays here until a write has worked. Every read sees it meanwhile, and every later
//! write takes it along, so full or blocked storage loses nothing while the page is open.

use std::collections::VecDeque;

use super::{
    change::Change,
    job::{NumberedChange, StoreJob, StoreResult, StoreTask},
};

#[derive(Default)]
pub struct StoreQueue {
    /// Drawn at random, to tell this tab's changes from others'.
    pub(super) tab: u32,
    last_number: u32,
    unsaved: Vec<NumberedChange>,
    /// Whether `unsaved` is worth an attempt: it has grown, or there may be room now.
    is_due: bool,
    /// Deletions, to be tried without `unsaved`, for which they may make room.
    making_room: Vec<NumberedChange>,
    waiting: VecDeque<StoreTask>,
    running: Option<RunningJob>,
    is_migrated: bool,
}

#[derive(Clone, Copy, Default)]
struct RunningJob {
    /// How many of `unsaved` it has.
    taken: usize,
    migrates: bool,
}

impl StoreQueue {
    pub fn new(tab: u32) -> Self {
        Self { tab, ..Self::default() }
    }

    pub fn unsaved(&self) -> &[NumberedChange] {
        &self.unsaved
    }

    pub fn push(&mut self, mut change: Change) {
        // So that changes do not pile up while storage fails.
        let settled = self.running.unwrap_or_default().taken;
        if let Some(at) = self.unsaved[settled..].iter().position(|it| change.absorbs(&it.change)) {
            self.unsaved.remove(settled + at);
        }
        self.last_number += 1;
        let numbered = NumberedChange { tab: self.tab, number: self.last_number, change };
        self.making_room.extend(numbered.change.is_deletion().then(|| numbered.clone()));
        self.unsaved.push(numbered);
        self.is_due = true;
    }

    /// Takes on a change that another tab may not have stored.
    pub fn take_over(&mut self, theirs: NumberedChange) {
        let is_known = |it: &NumberedChange| it.tab == theirs.tab && it.number >= theirs.number;
        if theirs.tab != self.tab && !self.unsaved.iter().any(is_known) {
            self.unsaved.push(theirs);
            self.is_due = true;
        }
    }

    pub fn is_idle(&self) -> bool {
        self.running.is_none() && self.unsaved.is_empty() && self.waiting.is_empty()
    }

    pub fn retry(&mut self) {
        self.is_due = true;
    }

    pub fn add(&mut self, task: StoreTask) {
        self.waiting.push_back(task);
    }

    pub fn next_job(&mut self) -> Option<StoreJob> {
        if self.running.is_some() {
            return None;
        }
        if !self.making_room.is_empty() {
            self.running = Some(RunningJob::default());
            let changes = std::mem::take(&mut self.making_room);
            return Some(StoreJob { changes, task: None, migrates: false, makes_room: true });
        }
        let is_due = std::mem::take(&mut self.is_due) && !self.unsaved.is_empty();
        let task = if is_due { None } else { Some(self.waiting.pop_front()?) };
        let migrates = !self.is_migrated;
        self.running = Some(RunningJob { taken: self.unsaved.len(), migrates });
        Some(StoreJob { changes: self.unsaved.clone(), task, migrates, makes_room: false })
    }

    /// Whether anything was changed here after the job had begun.
    pub fn finish(&mut self, done: &StoreResult) -> bool {
        let RunningJob { taken, migrates } = self.running.take().unwrap_or_default();
        let has_moved_on = self.unsaved.len() > taken;
        if done.wrote {
            self.unsaved.drain(..taken);
            self.is_migrated |= migrates;
        } else if done.failure.is_some() {
            for NumberedChange { change, .. } in &mut self.unsaved {
                if let Change::Save(save) = change {
                    save.overdue = true;
                }
            }
        }
        has_moved_on
    }
}
