//! A game together with its players.

use fastrand::Rng;
use rules::{Color, Game, Level, OpeningRule, OpeningState, Outcome};

use crate::settings::FirstPlayer;

/// A game that is replaced after so many moves is kept under 棋谱.
const MOVES_WORTH_KEEPING: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    /// The start time and a random part, so that ids sort by date.
    pub id: String,
    /// Drawn afresh for each save. A counter could reach the same value in two tabs.
    pub revision: u32,
    /// Unix time in milliseconds.
    pub started: u64,
    /// Against the computer, the player's comes first.
    pub seats: [Seat; 2],
    /// The choice that gave the seats their colours, which a restart makes again.
    pub first: FirstPlayer,
    pub game: Game,
    pub used_ms: u64,
    /// 练习局, which counts for nothing.
    pub practice: bool,
    /// For practice from a position: the number of moves that were given.
    pub given: Option<usize>,
    /// `None` for a game from version 1, which did not note them.
    pub aids: Option<Aids>,
    pub opening_state: OpeningState,
    /// Whether 自适应 picked the computer's rung.
    pub adaptive: bool,
    /// Against 自适应: whether the player's last position was proven lost.
    pub is_lost: bool,
}

/// Somebody at the board, and the colour that they have now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    pub player: Player,
    pub color: Color,
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Human,
    Computer(Level),
}

/// How often help was taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aids {
    pub hints: u32,
    pub undos: u32,
}

/// Where a match is kept while it is played. Practice from a position has a place of its own, so
/// that it never replaces a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Game,
    Practice,
}

impl Slot {
    pub const BOTH: [Self; 2] = [Self::Game, Self::Practice];

    pub fn key(self) -> &'static str {
        match self {
            Self::Game => "current",
            Self::Practice => "practice",
        }
    }
}

impl Seat {
    /// A person with `color`, and their opponent.
    pub fn pair(color: Color, opponent: Player) -> [Self; 2] {
        [(Player::Human, color), (opponent, !color)].map(|(player, color)| Self {
            player,
            color,
            name: String::new(),
        })
    }
}

impl Match {
    /// `now` is Unix time in milliseconds.
    pub fn new(game: Game, opponent: Player, first: FirstPlayer, now: u64, rng: &mut Rng) -> Self {
        let begins = first == FirstPlayer::Human || (first == FirstPlayer::Random && rng.bool());
        Self {
            id: format!("{now:013}-{}", rng.u32(..)),
            revision: rng.u32(..),
            started: now,
            seats: Seat::pair(if begins { Color::Black } else { Color::White }, opponent),
            first,
            game,
            used_ms: 0,
            practice: false,
            given: None,
            aids: Some(Aids::default()),
            opening_state: OpeningState::default(),
            adaptive: false,
            is_lost: false,
        }
    }

    /// As practice that starts from the moves so far.
    #[must_use]
    pub fn with_moves_given(self) -> Self {
        Self { practice: true, given: Some(self.game.moves().len()), ..self }
    }

    pub fn slot(&self) -> Slot {
        if self.given.is_some() { Slot::Practice } else { Slot::Game }
    }

    /// The index of the seat that has `color`.
    pub fn seat_of(&self, color: Color) -> usize {
        usize::from(self.seats[1].color == color)
    }

    pub fn player(&self, color: Color) -> Player {
        self.seats[self.seat_of(color)].player
    }

    pub fn is_human(&self, color: Color) -> bool {
        self.player(color) == Player::Human
    }

    /// Whether a person at this board made the move with this index.
    pub fn is_own_move(&self, index: usize) -> bool {
        index >= self.given.unwrap_or(0)
            && self.opening_state.is_free(index)
            && self.is_human(self.game.color_of(index))
    }

    /// The seat that has won.
    pub fn winner(&self) -> Option<usize> {
        let Some(Outcome::Win(color)) = self.game.outcome() else { return None };
        Some(self.seat_of(color))
    }

    /// Whether its result goes into 战绩, and moves 自适应.
    pub fn counts(&self) -> bool {
        !self.practice && !matches!(self.opening_state.rule, OpeningRule::Handicap(_))
    }

    /// Whether no hint or undo is noted of it.
    pub fn is_unaided(&self) -> bool {
        self.aids.unwrap_or_default() == Aids::default()
    }

    /// The computer's rung, if it plays.
    pub fn level(&self) -> Option<Level> {
        if let Player::Computer(level) = self.seats[1].player { Some(level) } else { None }
    }

    pub fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    /// Whether it goes under 棋谱 if a new game replaces it before it is over.
    pub fn is_worth_keeping(&self) -> bool {
        let played = self.game.moves().len() - self.given.unwrap_or(0);
        self.is_under_way() && (self.is_lost || played >= MOVES_WORTH_KEEPING)
    }

    /// Whether there is something to continue, and so something to lose.
    pub fn is_under_way(&self) -> bool {
        !self.is_over()
            && self.game.moves().len() > self.given.unwrap_or(self.opening_state.rule.dealt())
    }
}
