//! What a review says of a move.

use rules::{Color, Moves};
use serde::{Deserialize, Serialize};

/// How a position stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outlook {
    /// Black's winning chance in thousandths, a draw counting half.
    pub black_chance: u16,
    /// Who is proven to win.
    pub winner: Option<Color>,
    /// The game's loser, while its losing move lies further back.
    pub loser: Option<Color>,
}

impl Outlook {
    pub const EVEN: Self = Self { black_chance: 500, winner: None, loser: None };

    pub fn proven(winner: Color) -> Self {
        let black_chance = if winner == Color::Black { 1000 } else { 0 };
        Self { black_chance, winner: Some(winner), loser: None }
    }

    /// In thousandths.
    pub fn chance_of(self, color: Color) -> u16 {
        if color == Color::Black { self.black_chance } else { 1000 - self.black_chance }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judgement {
    pub before: Outlook,
    pub after: Outlook,
    /// `None` for a move that is fine.
    pub note: Option<Note>,
}

impl Judgement {
    /// Whether this is the loser's last move before which no loss is proven.
    pub fn loses_the_game(&self) -> bool {
        self.after.loser.is_some() && self.before.loser.is_none()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub verdict: Verdict,
    pub cause: Cause,
    /// From the position before the move; never empty, and starts with the better move.
    pub line: Moves,
    /// From the position after the move: how the opponent takes advantage.
    pub refutation: Moves,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Mistake,
    MissedWin,
    LosingMove,
}

/// All but the last are proven.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    MissedFive,
    MissedOpenFour,
    MissedVcf,
    Forbidden,
    AllowsFive,
    AllowsOpenFour,
    AllowsFourThree,
    AllowsVcf,
    AllowsForcedWin,
    /// A win that needs threes was there; what is left is an estimate.
    GivesUpForcedWin,
    WorseChances,
}
