//! 复盘.

use std::rc::Rc;

use records::{Library, Record, Refusal};
use rules::{Color, IllegalMove, Line, Point, Rule, Step, Tree};
use serde::{Deserialize, Serialize};

use super::{
    reviewed_game::ReviewedGame,
    saved_lessons::save_lessons,
    summary::Audience,
    workers::{ReviewWorkers, WorkerAnswer},
};
use crate::{
    attempt::{Attempt, AttemptController, AttemptMsg},
    game::{Rematch, again, from_lobby},
    input::{Input, KeyMode},
    matches::{Match, Slot},
    navigation::{
        BadLink, ComposeRequest, Destination, Link, ReviewSource, Route, ShareSource, StudySource,
    },
    runtime::{Cx, Effect, Notice, Screen, ScreenEvent},
    store::{read_game, write_game},
    study::{AnalysisMsg, LiveAnalysis},
};

/// In sessionStorage.
const SAVED_VIEW: &str = "gomoku.review";

pub struct ReviewScreen {
    route: Route,
    pub reviewed: Result<ReviewedGame, BadLink>,
    /// Why the rule could not be changed, until something else is done.
    pub refusal: Option<Refusal>,
    /// 再试一次, of the move on screen.
    pub retry: Option<AttemptController>,
    /// Of the moves that are being tried.
    pub analysis: LiveAnalysis,
    workers: ReviewWorkers,
}

#[derive(Clone)]
pub enum ReviewMsg {
    /// Whether a lesson is to show its better line rather than its refutation.
    ShowBetter(bool),
    /// Through that line, by this many moves.
    StepLine(isize),
    /// Which colour was the player's.
    SpeakTo(Option<Color>),
    Retry,
    EndRetry,
    Assume(Rule),
    PlayOn,
    /// To the unfinished game if there is one, and otherwise to a new one.
    NextGame,
    Study,
    /// 出题, of the position before the move on screen.
    Compose,
    /// With the players' names, Black's first, as the page words them.
    Share([String; 2]),
    Answer(WorkerAnswer),
    Attempt(AttemptMsg),
    Analysis(AnalysisMsg),
}

impl From<WorkerAnswer> for ReviewMsg {
    fn from(found: WorkerAnswer) -> Self {
        Self::Answer(found)
    }
}

impl From<AnalysisMsg> for ReviewMsg {
    fn from(message: AnalysisMsg) -> Self {
        Self::Analysis(message)
    }
}

impl From<AttemptMsg> for ReviewMsg {
    fn from(message: AttemptMsg) -> Self {
        Self::Attempt(message)
    }
}

/// The address holds only the moves. The rest is saved when the page is hidden, to outlast a reload,
/// or a phone that drops the tab.
#[derive(Serialize, Deserialize)]
struct SavedView {
    route: String,
    at: usize,
    record: Record,
    /// The match, as it is stored.
    own: Option<String>,
    color: Option<Color>,
}

impl Screen for ReviewScreen {
    type Args = ReviewSource;
    type Msg = ReviewMsg;

    const IS_KEPT: bool = true;

    fn open(source: ReviewSource, cx: &mut Cx<ReviewMsg>) -> Option<Self> {
        let route = Route::Review(source.link());
        let reviewed = read(source, cx);
        let workers =
            reviewed.as_ref().map(|it| ReviewWorkers::start(&it.review, cx)).unwrap_or_default();
        let analysis = LiveAnalysis::new(cx);
        Some(Self { route, reviewed, refusal: None, retry: None, analysis, workers })
    }

    fn update(&mut self, message: ReviewMsg, cx: &mut Cx<ReviewMsg>) {
        let Ok(reviewed) = &mut self.reviewed else { return };
        match message {
            ReviewMsg::ShowBetter(better) => reviewed.show_line(better),
            ReviewMsg::StepLine(steps) => reviewed.step_line(steps),
            ReviewMsg::SpeakTo(color) => {
                reviewed.audience.color = color;
                reviewed.summarise();
            }
            // Until then the computer is busy.
            ReviewMsg::Retry if !reviewed.review.is_finished() => {}
            ReviewMsg::Retry => {
                let attempt =
                    reviewed.lesson(reviewed.at).map(|it| Attempt::new(reviewed.before(), it.task));
                self.retry = attempt.map(AttemptController::new);
                cx.screen_takes_back = self.retry.is_some();
                cx.effects.push(Effect::CatchBack);
                reviewed.leave_aside();
            }
            ReviewMsg::EndRetry => self.end_retry(cx),
            ReviewMsg::Attempt(message) => {
                self.retry.iter_mut().for_each(|controller| controller.take(message.clone(), cx))
            }
            ReviewMsg::Assume(rule) => match reviewed.record.replay(rule) {
                Ok(_) => {
                    let source = ReviewSource::Record(rule, Box::new(reviewed.record.clone()));
                    cx.open_instead(Destination::Review(source));
                }
                Err(refusal) => self.refusal = Some(refusal),
            },
            ReviewMsg::PlayOn => {
                let level = reviewed.own.as_ref().and_then(Match::level);
                cx.open(Destination::PlayOn((reviewed.practice_position(), level)));
            }
            ReviewMsg::NextGame => {
                if cx.store.under_way(Slot::Game).is_none() {
                    let next = match reviewed.own.as_ref().filter(|it| it.given.is_none()) {
                        Some(last) => again(last, Rematch::Same, cx),
                        None => from_lobby(cx),
                    };
                    cx.store.save(next);
                }
                cx.store.return_to_game();
                cx.go(Route::Game);
            }
            ReviewMsg::Share(players) => {
                let offer = reviewed.shareable(players).into();
                cx.open(Destination::Share(ShareSource::Prepared(offer)));
            }
            ReviewMsg::Study => {
                let link = Link::new(reviewed.rule(), &reviewed.game().move_string());
                let game = Box::new(Library::from(&reviewed.record));
                cx.open(Destination::Study(StudySource::Game(link, game)));
            }
            // Until then the computer is busy.
            ReviewMsg::Compose if !reviewed.review.is_finished() => {}
            ReviewMsg::Compose => {
                let game = reviewed.before();
                cx.open(Destination::Compose(Box::new(ComposeRequest {
                    library: Rc::new(Tree::from(&Line::from(&game)).into()),
                    place: vec![0; game.moves().len()],
                    rule: game.rule(),
                    title: String::new(),
                    task: reviewed.lesson(reviewed.at).map(|it| it.task),
                })));
            }
            ReviewMsg::Analysis(message) => self.analysis.take(message, cx),
            ReviewMsg::Answer(found) => {
                if self.workers.collect(found, &mut reviewed.review, cx) {
                    reviewed.summarise();
                    if let Some(match_) = &reviewed.own {
                        save_lessons(&reviewed.review, match_, cx.usual_level(), &mut cx.store);
                    }
                }
            }
        }
        self.analyse_trial(cx);
    }

    fn on_event(&mut self, event: ScreenEvent, cx: &mut Cx<ReviewMsg>) {
        if self.analysis.on_event(event, cx) {
            return;
        }
        if let Some(controller) = &mut self.retry {
            match event {
                ScreenEvent::Input(Input::Cancel)
                    if controller.attempt.selection.preview().is_none() =>
                {
                    self.end_retry(cx)
                }
                ScreenEvent::Input(Input::Step(_) | Input::GoTo(_))
                | ScreenEvent::Back
                | ScreenEvent::Left => self.end_retry(cx),
                ScreenEvent::Input(input) => return controller.take(AttemptMsg::Input(input), cx),
                _ => {}
            }
        }
        let Ok(reviewed) = &mut self.reviewed else { return };
        match event {
            ScreenEvent::Input(input) => {
                self.refusal = None;
                match input {
                    Input::Tap(point) => {
                        let stepped = self.analysis.stepped().into_iter().flatten();
                        stepped.filter_map(Step::point).for_each(|it| _ = reviewed.try_move(it));
                        try_move(reviewed, point, cx);
                    }
                    Input::Step(steps) => reviewed.step(steps),
                    Input::Undo => reviewed.step(-1),
                    Input::Cancel => reviewed.leave_aside(),
                    Input::GoTo(count) => reviewed.go_to(count),
                    _ => {}
                }
            }
            ScreenEvent::StatusChanged => self.workers.assign(&reviewed.review, cx),
            ScreenEvent::Left => self.workers.stop(cx),
            ScreenEvent::Returned => self.workers = ReviewWorkers::start(&reviewed.review, cx),
            ScreenEvent::Hidden => {
                let ReviewedGame { at, record, own, audience, summarises, .. } = reviewed;
                let (route, at) = (self.route.to_string(), *at + usize::from(*summarises));
                let (record, own) = (record.clone(), own.as_ref().map(write_game));
                let note = SavedView { route, at, record, own, color: audience.color };
                cx.session.set(SAVED_VIEW, &serde_json::to_string(&note).unwrap_or_default());
            }
            _ => {}
        }
        self.analyse_trial(cx);
    }

    fn keys(&self) -> KeyMode {
        let stepping = if self.reviewed.is_ok() { KeyMode::Stepping } else { KeyMode::Nothing };
        self.retry.as_ref().map_or(stepping, AttemptController::keys)
    }
}

impl ReviewScreen {
    /// Once the review has no more use for the computer.
    fn analyse_trial(&mut self, cx: &mut Cx<ReviewMsg>) {
        let is_due = |it: &&ReviewedGame| it.tried() > 0 && it.review.is_finished();
        self.analysis
            .look_at(self.reviewed.as_ref().ok().filter(is_due).map(ReviewedGame::game), cx);
    }

    fn end_retry(&mut self, cx: &mut Cx<ReviewMsg>) {
        cx.screen_takes_back = false;
        self.retry.take().inspect(|_| cx.abandon_question());
    }
}

/// The game that was handed over, or was saved before a reload, or else is in the address.
fn read(source: ReviewSource, cx: &mut Cx<ReviewMsg>) -> Result<ReviewedGame, BadLink> {
    let link = source.link();
    let saved = cx.session.get(SAVED_VIEW).and_then(|text| serde_json::from_str(&text).ok());
    let saved = saved.filter(|it: &SavedView| it.route == Route::Review(link.clone()).to_string());
    cx.session.remove(SAVED_VIEW);
    let mut finished = None;
    let (own, record, at, color) = match (source, saved) {
        (ReviewSource::Moment(match_, review, number), _) => {
            finished = Some(*review);
            (Some(*match_), None, number, None)
        }
        (ReviewSource::Own(match_), _) => (Some(*match_), None, usize::MAX, None),
        (ReviewSource::Record(_, record), _) => (None, Some(*record), usize::MAX, None),
        (ReviewSource::Link(_), Some(it)) => {
            (it.own.as_deref().and_then(read_game), Some(it.record), it.at, it.color)
        }
        (ReviewSource::Link(_), None) => (None, None, usize::MAX, None),
    };
    let rule = link.rule.ok_or(BadLink::Rule)?;
    let record = match record {
        Some(record) => record,
        None => {
            let linked = records::read_move_string(&link.moves);
            Record { rule: Some(rule), ..linked.map_err(BadLink::Moves)? }
        }
    };
    let mut audience = Audience::of(own.as_ref(), cx.usual_level());
    audience.color = audience.color.or(color);
    let mut reviewed = ReviewedGame::new(record, rule, own, audience).map_err(BadLink::Moves)?;
    if let Some(review) = finished {
        reviewed.review = review;
        reviewed.summarise();
    }
    reviewed.go_to(at);
    Ok(reviewed)
}

fn try_move(reviewed: &mut ReviewedGame, point: Point, cx: &mut Cx<ReviewMsg>) {
    let color = reviewed.game().turn();
    match reviewed.try_move(point) {
        Ok(()) => cx.placed(color, point),
        Err(IllegalMove::Forbidden(why)) => cx.notify_briefly(Notice::Refused(point, why.foul)),
        Err(_) => {}
    }
}
