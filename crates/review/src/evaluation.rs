use rules::Color;
use serde::{Deserialize, Serialize};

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
