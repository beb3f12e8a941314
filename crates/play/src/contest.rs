//! A match: events go in, effects come out.

use fastrand::Rng;
use messages::{Answer, Hint, Question};
use rules::{Act, Color, Game, Objection, Outcome, Phase, Point};

use crate::{
    context::Now,
    input::{Aim, Aimed, Input},
    settings::{Settings, Warned},
    store::{Opponent, Player, SavedGame},
};

/// The stones on the board from which a position can be lost in a way that the player sees.
const FIRST_JUDGED: usize = 7;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Input(Input),
    /// This match takes the place of the last.
    Restart(Box<SavedGame>),
    /// Whether the clock and the computer may go on.
    Run(bool),
    /// To the latest question.
    Answer(Answer),
    /// The wait with this ticket is over.
    Waited(u32),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Ask(Box<Question>),
    /// Nobody waits for the latest question any more.
    Abandon,
    Wait {
        ticket: u32,
        ms: u32,
    },
    Save(Box<SavedGame>),
    Placed(Color, Point),
    Missed(Aimed),
    Ended(Outcome),
    Undone,
    Restarted,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Awaited {
    Nothing,
    Hint,
    /// Whether the player's position is lost.
    Verdict,
    /// The computer acts once it has its `reply`, and the wait with this `ticket` is over.
    Move {
        reply: Vec<Act>,
        ticket: Option<u32>,
    },
}

#[derive(Clone, Debug)]
pub struct Match {
    saved: SavedGame,
    aim: Aim,
    hint: Option<Hint>,
    /// Whether 提示 was pressed a second time in this position.
    wants_move: bool,
    /// The point that was last tried, if the step of a fair start does not allow it.
    objection: Option<(Point, Objection)>,
    /// Whether this position's [`SavedGame::is_lost`] is known.
    is_judged: bool,
    awaited: Awaited,
    /// While it runs: the ticks at which the clock was last read.
    clock_read_at: Option<u64>,
    rng: Rng,
}

impl Match {
    /// It stands still until it is told to [`Event::Run`].
    pub fn new(saved: SavedGame, rng: Rng) -> Self {
        let (aim, awaited) = (Aim::Nowhere, Awaited::Nothing);
        Self {
            saved,
            aim,
            hint: None,
            wants_move: false,
            objection: None,
            is_judged: false,
            awaited,
            clock_read_at: None,
            rng,
        }
    }

    pub fn saved(&self) -> &SavedGame {
        &self.saved
    }

    pub fn game(&self) -> &Game {
        &self.saved.game
    }

    pub fn aim(&self) -> &Aim {
        &self.aim
    }

    pub fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref()
    }

    /// Whether the hint tells its move. At first it shows only what matters, if anything does.
    pub fn tells_move(&self) -> bool {
        self.hint().is_some_and(|it| !it.is_too_late() && (self.wants_move || it.now.is_empty()))
    }

    pub fn awaits_hint(&self) -> bool {
        self.awaited == Awaited::Hint
    }

    pub fn objection(&self) -> Option<(Point, Objection)> {
        self.objection
    }

    pub fn is_computers_turn(&self) -> bool {
        !self.saved.is_over() && !self.saved.is_humans_step()
    }

    pub fn is_humans_turn(&self) -> bool {
        !self.saved.is_over() && self.saved.is_humans_step()
    }

    /// Whether a tap on the board would do something.
    pub fn takes_stones(&self) -> bool {
        self.is_humans_turn() && !matches!(self.saved.phase(), Phase::Choose { .. })
    }

    pub fn can_hint(&self) -> bool {
        self.is_humans_turn() && self.saved.phase() == Phase::Play
    }

    pub fn can_undo(&self) -> bool {
        !self.is_computers_turn() && self.saved.undone().is_some()
    }

    /// Whether 威胁提醒 is on for the player to move.
    pub fn warns(&self, settings: &Settings) -> bool {
        let left_out = [Warned::Second, Warned::First][self.saved.seat_of(self.game().turn())];
        let is_left_out = self.saved.opponent() == Opponent::Friend && settings.warned == left_out;
        settings.threats && self.can_hint() && !is_left_out
    }

    pub fn clock_runs(&self) -> bool {
        self.clock_read_at.is_some() && !self.saved.is_over()
    }

    pub fn used_ms(&self, now: Now) -> u64 {
        let since = self.clock_read_at.filter(|_| self.clock_runs());
        self.saved.used_ms + since.map_or(0, |since| now.ticks.saturating_sub(since))
    }

    /// For time that was used in another tab, or before a reload.
    pub fn catch_up_clock(&mut self, used_ms: u64) {
        self.saved.used_ms = self.saved.used_ms.max(used_ms);
    }

    pub fn handle(&mut self, event: Event, settings: &Settings, now: Now) -> Vec<Effect> {
        self.saved.used_ms = self.used_ms(now);
        self.clock_read_at = self.clock_read_at.map(|_| now.ticks);
        let mut effects = Vec::new();
        match (event, &mut self.awaited) {
            (Event::Run(runs), _) => self.clock_read_at = runs.then_some(now.ticks),
            (Event::Input(input), _) => self.input(input, settings, &mut effects),
            (Event::Restart(fresh), _) => {
                self.saved = *fresh;
                self.leave_position(&mut effects);
                effects.push(Effect::Restarted);
            }
            (Event::Answer(Answer::Move(point)), Awaited::Move { reply, .. }) => {
                *reply =
                    Vec::from_iter(self.saved.game.check(point).ok().map(|()| Act::Stone(point)));
            }
            (Event::Answer(Answer::Acts(acts)), Awaited::Move { reply, .. }) => *reply = acts,
            (Event::Answer(Answer::IsLost(is_lost)), Awaited::Verdict) => {
                (self.is_judged, self.awaited) = (true, Awaited::Nothing);
                if std::mem::replace(&mut self.saved.is_lost, is_lost) != is_lost {
                    effects.push(self.save());
                }
            }
            (Event::Answer(Answer::Hint(hint)), Awaited::Hint) => {
                (self.hint, self.awaited) = (Some(hint), Awaited::Nothing);
                self.aim = self.aim.preview().map_or(Aim::Nowhere, Aim::Preview);
                self.saved.aids.iter_mut().for_each(|aids| aids.hints += 1);
                effects.push(self.save());
            }
            (Event::Waited(over), Awaited::Move { ticket, .. }) => {
                ticket.take_if(|ticket| *ticket == over);
            }
            _ => {}
        }
        if self.clock_runs() {
            self.let_computer_play(settings, &mut effects);
            self.have_position_judged(&mut effects);
        }
        effects
    }

    fn input(&mut self, input: Input, settings: &Settings, effects: &mut Vec<Effect>) {
        self.objection = match input {
            Input::Tap(point) | Input::Aim(point)
                if self.takes_stones() && self.game().check(point).is_ok() =>
            {
                self.saved.beginning.objection(self.game(), point).map(|why| (point, why))
            }
            _ => None,
        };
        match input {
            Input::Undo => self.undo(effects),
            Input::Choose(choice) if self.is_humans_turn() => {
                self.act(Act::Choose(choice), effects)
            }
            Input::Hint if self.awaits_hint() || self.hint.is_some() => self.wants_move = true,
            Input::Hint if self.can_hint() => {
                (self.awaited, self.wants_move) = (Awaited::Hint, false);
                effects.push(Effect::Ask(Box::new(Question::Hint(self.game().clone()))));
            }
            _ if self.objection.is_some() => {
                self.aim = Aim::Nowhere;
                effects.push(Effect::Missed(Aimed::Refused));
            }
            _ if self.takes_stones() => {
                match self.aim.take(input, &self.saved.game, settings.confirm) {
                    Some(Aimed::Move(point)) => self.act(Act::Stone(point), effects),
                    other => effects.extend(other.map(Effect::Missed)),
                }
            }
            _ => {}
        }
    }

    fn let_computer_play(&mut self, settings: &Settings, effects: &mut Vec<Effect>) {
        if let Awaited::Move { reply, ticket: None } = &mut self.awaited
            && !reply.is_empty()
        {
            let acts = std::mem::take(reply);
            self.awaited = Awaited::Nothing;
            acts.into_iter().for_each(|act| self.act(act, effects));
        }
        if self.is_computers_turn() && !matches!(self.awaited, Awaited::Move { .. }) {
            let (game, seed, ticket) = (self.game().clone(), self.rng.u32(..), self.rng.u32(..));
            self.awaited = Awaited::Move { reply: Vec::new(), ticket: Some(ticket) };
            effects.push(Effect::Ask(Box::new(
                match (self.saved.phase(), self.saved.player(game.turn())) {
                    (Phase::Play, Player::Computer(level)) => Question::Move { game, level, seed },
                    _ => Question::Step { game, beginning: self.saved.beginning.clone(), seed },
                },
            )));
            effects.push(Effect::Wait { ticket, ms: self.rng.u32(settings.pace.wait_ms()) });
        }
    }

    /// While the player thinks, so that the answer is there if they give the game up.
    fn have_position_judged(&mut self, effects: &mut Vec<Effect>) {
        let matters =
            self.saved.adaptive && self.saved.counts() && self.game().moves().len() >= FIRST_JUDGED;
        if matters && !self.is_judged && self.can_hint() && self.awaited == Awaited::Nothing {
            self.awaited = Awaited::Verdict;
            effects.push(Effect::Ask(Box::new(Question::IsLost(self.game().clone()))));
        }
    }

    fn act(&mut self, act: Act, effects: &mut Vec<Effect>) {
        let color = self.game().turn();
        if self.saved.act(act) {
            if let Some(seat) = self.saved.winner().filter(|_| !self.saved.practice) {
                self.saved.score[seat] = self.saved.score[seat].saturating_add(1);
            }
            self.leave_position(effects);
            let placed = self.game().last_move().filter(|&last| act == Act::Stone(last));
            effects.extend(placed.map(|point| Effect::Placed(color, point)));
            effects.extend(self.game().outcome().map(Effect::Ended));
        }
    }

    fn undo(&mut self, effects: &mut Vec<Effect>) {
        let Some(earlier) = self.saved.undone().filter(|_| !self.is_computers_turn()) else {
            return;
        };
        // A result stands once it is reached, so what follows it is practice.
        let practice = self.saved.practice || self.saved.is_over();
        self.saved = earlier;
        (self.saved.practice, self.saved.is_lost) = (practice, false);
        self.saved.aids.iter_mut().for_each(|aids| aids.undos += 1);
        self.leave_position(effects);
        effects.push(Effect::Undone);
    }

    fn leave_position(&mut self, effects: &mut Vec<Effect>) {
        if std::mem::replace(&mut self.awaited, Awaited::Nothing) != Awaited::Nothing {
            effects.push(Effect::Abandon);
        }
        (self.aim, self.hint, self.objection, self.is_judged) = (Aim::Nowhere, None, None, false);
        effects.push(self.save());
    }

    fn save(&mut self) -> Effect {
        self.saved.revision = self.rng.u32(..);
        Effect::Save(Box::new(self.saved.clone()))
    }
}
