//! 练习: a suggestion from the player's last games, and the path of puzzles.

use puzzles::Group;

use super::suggestion::{GAMES, Suggestion, set_for};
use crate::{
    navigation::{Destination, PickedPuzzles, PuzzleRequest},
    review::{RecentGame, RecentReviews, WorkerAnswer},
    runtime::{Cx, Screen, ScreenEvent},
    store::PuzzleProgress,
};

#[derive(Default)]
pub struct PracticeScreen {
    /// `None` until it has been read.
    pub progress: Option<PuzzleProgress>,
    /// `None` while the last games are being reviewed, or if they show nothing to practise.
    pub suggestion: Option<Suggestion>,
    pub recent: RecentReviews,
    /// The group whose puzzles are listed.
    pub unfolded: Option<Group>,
}

#[derive(Clone)]
pub enum PracticeMsg {
    TakeSuggestion,
    Fold(Group),
    Read(PuzzleProgress, Vec<RecentGame>),
    Answer(WorkerAnswer),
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
        cx.session.remove(super::sequence::KEY);
        read(cx);
        Some(Self::default())
    }

    fn update(&mut self, message: PracticeMsg, cx: &mut Cx<PracticeMsg>) {
        match message {
            PracticeMsg::TakeSuggestion => {
                let (Some(progress), Some(suggestion)) = (&self.progress, &self.suggestion) else {
                    return;
                };
                let puzzles = set_for(suggestion.mistake, progress, cx.settings.puzzle_rule());
                let set = PickedPuzzles { progress: progress.clone(), puzzles, is_endless: false };
                if let Some(request) = PuzzleRequest::in_set(set, 1) {
                    cx.open(Destination::Puzzle(request));
                }
            }
            PracticeMsg::Fold(group) => {
                self.unfolded = Some(group).filter(|&it| self.unfolded != Some(it))
            }
            PracticeMsg::Read(progress, recent) => {
                (self.progress, self.suggestion) = (Some(progress), Suggestion::of(&recent));
                self.recent.take(recent, cx);
            }
            PracticeMsg::Answer(found) => {
                if self.recent.collect(found, cx) {
                    read(cx);
                }
            }
        }
    }

    fn on_event(&mut self, event: ScreenEvent, cx: &mut Cx<PracticeMsg>) {
        match event {
            ScreenEvent::Stored { .. } => read(cx),
            _ => self.recent.on_event(event, cx),
        }
    }
}

fn read(cx: &mut Cx<PracticeMsg>) {
    cx.read_store(async |transaction| {
        let recent = RecentGame::read(transaction, GAMES, |_| true).await;
        PracticeMsg::Read(PuzzleProgress::read(transaction).await, recent)
    });
}
