//! What a result adds in the background: the first lesson of a loss, or that a win is a first.

use review::Review;
use rules::Level;

use super::{
    saved_lessons::save_lessons,
    summary::{Audience, Summary},
    workers::{ReviewWorkers, WorkerAnswer},
};
use crate::{
    game::{Rematch, again},
    matches::Match,
    navigation::{Destination, RecapRequest, ReviewSource, Route},
    runtime::{Cx, Screen, ScreenEvent},
    settings::{Setting, Strength},
    store::History,
};

pub struct RecapInset {
    pub match_: Match,
    /// Whether this is the first unaided win against its rung.
    pub is_first_win: bool,
    /// The rung to offer after a first win.
    pub next_level: Option<Level>,
    /// Of a loss.
    pub review: Option<Review>,
    /// The number of the move with the first lesson, once the review is finished.
    pub moment: Option<usize>,
    workers: ReviewWorkers,
}

#[derive(Clone)]
pub enum RecapMsg {
    OpenMoment,
    PlayAgainst(Level),
    IsFirstWin(bool),
    Answer(WorkerAnswer),
}

impl From<WorkerAnswer> for RecapMsg {
    fn from(found: WorkerAnswer) -> Self {
        Self::Answer(found)
    }
}

impl Screen for RecapInset {
    type Args = RecapRequest;
    type Msg = RecapMsg;

    fn open(
        RecapRequest { match_, has_offer }: RecapRequest,
        cx: &mut Cx<RecapMsg>,
    ) -> Option<Self> {
        let (level, is_won) = (match_.level()?, match_.winner()? == 0);
        if is_won && match_.counts() && match_.is_unaided() {
            let id = match_.id.clone();
            cx.read_store(async move |transaction| {
                let history = History::read(transaction, Some(level)).await;
                let is_known = transaction.failure().is_none();
                RecapMsg::IsFirstWin(is_known && !history.has_beaten(level, Some(&id)))
            });
        }
        let review = (!is_won).then(|| Review::new(match_.game.clone(), None));
        let offers = !has_offer && !match_.adaptive && level != Level::EXPERT;
        Some(Self {
            is_first_win: false,
            next_level: offers.then(|| Level::nearest(level.rung() + 1)),
            workers: review.as_ref().map(|it| ReviewWorkers::start(it, cx)).unwrap_or_default(),
            match_: *match_,
            review,
            moment: None,
        })
    }

    fn update(&mut self, message: RecapMsg, cx: &mut Cx<RecapMsg>) {
        match message {
            RecapMsg::OpenMoment => {
                let Some((review, number)) = self.review.clone().zip(self.moment) else { return };
                let match_ = Box::new(self.match_.clone());
                cx.open(Destination::Review(ReviewSource::Moment(match_, review.into(), number)));
            }
            RecapMsg::PlayAgainst(level) => {
                cx.choose(Setting::Level(Strength::Fixed(level)));
                let next = again(&self.match_, Rematch::Against(Strength::Fixed(level)), cx);
                cx.store.save(next);
                cx.go(Route::Game);
            }
            RecapMsg::IsFirstWin(is_first) => self.is_first_win = is_first,
            RecapMsg::Answer(found) => {
                let Some(review) = &mut self.review else { return };
                if self.workers.collect(found, review, cx) {
                    let (own, usual) = (Some(&self.match_), cx.usual_level());
                    let summary = Summary::of(review, own, Audience::of(own, usual));
                    self.moment = summary.moments.first().copied();
                    save_lessons(review, &self.match_, usual, &mut cx.store);
                }
            }
        }
    }

    fn on_event(&mut self, event: ScreenEvent, cx: &mut Cx<RecapMsg>) {
        match (event, &self.review) {
            // Nobody asked for this review, so its failure is not worth a message.
            (ScreenEvent::StatusChanged, _) if cx.computer.worker_error().is_some() => {
                self.workers.stop(cx)
            }
            (ScreenEvent::StatusChanged, Some(review)) => self.workers.assign(review, cx),
            (ScreenEvent::Left, _) => self.workers.stop(cx),
            _ => {}
        }
    }
}
