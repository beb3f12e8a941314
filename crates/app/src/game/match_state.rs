//! A match: events go in, effects come out.

use fastrand::Rng;
use protocol::{Answer, Hint, Question};
use rules::{Color, Game, Level, OpeningAction, OpeningError, OpeningPhase, Outcome, Point};

use crate::{
    input::{Input, Selection, TapResult},
    matches::{Match, Player},
    runtime::Now,
    settings::{Settings, WarnedPlayer},
    store::Opponent,
};

/// The stones on the board from which a position can be lost in a way that the player sees.
const FIRST_JUDGED: usize = 7;

#[derive(Clone, Debug, PartialEq)]
pub enum MatchEvent {
    Input(Input),
    /// This match takes the place of the last.
    Restart(Box<Match>),
    /// Whether the clock and the computer may go on.
    Run(bool),
    /// To the latest question.
    Answer(Answer),
    /// The latest wait is over.
    Waited,
}

#[derive(Clone, Debug, PartialEq)]
pub enum MatchEffect {
    Ask(Box<Question>),
    /// Nobody waits for the latest question any more.
    Abandon,
    /// For so many milliseconds.
    Wait(u32),
    Save(Box<Match>),
    Placed(Color, Point),
    Missed(TapResult),
    Ended(Outcome),
    Undone,
    Restarted,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Pending {
    Nothing,
    Hint,
    /// Whether the player's position is lost.
    Verdict,
    /// The computer acts once it has its `reply`, and has waited for its pace.
    Move {
        reply: Vec<OpeningAction>,
        has_waited: bool,
    },
}

#[derive(Clone, Debug)]
pub struct MatchState {
    current: Match,
    selection: Selection,
    hint: Option<Hint>,
    /// Whether 提示 was pressed a second time in this position.
    wants_move: bool,
    /// The point that was last tried, if the step of a fair start does not allow it.
    error_at: Option<(Point, OpeningError)>,
    /// Whether this position's [`Match::is_lost`] is known.
    is_judged: bool,
    awaited: Pending,
    /// While it runs: the ticks at which the clock was last read.
    clock_read_at: Option<u64>,
    rng: Rng,
}

impl MatchState {
    /// It stands still until it is told to [`MatchEvent::Run`].
    pub fn new(match_: Match, rng: Rng) -> Self {
        let (selection, awaited) = (Selection::Nowhere, Pending::Nothing);
        Self {
            current: match_,
            selection,
            hint: None,
            wants_move: false,
            error_at: None,
            is_judged: false,
            awaited,
            clock_read_at: None,
            rng,
        }
    }

    pub fn current(&self) -> &Match {
        &self.current
    }

    pub fn game(&self) -> &Game {
        &self.current.game
    }

    pub fn selection(&self) -> &Selection {
        &self.selection
    }

    pub fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref()
    }

    /// Whether the hint tells its move. At first it shows only what matters, if anything does.
    pub fn tells_move(&self) -> bool {
        self.hint().is_some_and(|it| !it.is_too_late() && (self.wants_move || it.now.is_empty()))
    }

    pub fn awaits_hint(&self) -> bool {
        self.awaited == Pending::Hint
    }

    pub fn error_at(&self) -> Option<(Point, OpeningError)> {
        self.error_at
    }

    pub fn is_computers_turn(&self) -> bool {
        !self.current.is_over() && !self.current.is_humans_step()
    }

    pub fn is_humans_turn(&self) -> bool {
        !self.current.is_over() && self.current.is_humans_step()
    }

    /// Whether a tap on the board would do something.
    pub fn takes_stones(&self) -> bool {
        self.is_humans_turn() && !matches!(self.current.phase(), OpeningPhase::Choose { .. })
    }

    pub fn can_hint(&self) -> bool {
        self.is_humans_turn() && self.current.phase() == OpeningPhase::Play
    }

    pub fn can_undo(&self) -> bool {
        !self.is_computers_turn() && self.current.undone().is_some()
    }

    /// Whether 威胁提醒 is on for the player to move.
    pub fn warns(&self, settings: &Settings) -> bool {
        let left_out =
            [WarnedPlayer::Second, WarnedPlayer::First][self.current.seat_of(self.game().turn())];
        let is_left_out =
            self.current.opponent() == Opponent::Friend && settings.warned == left_out;
        settings.threats && self.can_hint() && !is_left_out
    }

    pub fn clock_runs(&self) -> bool {
        self.clock_read_at.is_some() && !self.current.is_over()
    }

    pub fn used_ms(&self, now: Now) -> u64 {
        let since = self.clock_read_at.filter(|_| self.clock_runs());
        self.current.used_ms + since.map_or(0, |since| now.ticks.saturating_sub(since))
    }

    /// For time that was used in another tab, or before a reload.
    pub fn catch_up_clock(&mut self, used_ms: u64) {
        self.current.used_ms = self.current.used_ms.max(used_ms);
    }

    pub fn handle(&mut self, event: MatchEvent, settings: &Settings, now: Now) -> Vec<MatchEffect> {
        self.current.used_ms = self.used_ms(now);
        self.clock_read_at = self.clock_read_at.map(|_| now.ticks);
        let mut effects = Vec::new();
        match (event, &mut self.awaited) {
            (MatchEvent::Run(runs), _) => self.clock_read_at = runs.then_some(now.ticks),
            (MatchEvent::Input(input), _) => self.input(input, settings, &mut effects),
            (MatchEvent::Restart(fresh), _) => {
                self.current = *fresh;
                self.leave_position(&mut effects);
                effects.push(MatchEffect::Restarted);
            }
            (MatchEvent::Answer(Answer::Move(point)), Pending::Move { reply, .. }) => {
                *reply = Vec::from_iter(
                    self.current.game.check(point).ok().map(|()| OpeningAction::Stone(point)),
                );
            }
            (MatchEvent::Answer(Answer::OpeningActions(acts)), Pending::Move { reply, .. }) => {
                *reply = acts
            }
            (MatchEvent::Answer(Answer::IsLost(is_lost)), Pending::Verdict) => {
                (self.is_judged, self.awaited) = (true, Pending::Nothing);
                if std::mem::replace(&mut self.current.is_lost, is_lost) != is_lost {
                    effects.push(self.save());
                }
            }
            (MatchEvent::Answer(Answer::Hint(hint)), Pending::Hint) => {
                (self.hint, self.awaited) = (Some(hint), Pending::Nothing);
                self.selection =
                    self.selection.preview().map_or(Selection::Nowhere, Selection::Preview);
                self.current.aids.iter_mut().for_each(|aids| aids.hints += 1);
                effects.push(self.save());
            }
            (MatchEvent::Waited, Pending::Move { has_waited, .. }) => *has_waited = true,
            _ => {}
        }
        if self.clock_runs() {
            self.let_computer_play(settings, &mut effects);
            self.have_position_judged(&mut effects);
        }
        effects
    }

    fn input(&mut self, input: Input, settings: &Settings, effects: &mut Vec<MatchEffect>) {
        self.error_at = match input {
            Input::Tap(point) | Input::Select(point)
                if self.takes_stones() && self.game().check(point).is_ok() =>
            {
                self.current.opening_state.error_at(self.game(), point).map(|why| (point, why))
            }
            _ => None,
        };
        match input {
            Input::Undo => self.undo(effects),
            Input::Choose(choice) if self.is_humans_turn() => {
                self.act(OpeningAction::Choose(choice), effects)
            }
            Input::Hint if self.awaits_hint() || self.hint.is_some() => self.wants_move = true,
            Input::Hint if self.can_hint() => {
                (self.awaited, self.wants_move) = (Pending::Hint, false);
                effects.push(MatchEffect::Ask(Box::new(Question::Hint(self.game().clone()))));
            }
            _ if self.error_at.is_some() => {
                self.selection = Selection::Nowhere;
                effects.push(MatchEffect::Missed(TapResult::Refused));
            }
            _ if self.takes_stones() => {
                match self.selection.take(input, &self.current.game, settings.confirm) {
                    Some(TapResult::Move(point)) => self.act(OpeningAction::Stone(point), effects),
                    other => effects.extend(other.map(MatchEffect::Missed)),
                }
            }
            _ => {}
        }
    }

    fn let_computer_play(&mut self, settings: &Settings, effects: &mut Vec<MatchEffect>) {
        if let Pending::Move { reply, has_waited: true } = &mut self.awaited
            && !reply.is_empty()
        {
            let acts = std::mem::take(reply);
            self.awaited = Pending::Nothing;
            acts.into_iter().for_each(|act| self.act(act, effects));
        }
        if self.is_computers_turn() && !matches!(self.awaited, Pending::Move { .. }) {
            let (game, seed) = (self.game().clone(), self.rng.u32(..));
            self.awaited = Pending::Move { reply: Vec::new(), has_waited: false };
            effects.push(MatchEffect::Ask(Box::new(
                match (self.current.phase(), self.current.player(game.turn())) {
                    (OpeningPhase::Play, Player::Computer(level)) => {
                        Question::Move { game, level, seed }
                    }
                    _ => Question::Step {
                        game,
                        opening_state: self.current.opening_state.clone(),
                        level: match self.current.seats[1].player {
                            Player::Computer(level) => level,
                            Player::Human => Level::EXPERT,
                        },
                        seed,
                    },
                },
            )));
            effects.push(MatchEffect::Wait(self.rng.u32(settings.pace.wait_ms())));
        }
    }

    /// While the player thinks, so that the answer is there if they give the game up.
    fn have_position_judged(&mut self, effects: &mut Vec<MatchEffect>) {
        let matters = self.current.adaptive
            && self.current.counts()
            && self.game().moves().len() >= FIRST_JUDGED;
        if matters && !self.is_judged && self.can_hint() && self.awaited == Pending::Nothing {
            self.awaited = Pending::Verdict;
            effects.push(MatchEffect::Ask(Box::new(Question::IsLost(self.game().clone()))));
        }
    }

    fn act(&mut self, act: OpeningAction, effects: &mut Vec<MatchEffect>) {
        let color = self.game().turn();
        if self.current.act(act) {
            self.leave_position(effects);
            let placed = self.game().last_move().filter(|&last| act == OpeningAction::Stone(last));
            effects.extend(placed.map(|point| MatchEffect::Placed(color, point)));
            effects.extend(self.game().outcome().map(MatchEffect::Ended));
        }
    }

    fn undo(&mut self, effects: &mut Vec<MatchEffect>) {
        let Some(earlier) = self.current.undone().filter(|_| !self.is_computers_turn()) else {
            return;
        };
        // A result stands once it is reached, so what follows it is practice.
        let practice = self.current.practice || self.current.is_over();
        self.current = earlier;
        (self.current.practice, self.current.is_lost) = (practice, false);
        self.current.aids.iter_mut().for_each(|aids| aids.undos += 1);
        self.leave_position(effects);
        effects.push(MatchEffect::Undone);
    }

    fn leave_position(&mut self, effects: &mut Vec<MatchEffect>) {
        if std::mem::replace(&mut self.awaited, Pending::Nothing) != Pending::Nothing {
            effects.push(MatchEffect::Abandon);
        }
        (self.selection, self.hint, self.error_at, self.is_judged) =
            (Selection::Nowhere, None, None, false);
        effects.push(self.save());
    }

    fn save(&mut self) -> MatchEffect {
        self.current.revision = self.rng.u32(..);
        MatchEffect::Save(Box::new(self.current.clone()))
    }
}
