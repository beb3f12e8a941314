//! 复盘.

use records::{Library, Record, Refusal};
use rules::{Color, IllegalMove, Point, Rule, Step};
use serde::{Deserialize, Serialize};

use crate::{
    analyst::{self, Analyst},
    attempt::Attempt,
    crew::{Crew, Found},
    dialogs::share::Offer,
    drill::{Cue, Drill},
    homework,
    input::{Input, Keys},
    notices::Notice,
    reviewed::Reviewed,
    route::{BadLink, Route},
    routing::Kind,
    screen::{Arrival, Cx, Event, Screen},
    store::SavedGame,
    summary::Audience,
};

/// In sessionStorage.
const SET_DOWN: &str = "gomoku.v2.review";

pub struct Reviewing {
    route: Route,
    pub reviewed: Result<Reviewed, BadLink>,
    /// Why the rule could not be changed, until something else is done.
    pub refusal: Option<Refusal>,
    /// 再试一次, of the move on screen.
    pub retry: Option<Drill>,
    /// Of the moves that are being tried.
    pub analyst: Analyst,
    crew: Crew,
}

#[derive(Clone)]
pub enum Msg {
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
    Study,
    /// With the players' names, Black's first, as the page words them.
    Share([String; 2]),
    Found(Found),
    Cue(Cue),
    Analysis(analyst::Cue),
}

impl From<Found> for Msg {
    fn from(found: Found) -> Self {
        Self::Found(found)
    }
}

impl From<analyst::Cue> for Msg {
    fn from(cue: analyst::Cue) -> Self {
        Self::Analysis(cue)
    }
}

impl From<Cue> for Msg {
    fn from(cue: Cue) -> Self {
        Self::Cue(cue)
    }
}

/// The address holds only the moves. The rest is set down as the page goes, to outlast a reload,
/// or a phone that drops the tab.
#[derive(Serialize, Deserialize)]
struct SetDown {
    route: String,
    at: usize,
    record: Record,
    own: Option<SavedGame>,
    #[serde(default)]
    color: Option<Color>,
}

impl Screen for Reviewing {
    type Msg = Msg;

    const IS_KEPT: bool = true;

    fn open(mut arrival: Arrival, cx: &mut Cx<Msg>) -> Option<Self> {
        let reviewed = read(&mut arrival, cx);
        let crew = reviewed.as_ref().map(|it| Crew::gather(&it.review, cx)).unwrap_or_default();
        let analyst = Analyst::new(cx);
        Some(Self { route: arrival.route, reviewed, refusal: None, retry: None, analyst, crew })
    }

    fn update(&mut self, message: Msg, cx: &mut Cx<Msg>) {
        let Ok(reviewed) = &mut self.reviewed else { return };
        match message {
            Msg::ShowBetter(better) => reviewed.show_line(better),
            Msg::StepLine(steps) => reviewed.step_line(steps),
            Msg::SpeakTo(color) => {
                reviewed.audience.color = color;
                reviewed.summarise();
            }
            // Until then the computer is busy.
            Msg::Retry if !reviewed.review.is_finished() => {}
            Msg::Retry => {
                let attempt =
                    reviewed.lesson(reviewed.at).map(|it| Attempt::new(reviewed.before(), it.task));
                self.retry = attempt.map(Drill::new);
                reviewed.leave_aside();
            }
            Msg::EndRetry => self.end_retry(cx),
            Msg::Cue(cue) => self.retry.iter_mut().for_each(|drill| drill.take(cue.clone(), cx)),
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
                let offer = Offer {
                    moves: records::write_moves(&record),
                    route: self.route.clone(),
                    sgf: Box::new(move || records::write_sgf(&record)),
                    stones: reviewed.stones(),
                };
                cx.open(Kind::Share, offer);
            }
            Msg::Study => {
                let route = Route::study(reviewed.rule(), &reviewed.game().move_string());
                cx.go(route, Some(Box::new(Library::from(&reviewed.record))));
            }
            Msg::Analysis(cue) => self.analyst.take(cue, cx),
            Msg::Found(found) => {
                if self.crew.collect(found, &mut reviewed.review, cx) {
                    reviewed.summarise();
                    if let Some(saved) = &reviewed.own {
                        homework::keep(&reviewed.review, saved, cx.usual_level(), &mut cx.saves);
                    }
                }
            }
        }
        self.analyse_trial(cx);
    }

    fn notice(&mut self, event: Event, cx: &mut Cx<Msg>) {
        if self.analyst.notice(event, cx) {
            return;
        }
        if let Some(drill) = &mut self.retry {
            match event {
                Event::Input(Input::Cancel) if drill.attempt.aim.preview().is_none() => {
                    self.end_retry(cx)
                }
                Event::Input(Input::Step(_) | Input::GoTo(_)) | Event::Left => self.end_retry(cx),
                Event::Input(input) => return drill.take(Cue::Input(input), cx),
                _ => {}
            }
        }
        let Ok(reviewed) = &mut self.reviewed else { return };
        match event {
            Event::Input(input) => {
                self.refusal = None;
                match input {
                    Input::Tap(point) => {
                        let stepped = self.analyst.stepped().into_iter().flatten();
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
            Event::Attention => self.crew.assign(&reviewed.review, cx),
            Event::Left => self.crew.disband(cx),
            Event::Returned => self.crew = Crew::gather(&reviewed.review, cx),
            Event::Hidden => {
                let Reviewed { at, record, own, audience, summarises, .. } = reviewed;
                let (route, at) = (self.route.to_string(), *at + usize::from(*summarises));
                let (record, own) = (record.clone(), own.clone());
                let note = SetDown { route, at, record, own, color: audience.color };
                cx.session.set(SET_DOWN, &serde_json::to_string(&note).unwrap_or_default());
            }
            _ => {}
        }
        self.analyse_trial(cx);
    }

    fn keys(&self) -> Keys {
        let stepping = if self.reviewed.is_ok() { Keys::Stepping } else { Keys::Nothing };
        self.retry.as_ref().map_or(stepping, Drill::keys)
    }
}

impl Reviewing {
    /// Once the review has no more use for the computer.
    fn analyse_trial(&mut self, cx: &mut Cx<Msg>) {
        let is_due = |it: &&Reviewed| it.tried() > 0 && it.review.is_finished();
        self.analyst.look_at(self.reviewed.as_ref().ok().filter(is_due).map(Reviewed::game), cx);
    }

    fn end_retry(&mut self, cx: &mut Cx<Msg>) {
        self.retry.take().inspect(|_| cx.abandon_question());
    }
}

/// The game that was handed over, or set down, or else is in the address.
fn read(arrival: &mut Arrival, cx: &mut Cx<Msg>) -> Result<Reviewed, BadLink> {
    let (mut own, mut record) = (arrival.take::<SavedGame>(), arrival.take::<Record>());
    let set_down = cx.session.get(SET_DOWN).and_then(|text| serde_json::from_str(&text).ok());
    cx.session.remove(SET_DOWN);
    let (mut at, mut color) = (usize::MAX, None);
    if let Some(kept @ SetDown { .. }) = set_down
        && kept.route == arrival.route.to_string()
        && own.is_none()
        && record.is_none()
    {
        (at, record, own, color) = (kept.at, Some(kept.record), kept.own, kept.color);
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
    let mut audience = Audience::of(own.as_ref(), cx.usual_level());
    audience.color = audience.color.or(color);
    let mut reviewed = Reviewed::new(record, rule, own, audience).map_err(BadLink::Moves)?;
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
