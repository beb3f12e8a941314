//! 练习: a suggestion from the player's last games, and the path of puzzles.

use puzzles::{Group, Puzzle};
use review::Review;

use super::suggestion::{SET, Suggestion};
use crate::{
    navigation::{Destination, PuzzleRequest, PuzzleSet},
    review::{RecentGame, ReviewWorkers, WorkerAnswer, save_lessons},
    runtime::{Cx, Screen, ScreenEvent},
    store::Progress,
};

#[derive(Default)]
pub struct PracticeScreen {
    /// `None` until it has been read.
    pub progress: Option<Progress>,
    /// `None` while the last games are being reviewed.
    pub suggestion: Option<Suggestion>,
    pub recent: Vec<RecentGame>,
    /// The group whose puzzles are listed.
    pub unfolded: Option<Group>,
    /// With the id of its game.
    review: Option<(String, Review)>,
    workers: ReviewWorkers,
}

#[derive(Clone)]
pub enum PracticeMsg {
    TakeSuggestion,
    TakeDue,
    Fold(Group),
    Read(Progress, Vec<RecentGame>),
    Answer(WorkerAnswer),
    /// The first reading that has what the review found.
    ReadBack(Progress, Vec<RecentGame>),
}

impl From<WorkerAnswer> for PracticeMsg {
    fn from(found: WorkerAnswer) -> Self {
        Self::Answer(found)
    }
}

impl Screen for PracticeScreen {
    type Args = ();
    type Msg = PracticeMsg;

    fn open((): (), cx: &mut Cx<PracticeMsg>) -> Option<Self> {
        cx.session.remove(super::puzzle_screen::SET);
        read(cx, PracticeMsg::Read);
        Some(Self::default())
    }

    fn update(&mut self, message: PracticeMsg, cx: &mut Cx<PracticeMsg>) {
        match message {
            PracticeMsg::TakeSuggestion => {
                self.begin(self.suggestion.iter().flat_map(|it| &it.set), cx)
            }
            PracticeMsg::TakeDue => {
                let now = cx.now.unix;
                self.begin(self.progress.iter().flat_map(|it| it.due(now)).take(SET), cx);
            }
            PracticeMsg::Fold(group) => {
                self.unfolded = Some(group).filter(|&it| self.unfolded != Some(it))
            }
            PracticeMsg::Read(progress, recent) => {
                (self.progress, self.recent) = (Some(progress), recent);
                self.go_on(cx);
            }
            PracticeMsg::Answer(found) => {
                let Some((id, review)) = &mut self.review else { return };
                if self.workers.collect(found, review, cx) {
                    if let Some(game) = self.recent.iter().find(|game| game.match_.id == *id) {
                        save_lessons(review, &game.match_, cx.usual_level(), &mut cx.store);
                    }
                    // A set needs the game's exercises as well as its mistakes, so both are read back.
                    read(cx, PracticeMsg::ReadBack);
                }
            }
            PracticeMsg::ReadBack(progress, recent) => {
                self.review = None;
                self.update(PracticeMsg::Read(progress, recent), cx);
            }
        }
    }

    fn on_event(&mut self, event: ScreenEvent, cx: &mut Cx<PracticeMsg>) {
        match (event, &self.review) {
            (ScreenEvent::Stored { .. }, _) => read(cx, PracticeMsg::Read),
            (ScreenEvent::StatusChanged, Some((_, review))) => self.workers.assign(review, cx),
            (ScreenEvent::Left, _) => self.workers.stop(cx),
            _ => {}
        }
    }
}

fn read(cx: &mut Cx<PracticeMsg>, message: fn(Progress, Vec<RecentGame>) -> PracticeMsg) {
    cx.read_store(async move |transaction| {
        message(Progress::read(transaction).await, RecentGame::read(transaction).await)
    });
}

impl PracticeScreen {
    /// Reviews the next game that needs it, or else makes the suggestion.
    fn go_on(&mut self, cx: &mut Cx<PracticeMsg>) {
        self.suggestion = self.progress.as_ref().and_then(|it| Suggestion::of(&self.recent, it));
        let next = self.recent.iter().find(|game| game.mistakes.is_none());
        if let Some(RecentGame { match_, .. }) = next.filter(|_| self.review.is_none()) {
            let review = Review::new(match_.game.clone(), None);
            self.workers = ReviewWorkers::start(&review, cx);
            self.review = Some((match_.id.clone(), review));
        }
    }

    fn begin<'a>(&self, set: impl Iterator<Item = &'a Puzzle>, cx: &mut Cx<PracticeMsg>) {
        let Some(progress) = self.progress.clone() else { return };
        let set = PuzzleSet { progress, puzzles: set.cloned().collect() };
        if let Some(request) = PuzzleRequest::in_set(set, 1) {
            cx.open(Destination::Puzzle(request));
        }
    }
}
