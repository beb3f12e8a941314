//! 我的进步: the rungs that were beaten, the estimated rung, and what is overlooked.

use review::MistakeKind;
use rules::Level;

use super::{
    oversights::{Oversights, SPAN},
    rung_chart::{self, ChartPoint},
};
use crate::{
    game::play_against,
    navigation::{Destination, PickedPuzzles, PuzzleRequest},
    practice::set_for,
    review::{RecentGame, RecentReviews, WorkerAnswer},
    runtime::{Cx, Screen, ScreenEvent},
    store::{History, PuzzleProgress},
};

#[derive(Default)]
pub struct ProgressScreen {
    /// `None` until it has been read.
    history: Option<History>,
    pub chart: Vec<ChartPoint>,
    pub recent: RecentReviews,
}

#[derive(Clone)]
pub enum ProgressMsg {
    Play(Level),
    Practise(MistakeKind),
    OpenSet(MistakeKind, PuzzleProgress),
    History(History),
    Recent(Vec<RecentGame>),
    Answer(WorkerAnswer),
}

impl From<WorkerAnswer> for ProgressMsg {
    fn from(found: WorkerAnswer) -> Self {
        Self::Answer(found)
    }
}

impl Screen for ProgressScreen {
    type Args = ();
    type Msg = ProgressMsg;

    fn open((): (), cx: &mut Cx<ProgressMsg>) -> Option<Self> {
        read_recent(cx);
        read_history(cx);
        Some(Self::default())
    }

    fn update(&mut self, message: ProgressMsg, cx: &mut Cx<ProgressMsg>) {
        match message {
            ProgressMsg::Play(level) => play_against(level, cx),
            ProgressMsg::Practise(mistake) => cx.read_store(async move |transaction| {
                ProgressMsg::OpenSet(mistake, PuzzleProgress::read(transaction).await)
            }),
            ProgressMsg::OpenSet(mistake, progress) => {
                let puzzles = set_for(mistake, &progress, cx.settings.puzzle_rule());
                let set = PickedPuzzles { progress, puzzles, is_endless: false };
                if let Some(request) = PuzzleRequest::in_set(set, 1) {
                    cx.open(Destination::Puzzle(request));
                }
            }
            ProgressMsg::History(history) => {
                (self.chart, self.history) = (rung_chart::points(&history), Some(history))
            }
            ProgressMsg::Recent(games) => self.recent.take(games, cx),
            ProgressMsg::Answer(found) => {
                if self.recent.collect(found, cx) {
                    read_recent(cx);
                }
            }
        }
    }

    fn on_event(&mut self, event: ScreenEvent, cx: &mut Cx<ProgressMsg>) {
        match event {
            ScreenEvent::Stored { elsewhere: true } => {
                read_recent(cx);
                read_history(cx);
            }
            _ => self.recent.on_event(event, cx),
        }
    }
}

impl ProgressScreen {
    /// How many games the chart rests on, once they have been read.
    pub fn unaided_games(&self) -> Option<usize> {
        self.history.as_ref().map(|it| it.games.len())
    }

    pub fn has_beaten(&self, level: Level) -> bool {
        self.history.as_ref().is_some_and(|it| it.has_beaten(level, None))
    }

    pub fn is_reviewing(&self) -> bool {
        self.recent.reviewed() < self.recent.games.len()
    }

    /// `None` while games are being reviewed, or if they are too few.
    pub fn oversights(&self) -> Option<Oversights> {
        Oversights::of(&self.recent.games).filter(|_| !self.is_reviewing())
    }
}

fn read_history(cx: &mut Cx<ProgressMsg>) {
    cx.read_store(async |transaction| ProgressMsg::History(History::read(transaction, None).await));
}

/// Between friends, the mistakes are those of two people.
fn read_recent(cx: &mut Cx<ProgressMsg>) {
    cx.read_store(async |transaction| {
        ProgressMsg::Recent(
            RecentGame::read(transaction, 2 * SPAN, |it| it.level().is_some()).await,
        )
    });
}
