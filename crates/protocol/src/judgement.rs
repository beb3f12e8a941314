//! What a review says of a move.

use rules::{Color, Moves};
use serde::{Deserialize, Serialize};

use crate::EvaluatedLine;

/// What the engine's log-odds are worth in a game between middle rungs. `lab bench chances` fits it.
const BETWEEN_PEOPLE: f32 = 0.3;

/// How a position stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Evaluation {
    /// Black's winning chance between engines, in thousandths, a draw counting half. Verdicts rest
    /// on it, but it is never shown.
    pub black_chance: u16,
    /// Who is proven to win.
    pub winner: Option<Color>,
    /// The game's loser, while its losing move lies further back.
    pub loser: Option<Color>,
}

impl Evaluation {
    pub const EVEN: Self = Self { black_chance: 500, winner: None, loser: None };

    pub fn proven(winner: Color) -> Self {
        let black_chance = if winner == Color::Black { 1000 } else { 0 };
        Self { black_chance, winner: Some(winner), loser: None }
    }

    /// Between engines, in thousandths.
    pub fn chance_of(self, color: Color) -> u16 {
        if color == Color::Black { self.black_chance } else { 1000 - self.black_chance }
    }

    /// The chance that is shown or printed, in thousandths. Only a proof makes it 0 or 1000.
    pub fn shown_chance(self, color: Color) -> u16 {
        let [ours, theirs] =
            [color, !color].map(|it| f32::from(self.chance_of(it)).powf(BETWEEN_PEOPLE));
        (1000.0 * ours / (ours + theirs)).round() as u16
    }

    /// [`Self::shown_chance`] to the nearest per cent.
    pub fn percent(self, color: Color) -> u16 {
        (self.shown_chance(color) + 5) / 10
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Judgement {
    pub before: Evaluation,
    pub after: Evaluation,
    /// `None` for a move that is fine.
    pub verdict: Option<Verdict>,
    /// The best of the other moves, unless there is none or this one is proven to win.
    pub other: Option<EvaluatedLine>,
    /// The play that `after` rests on, if that is known.
    pub continuation: Moves,
}

impl Judgement {
    /// Whether this is the loser's last move before which no loss is proven.
    pub fn loses_the_game(&self) -> bool {
        self.after.loser.is_some() && self.before.loser.is_none()
    }

    /// What the move cost `mover` between engines, in thousandths.
    pub fn fall(&self, mover: Color) -> u16 {
        self.before.chance_of(mover).saturating_sub(self.after.chance_of(mover))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Mistake,
    MissedWin,
    LosingMove,
}
