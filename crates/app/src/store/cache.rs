//! What this tab knows of the store, and its way to change it.

use super::{
    change::{Change, Save},
    entry::{LATEST, RESULTS, set_aside},
    job::{StoreJob, StoreResult},
    local::LocalStore,
    migration::migrate_local_storage,
    practice_status::PracticeStatus,
    queue::StoreQueue,
    rating::StoredRating,
    results::Tally,
    score::{RunningScore, SCORE},
    snapshot::Snapshot,
    studies::{StudyChange, StudyInfo, edits_prefix, info_key, parts_prefix, tree_key},
    web_storage::WebStorage,
};
use crate::matches::{AdaptiveRating, Aids, Match, Slot};

pub struct Store {
    pub(crate) queue: StoreQueue,
    pub(crate) local: LocalStore,
    /// Whether localStorage holds a copy of the unsaved changes.
    is_stashed: bool,
    /// Whether the latest attempt to store the unsaved changes failed.
    has_failed: bool,
    /// The studies whose large trees are being stored, each with the parts that are left.
    trees: Vec<(String, Box<dyn Iterator<Item = StudyChange>>)>,
    /// At most one for each slot.
    games: Vec<Match>,
    latest: Slot,
    tally: Tally,
    score: RunningScore,
    rating: StoredRating,
    pub(crate) practice: PracticeStatus,
}

impl Store {
    pub(crate) fn new(local: Box<dyn WebStorage>, tab: u32) -> Self {
        let left_unsaved = migrate_local_storage(&*local);
        let mut store = Self {
            queue: StoreQueue::new(tab),
            local: LocalStore(local),
            is_stashed: false,
            has_failed: false,
            trees: Vec::new(),
            games: Vec::new(),
            latest: Slot::Game,
            tally: Tally::default(),
            score: RunningScore::default(),
            rating: StoredRating::default(),
            practice: PracticeStatus::default(),
        };
        left_unsaved.into_iter().for_each(|change| store.change(change));
        store.stash();
        store
    }

    /// The match in `slot`, finished or not.
    pub fn game(&self, slot: Slot) -> Option<&Match> {
        self.games.iter().find(|game| game.slot() == slot)
    }

    pub fn under_way(&self, slot: Slot) -> Option<&Match> {
        self.game(slot).filter(|game| game.is_under_way())
    }

    /// The match that was played last, of either kind.
    pub fn latest(&self) -> Option<&Match> {
        self.game(self.latest).or(self.games.first())
    }

    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    pub fn score(&self) -> &RunningScore {
        &self.score
    }

    pub fn rating(&self) -> AdaptiveRating {
        self.rating.rating
    }

    /// `now` is Unix time in milliseconds.
    pub(crate) fn save_rating(&mut self, rating: AdaptiveRating, now: u64) {
        // Later than the last one, even if the clock was set back.
        let time = now.max(self.rating.time + 1);
        let (earlier, _) =
            std::mem::replace(&mut self.rating, StoredRating { time, rating }).entry();
        self.change(Change::Put(self.rating.entry()));
        self.change(Change::Delete(earlier));
    }

    /// Tells 自适应 how a game against it has ended. A win with help says nothing.
    pub(crate) fn adapt(&mut self, game: &Match, won: bool, now: u64) {
        if game.adaptive && game.counts() && (!won || game.aids == Some(Aids::default())) {
            self.save_rating(self.rating().after(won), now);
        }
    }

    /// A new game is about to replace the one under way. If that was as good as lost against
    /// 自适应, it counts as a loss for the rating.
    pub(crate) fn leave_game(&mut self, now: u64) {
        if let Some(left) = self.under_way(Slot::Game).filter(|game| game.is_lost).cloned() {
            self.adapt(&left, false, now);
        }
    }

    pub(crate) fn change(&mut self, change: Change) {
        self.queue.push(change);
        if self.is_stashed {
            self.stash();
        }
    }

    pub(crate) fn save(&mut self, game: Match) {
        let replaced =
            self.game(game.slot()).filter(|it| it.id != game.id && it.is_worth_keeping());
        if let Some(replaced) = replaced.cloned() {
            self.change(Change::KeepUnfinished(Box::new(replaced)));
        }
        let follows = self.game(game.slot()).map(|it| it.revision).into_iter().collect();
        // The result shows at once, not only when it has been read back.
        game.result_key().inspect(|key| self.tally.count(key));
        if let Some(score) = self.score.after(&game) {
            self.score = score;
        }
        self.latest = game.slot();
        self.hold(game.clone());
        self.change(Change::Save(Save { game: Box::new(game), follows, overdue: false }));
    }

    fn hold(&mut self, game: Match) {
        self.games.retain(|other| other.slot() != game.slot());
        self.games.push(game);
    }

    /// 继续上一局: makes the game the latest again, rather than practice.
    pub(crate) fn return_to_game(&mut self) {
        if std::mem::replace(&mut self.latest, Slot::Game) == Slot::Practice {
            self.change(Change::Delete(LATEST.to_owned()));
        }
    }

    pub(crate) fn clear_tally(&mut self) {
        self.tally = Tally::default();
        self.change(Change::Clear(RESULTS.to_owned()));
        self.clear_score();
    }

    pub(crate) fn clear_score(&mut self) {
        self.score = RunningScore::default();
        self.change(Change::Delete(SCORE.to_owned()));
    }

    /// `sgf` is its tree, in parts. If there are several, each is made only when the one before is
    /// stored, so that a library neither holds up the page nor fills its memory.
    pub(crate) fn create_study(
        &mut self,
        info: StudyInfo,
        sgf: impl Iterator<Item = String> + 'static,
    ) {
        let (id, study) = (info.id.clone(), info.id.clone());
        self.change(Change::Study(StudyChange::Create(info)));
        let part = move |(index, sgf)| StudyChange::Part { study: study.clone(), index, sgf };
        let mut parts = sgf.enumerate().map(part).peekable();
        let first = parts.next();
        match parts.peek() {
            None => first.into_iter().for_each(|part| self.change(Change::Study(part))),
            Some(_) => self.trees.push((id, Box::new(parts.chain(first)))),
        }
    }

    pub(crate) fn delete_study(&mut self, id: &str) {
        self.trees.retain(|(other, _)| other != id);
        let keys = [info_key(id), tree_key(id)].map(Change::Delete);
        let prefixes = [parts_prefix(id), edits_prefix(id)].map(Change::Clear);
        keys.into_iter().chain(prefixes).for_each(|change| self.change(change));
    }

    /// Whether closing the page now would leave a study without its tree.
    pub fn is_storing_tree(&self) -> bool {
        !self.trees.is_empty()
    }

    pub(crate) fn has_unsaved_study(&self, id: &str) -> bool {
        let mut changes = self.queue.unsaved().iter().map(|it| &it.change);
        changes.any(|change| matches!(change, Change::Study(it) if it.study() == id))
            || self.trees.iter().any(|(other, _)| other == id)
    }

    pub(super) fn has_unsaved_entry(&self, prefix: &str) -> bool {
        let mut changes = self.queue.unsaved().iter().map(|it| &it.change);
        changes.any(|change| matches!(change, Change::Put((key, _)) if key.starts_with(prefix)))
    }

    pub(crate) fn has_failed(&self) -> bool {
        self.has_failed
    }

    pub(crate) fn next_job(&mut self) -> Option<StoreJob> {
        if self.queue.is_idle()
            && let Some((_, parts)) = self.trees.first_mut()
        {
            let part = parts.next();
            if !matches!(part, Some(StudyChange::Part { index: 1.., .. })) {
                drop(self.trees.remove(0));
            }
            part.into_iter().for_each(|part| self.change(Change::Study(part)));
        }
        self.queue.next_job()
    }

    /// Puts what is unsaved where other tabs will find it. Whether that worked.
    pub(crate) fn stash(&mut self) -> bool {
        self.is_stashed = !self.queue.unsaved().is_empty();
        self.local.keep_unsaved(self.queue.tab, self.queue.unsaved())
    }

    /// Takes on what other tabs left unsaved when they were hidden or closed.
    pub(crate) fn take_over_unsaved(&mut self) {
        for (key, changes) in self.local.others_unsaved(self.queue.tab) {
            match changes {
                Ok(changes) => changes.into_iter().for_each(|it| self.queue.take_over(it)),
                Err(raw) => self.queue.push(Change::Put(set_aside("unsaved", &raw))),
            }
            if self.stash() {
                self.local.0.remove(&key);
            }
        }
    }

    /// Whether anything was changed here after the job had begun.
    pub(crate) fn finish(&mut self, done: &StoreResult) -> bool {
        let has_moved_on = self.queue.finish(done);
        self.has_failed = done.failure.is_some() || (self.has_failed && !done.wrote);
        if self.is_stashed || done.failure.is_some() {
            self.stash();
        }
        has_moved_on
    }

    /// A slot that it has nothing for keeps this tab's match, which can then be played on.
    pub(crate) fn take(&mut self, snapshot: Snapshot) {
        snapshot.games.into_iter().for_each(|game| self.hold(game));
        self.practice = snapshot.practice;
        if snapshot.is_whole || snapshot.rating.time > self.rating.time {
            self.rating = snapshot.rating;
        }
        if snapshot.is_whole || self.tally.is_empty() {
            (self.latest, self.tally, self.score) =
                (snapshot.latest, snapshot.tally, snapshot.score);
        }
    }
}
