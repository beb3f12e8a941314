//! A match: events go in, effects come out.

use fastrand::Rng;
use messages::{Answer, Hint, Question};
use rules::{Color, Game, Outcome, Point};

use crate::{
    context::Now,
    input::{Aim, Aimed, Input},
    settings::Settings,
    store::{Player, SavedGame},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Input(Input),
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Awaited {
    Nothing,
    Hint,
    /// The computer plays once it has its `reply`, and the wait with this `ticket` is over.
    Move {
        reply: Option<Point>,
        ticket: Option<u32>,
    },
}

#[derive(Clone, Debug)]
pub struct Match {
    saved: SavedGame,
    aim: Aim,
    hint: Option<Hint>,
    awaited: Awaited,
    /// While it runs: the ticks at which the clock was last read.
    clock_read_at: Option<u64>,
    rng: Rng,
}

impl Match {
    /// It stands still until it is told to [`Event::Run`].
    pub fn new(saved: SavedGame, rng: Rng) -> Self {
        let (aim, awaited) = (Aim::Nowhere, Awaited::Nothing);
        Self { saved, aim, hint: None, awaited, clock_read_at: None, rng }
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

    pub fn hint(&self) -> Option<Hint> {
        self.hint
    }

    pub fn awaits_hint(&self) -> bool {
        self.awaited == Awaited::Hint
    }

    pub fn is_computers_turn(&self) -> bool {
        !self.saved.is_over() && !self.saved.is_human(self.game().turn())
    }

    pub fn is_humans_turn(&self) -> bool {
        !self.saved.is_over() && self.saved.is_human(self.game().turn())
    }

    pub fn can_undo(&self) -> bool {
        self.last_own_move().is_some() && !self.is_computers_turn()
    }

    fn last_own_move(&self) -> Option<usize> {
        (0..self.game().moves().len()).rev().find(|&index| self.saved.is_own_move(index))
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
            (Event::Input(input), _) => self.input(input, settings, now, &mut effects),
            (Event::Answer(Answer::Move(point)), Awaited::Move { reply, .. }) => {
                *reply = Some(point).filter(|&point| self.saved.game.check(point).is_ok());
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
        }
        effects
    }

    fn input(&mut self, input: Input, settings: &Settings, now: Now, effects: &mut Vec<Effect>) {
        match input {
            Input::Restart => self.restart(now, effects),
            Input::Undo => self.undo(effects),
            _ if !self.is_humans_turn() => {}
            Input::Hint if self.awaits_hint() || self.hint.is_some() => {}
            Input::Hint => {
                self.awaited = Awaited::Hint;
                effects.push(Effect::Ask(Box::new(Question::Hint(self.game().clone()))));
            }
            _ => match self.aim.take(input, &self.saved.game, settings.confirm) {
                Some(Aimed::Move(point)) => self.place(point, effects),
                other => effects.extend(other.map(Effect::Missed)),
            },
        }
    }

    fn let_computer_play(&mut self, settings: &Settings, effects: &mut Vec<Effect>) {
        let Player::Computer(level) = self.saved.player(self.game().turn()) else { return };
        match self.awaited {
            Awaited::Move { reply: Some(point), ticket: None } => {
                self.awaited = Awaited::Nothing;
                self.place(point, effects);
            }
            Awaited::Move { .. } => {}
            _ => {
                let (seed, ticket) = (self.rng.u32(..), self.rng.u32(..));
                self.awaited = Awaited::Move { reply: None, ticket: Some(ticket) };
                let question = Question::Move { game: self.game().clone(), level, seed };
                effects.push(Effect::Ask(Box::new(question)));
                effects.push(Effect::Wait { ticket, ms: self.rng.u32(settings.pace.wait_ms()) });
            }
        }
    }

    fn place(&mut self, point: Point, effects: &mut Vec<Effect>) {
        let color = self.game().turn();
        if self.saved.game.play(point).is_ok() {
            self.leave_position(effects);
            effects.push(Effect::Placed(color, point));
            effects.extend(self.game().outcome().map(Effect::Ended));
        }
    }

    fn undo(&mut self, effects: &mut Vec<Effect>) {
        let Some(count) = self.last_own_move().filter(|_| self.can_undo()) else { return };
        // A result stands once it is reached, so what follows it is practice.
        self.saved.practice |= self.saved.is_over();
        self.saved.game = self.game().rewound_to(count);
        self.saved.aids.iter_mut().for_each(|aids| aids.undos += 1);
        self.leave_position(effects);
        effects.push(Effect::Undone);
    }

    fn restart(&mut self, now: Now, effects: &mut Vec<Effect>) {
        let SavedGame { seats, first, given, game, .. } = &self.saved;
        let start = game.rewound_to(given.unwrap_or(0));
        let mut fresh = SavedGame::new(start, seats[1].player, *first, now.unix, &mut self.rng);
        fresh.seats.iter_mut().zip(seats).for_each(|(new, old)| new.name.clone_from(&old.name));
        self.saved = if given.is_some() { fresh.with_moves_given() } else { fresh };
        self.leave_position(effects);
        effects.push(Effect::Restarted);
    }

    fn leave_position(&mut self, effects: &mut Vec<Effect>) {
        if std::mem::replace(&mut self.awaited, Awaited::Nothing) != Awaited::Nothing {
            effects.push(Effect::Abandon);
        }
        (self.aim, self.hint) = (Aim::Nowhere, None);
        effects.push(self.save());
    }

    fn save(&mut self) -> Effect {
        self.saved.revision = self.rng.u32(..);
        Effect::Save(Box::new(self.saved.clone()))
    }
}
