//! Reviews the player's recent games in the background, one after another.

use review::Review;

use super::{
    saved_lessons::{RecentGame, save_lessons},
    workers::{ReviewWorkers, WorkerAnswer},
};
use crate::runtime::{Cx, ScreenEvent};

#[derive(Default)]
pub struct RecentReviews {
    /// The newest first.
    pub games: Vec<RecentGame>,
    /// With the id of its game. A finished one stays until its lessons have been read back.
    current: Option<(String, Review)>,
    workers: ReviewWorkers,
}

impl RecentReviews {
    pub fn reviewed(&self) -> usize {
        self.games.iter().filter(|game| game.mistakes.is_some()).count()
    }

    /// Takes the games as they are stored, and starts on the next that has no review.
    pub(crate) fn take<M: From<WorkerAnswer> + 'static>(
        &mut self,
        games: Vec<RecentGame>,
        cx: &mut Cx<M>,
    ) {
        let mut waiting = games.iter().filter(|it| it.mistakes.is_none()).map(|it| &it.match_);
        let next = waiting.clone().next();
        self.current.take_if(|(id, _)| !waiting.any(|it| it.id == *id));
        if self.current.is_none() {
            self.workers.stop(cx);
            self.current = next.map(|it| (it.id.clone(), Review::new(it.game.clone(), None)));
            if let Some((_, review)) = &self.current {
                self.workers = ReviewWorkers::start(review, cx);
            }
        }
        self.games = games;
    }

    /// Whether that finished a review, so that the games are to be read again.
    pub(crate) fn collect<M: From<WorkerAnswer> + 'static>(
        &mut self,
        found: WorkerAnswer,
        cx: &mut Cx<M>,
    ) -> bool {
        let Some((id, review)) = &mut self.current else { return false };
        let is_finished = self.workers.collect(found, review, cx);
        if let Some(game) = self.games.iter().find(|game| is_finished && game.match_.id == *id) {
            save_lessons(review, &game.match_, cx.usual_level(), &mut cx.store);
        }
        is_finished
    }

    pub(crate) fn on_event<M: From<WorkerAnswer> + 'static>(
        &mut self,
        event: ScreenEvent,
        cx: &mut Cx<M>,
    ) {
        match (event, &self.current) {
            (ScreenEvent::StatusChanged, Some((_, review))) => self.workers.assign(review, cx),
            (ScreenEvent::Left, _) => self.workers.stop(cx),
            _ => {}
        }
    }
}
