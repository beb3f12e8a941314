//! 复盘.

use messages::{Answer, Verdict};
use records::{Record, Refusal};
use rules::{IllegalMove, Point, Rule};
use serde::{Deserialize, Serialize};

use crate::{
    crew::Crew,
    dialogs::share::Offer,
    effect::Thread,
    input::{Input, Keys},
    notices::Notice,
    puzzles::position_of,
    reviewed::Reviewed,
    route::Route,
    routing::Kind,
    screen::{Arrival, Cx, Event, Screen},
    store::{Change, Mark, SavedGame},
};

/// In sessionStorage.
const SET_DOWN: &str = "gomoku.v2.review";

pub struct Reviewing {
    route: Route,
    pub reviewed: Result<Reviewed, BadLink>,
    /// Why the rule could not be changed, until something else is done.
    pub refusal: Option<Refusal>,
    crew: Crew,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadLink {
    Rule,
    Moves(Refusal),
}

#[derive(Clone)]
pub enum Msg {
    /// Whether a mistake is to show its better line rather than its refutation.
    ShowBetter(bool),
    Assume(Rule),
    PlayOn,
    /// With the players' names, Black's first, as the page words them.
    Share([String; 2]),
    Found(Thread, Answer),
}

/// The address holds only the moves. The rest is set down as the page goes, to outlast a reload,
/// or a phone that drops the tab.
#[derive(Serialize, Deserialize)]
struct SetDown {
    route: String,
    at: usize,
    record: Record,
    own: Option<SavedGame>,
}

impl Screen for Reviewing {
    type Msg = Msg;

    const IS_KEPT: bool = true;

    fn open(mut arrival: Arrival, cx: &mut Cx<Msg>) -> Option<Self> {
        let reviewed = read(&mut arrival, cx);
        let crew = reviewed.as_ref().map(|it| Crew::gather(&it.review, cx)).unwrap_or_default();
        Some(Self { route: arrival.route, reviewed, refusal: None, crew })
    }

    fn update(&mut self, message: Msg, cx: &mut Cx<Msg>) {
        let Ok(reviewed) = &mut self.reviewed else { return };
        match message {
            Msg::ShowBetter(better) => reviewed.shows_better = Some(better),
            Msg::Assume(rule) => match reviewed.record.replay(rule) {
                Ok(_) => {
                    let route = Route::review(rule, &reviewed.record.move_string());
                    cx.go_instead(route, Some(Box::new(reviewed.record.clone())));
                }
                Err(refusal) => self.refusal = Some(refusal),
            },
            Msg::PlayOn => cx.open(Kind::PlayOn, reviewed.practice_position()),
            Msg::Share(players) => {
                let record =
                    Record { rule: Some(reviewed.rule()), players, ..reviewed.record.clone() };
                cx.open(Kind::Share, Offer { record, stones: reviewed.stones() });
            }
            Msg::Found(thread, answer) => {
                let judged = reviewed.review.judged();
                self.crew.collect(thread, answer, &mut reviewed.review);
                self.crew.assign(&reviewed.review, cx);
                keep_missed_wins(reviewed, judged, cx);
            }
        }
    }

    fn notice(&mut self, event: Event, cx: &mut Cx<Msg>) {
        let Ok(reviewed) = &mut self.reviewed else { return };
        match event {
            Event::Input(input) => {
                self.refusal = None;
                match input {
                    Input::Tap(point) => try_move(reviewed, point, cx),
                    Input::Step(steps) => reviewed.step(steps),
                    Input::Undo => reviewed.step(-1),
                    Input::Cancel => reviewed.step(0),
                    Input::GoTo(count) => reviewed.go_to(count),
                    _ => {}
                }
            }
            Event::Attention => self.crew.assign(&reviewed.review, cx),
            Event::Left => self.crew.disband(cx),
            Event::Returned => self.crew = Crew::gather(&reviewed.review, cx),
            Event::Hidden => {
                let Reviewed { at, record, own, .. } = reviewed;
                let route = self.route.to_string();
                let note = SetDown { route, at: *at, record: record.clone(), own: own.clone() };
                cx.session.set(SET_DOWN, &serde_json::to_string(&note).unwrap_or_default());
            }
            _ => {}
        }
    }

    fn keys(&self) -> Keys {
        if self.reviewed.is_ok() { Keys::Stepping } else { Keys::Nothing }
    }
}

/// Adds the player's own to 我的漏着, but for the last `known` moves, which were judged before.
fn keep_missed_wins(reviewed: &Reviewed, known: usize, cx: &mut Cx<Msg>) {
    let last = reviewed.review.moves().len();
    for number in (known..reviewed.review.judged()).map(|later| last - later) {
        let is_missed = reviewed.note(number).is_some_and(|it| it.verdict == Verdict::MissedWin);
        if is_missed && reviewed.is_own(number) {
            let position = position_of(&reviewed.replay.game.rewound_to(number - 1));
            cx.saves.change(Change::Put(Mark::Missed.entry(&position)));
        }
    }
}

/// The game that was handed over, or set down, or else is in the address.
fn read(arrival: &mut Arrival, cx: &mut Cx<Msg>) -> Result<Reviewed, BadLink> {
    let (mut own, mut record) = (arrival.take::<SavedGame>(), arrival.take::<Record>());
    let set_down = cx.session.get(SET_DOWN).and_then(|text| serde_json::from_str(&text).ok());
    cx.session.remove(SET_DOWN);
    let mut at = usize::MAX;
    if let Some(SetDown { route, at: place, record: kept, own: saved }) = set_down
        && route == arrival.route.to_string()
        && own.is_none()
        && record.is_none()
    {
        (at, record, own) = (place, Some(kept), saved);
    }
    let parts = arrival.route.parts();
    let rule = parts.get(1).and_then(|rule| rule.parse().ok()).ok_or(BadLink::Rule)?;
    let record = match record {
        Some(record) => record,
        None => {
            let linked = records::read_move_string(parts.get(2).unwrap_or(&""));
            Record { rule: Some(rule), ..linked.map_err(BadLink::Moves)? }
        }
    };
    let mut reviewed = Reviewed::new(record, rule, own).map_err(BadLink::Moves)?;
    reviewed.go_to(at);
    Ok(reviewed)
}

fn try_move(reviewed: &mut Reviewed, point: Point, cx: &mut Cx<Msg>) {
    let color = reviewed.game().turn();
    match reviewed.try_move(point) {
        Ok(()) => cx.placed(color, point),
        Err(IllegalMove::Forbidden(why)) => cx.mention(Notice::Refused(point, why.foul)),
        Err(_) => {}
    }
}
