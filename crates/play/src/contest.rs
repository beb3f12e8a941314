//! A match: events go in, effects come out.

use fastrand::Rng;
use messages::{Answer, Hint, Level, Question};
use rules::{Color, Forbidden, Game, IllegalMove, Outcome, Point};

use crate::{
    settings::{First, Mode, Settings},
    stored::{Computer, SavedGame},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A click or tap: it previews first if the settings say so.
    Click(Point),
    /// The keyboard's cursor came to a point.
    Aim(Point),
    Confirm,
    Cancel,
    Undo,
    Restart,
    AskForHint,
    /// The game came on screen, or left it. The clock and the computer run only in between.
    Show,
    Hide,
    Answer {
        ticket: u32,
        answer: Answer,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Put this to the worker, and bring back the answer with its ticket.
    Ask {
        ticket: u32,
        question: Question,
    },
    /// `counts` is true once in a match's life, when its result is to be recorded.
    Save {
        game: SavedGame,
        counts: bool,
    },
    Placed(Point, Color),
    Ended(Outcome),
    Refused,
    Undone,
}

#[derive(Clone, Debug)]
pub struct Match {
    saved: SavedGame,
    preview: Option<Point>,
    refusal: Option<(Point, Forbidden)>,
    hint: Option<Hint>,
    /// Of the question whose answer is awaited.
    ticket: Option<u32>,
    /// While the game is on screen: when the clock was last read.
    clock_read_at: Option<u64>,
    rng: Rng,
}

impl Match {
    /// A new match, not yet on screen or saved: see [`Self::save`]. `now` is Unix time in ms.
    pub fn new(settings: &Settings, now: u64, seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let computer = (settings.mode == Mode::Computer)
            .then(|| seat(settings.level, settings.first, &mut rng));
        Self::resume(SavedGame::new(Game::new(settings.rule), computer, now, &mut rng), rng.u64(..))
    }

    /// 从这里再下: practice from a position, with the player to move.
    pub fn practice(game: Game, level: Level, now: u64, seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let first = if game.turn() == Color::Black { First::Human } else { First::Computer };
        let given = game.moves().len();
        let saved = SavedGame::new(game, Some(seat(level, first, &mut rng)), now, &mut rng);
        Self::resume(SavedGame { practice: true, given: Some(given), ..saved }, rng.u64(..))
    }

    pub fn resume(saved: SavedGame, seed: u64) -> Self {
        let rng = Rng::with_seed(seed);
        Self {
            saved,
            preview: None,
            refusal: None,
            hint: None,
            ticket: None,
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

    pub fn preview(&self) -> Option<Point> {
        self.preview
    }

    /// The forbidden point that was last tried, until something else is done.
    pub fn refusal(&self) -> Option<&(Point, Forbidden)> {
        self.refusal.as_ref()
    }

    pub fn hint(&self) -> Option<Hint> {
        self.hint
    }

    pub fn is_shown(&self) -> bool {
        self.clock_read_at.is_some()
    }

    pub fn is_computers_turn(&self) -> bool {
        self.game().outcome().is_none() && !self.saved.is_human(self.game().turn())
    }

    pub fn is_humans_turn(&self) -> bool {
        self.game().outcome().is_none() && self.saved.is_human(self.game().turn())
    }

    /// For the computer's move or for a hint.
    pub fn awaits_answer(&self) -> bool {
        self.ticket.is_some()
    }

    pub fn can_undo(&self) -> bool {
        self.last_human_move().is_some() && !self.is_computers_turn()
    }

    fn last_human_move(&self) -> Option<usize> {
        let own_moves = self.saved.given.unwrap_or(0)..self.game().moves().len();
        own_moves.rev().find(|&index| self.saved.is_human(Color::after(index)))
    }

    pub fn used_ms(&self, now: u64) -> u64 {
        let running = self.clock_read_at.filter(|_| self.game().outcome().is_none());
        self.saved.used_ms + running.map_or(0, |since| now.saturating_sub(since))
    }

    /// The effect that stores the match as it stands, under a new revision.
    pub fn save(&mut self) -> Effect {
        self.save_counting(false)
    }

    fn save_counting(&mut self, counts: bool) -> Effect {
        self.saved.revision = self.rng.u32(..);
        Effect::Save { game: self.saved.clone(), counts }
    }

    pub fn handle(&mut self, event: Event, settings: &Settings, now: u64) -> Vec<Effect> {
        self.saved.used_ms = self.used_ms(now);
        self.clock_read_at = self.clock_read_at.map(|_| now);
        let mut effects = match event {
            Event::Show => {
                self.clock_read_at = Some(now);
                Vec::new()
            }
            Event::Hide => {
                (self.clock_read_at, self.ticket, self.preview, self.refusal) =
                    (None, None, None, None);
                Vec::new()
            }
            _ if !self.is_shown() => Vec::new(),
            Event::Restart => self.restart(now),
            Event::Undo => self.undo(),
            Event::Answer { ticket, answer } => self.take_answer(ticket, &answer),
            _ if !self.is_humans_turn() => Vec::new(),
            Event::Click(point) if !settings.confirm || self.preview == Some(point) => {
                self.place(point)
            }
            Event::Click(point) if self.game().board()[point].is_some() => Vec::new(),
            Event::Click(point) | Event::Aim(point) => self.aim(point),
            Event::Confirm => self.preview.map(|point| self.place(point)).unwrap_or_default(),
            Event::Cancel => {
                (self.preview, self.refusal) = (None, None);
                Vec::new()
            }
            Event::AskForHint if self.ticket.is_some() => Vec::new(),
            Event::AskForHint => vec![self.ask(Question::Hint(self.game().clone()))],
        };
        if let Some(Computer { level, .. }) = self.saved.computer
            && self.is_shown()
            && self.is_computers_turn()
            && self.ticket.is_none()
        {
            let seed = self.rng.u32(..);
            effects.push(self.ask(Question::Move { game: self.game().clone(), level, seed }));
        }
        effects
    }

    fn ask(&mut self, question: Question) -> Effect {
        let ticket = *self.ticket.insert(self.rng.u32(..));
        Effect::Ask { ticket, question }
    }

    fn take_answer(&mut self, ticket: u32, answer: &Answer) -> Vec<Effect> {
        if self.ticket.take_if(|awaited| *awaited == ticket).is_some() {
            match *answer {
                Answer::Move(point)
                    if self.is_computers_turn() && self.game().check(point).is_ok() =>
                {
                    return self.place(point);
                }
                Answer::Hint(hint) if self.is_humans_turn() => {
                    (self.hint, self.preview, self.refusal) = (Some(hint), None, None);
                }
                _ => {}
            }
        }
        Vec::new()
    }

    fn aim(&mut self, point: Point) -> Vec<Effect> {
        (self.preview, self.refusal) = (None, None);
        match self.game().check(point) {
            Ok(()) => self.preview = Some(point),
            Err(IllegalMove::Forbidden(why)) => self.refusal = Some((point, why)),
            Err(_) => {}
        }
        self.refusal.iter().map(|_| Effect::Refused).collect()
    }

    fn place(&mut self, point: Point) -> Vec<Effect> {
        let color = self.game().turn();
        if self.saved.game.play(point).is_err() {
            return self.aim(point);
        }
        self.leave_position();
        let outcome = self.game().outcome();
        let save = self.save_counting(outcome.is_some() && !self.saved.practice);
        [save, Effect::Placed(point, color)].into_iter().chain(outcome.map(Effect::Ended)).collect()
    }

    fn undo(&mut self) -> Vec<Effect> {
        let Some(count) = self.last_human_move().filter(|_| self.can_undo()) else {
            return Vec::new();
        };
        // A result stands once it is reached, so what follows it is practice.
        self.saved.practice |= self.game().outcome().is_some();
        self.saved.game = self.game().rewound_to(count);
        self.leave_position();
        vec![self.save(), Effect::Undone]
    }

    fn restart(&mut self, now: u64) -> Vec<Effect> {
        let given = self.saved.given;
        let computer = self.saved.computer.map(|it| seat(it.level, it.first, &mut self.rng));
        let fresh = SavedGame::new(
            self.game().rewound_to(given.unwrap_or(0)),
            computer,
            now,
            &mut self.rng,
        );
        self.saved = SavedGame { practice: given.is_some(), given, ..fresh };
        self.leave_position();
        vec![self.save()]
    }

    fn leave_position(&mut self) {
        (self.preview, self.refusal, self.hint, self.ticket) = (None, None, None, None);
    }
}

fn seat(level: Level, first: First, rng: &mut Rng) -> Computer {
    let human_begins = first == First::Human || (first == First::Random && rng.bool());
    Computer { level, first, color: if human_begins { Color::White } else { Color::Black } }
}
