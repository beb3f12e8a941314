use rules::Color;
use serde::{Deserialize, Serialize};

use crate::odds::LogOdds;

/// People waste a lead far more often than engines do, so the chances that are shown keep only this
/// percentage of the engine's log-odds. `lab bench chances` fits it to games between middle rungs.
const SHOWN_PERCENT: i64 = 30;

/// The winning chances in a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Evaluation {
    /// Black's winning chance if engines played on, in thousandths, with a draw counting half.
    /// Verdicts use it, but players see [`Self::shown_chance`].
    pub black_chance: u16,
    /// Who is proven to win.
    pub winner: Option<Color>,
    /// The side that lost the game. It is set only in the positions after that side's losing move.
    pub loser: Option<Color>,
}

impl Evaluation {
    pub const EVEN: Self = Self { black_chance: 500, winner: None, loser: None };

    /// An estimate whose natural log-odds for Black are `score / scale`. It stops short of certainty,
    /// which only a proof gives.
    pub fn estimated(score: i32, scale: i32) -> Self {
        let chance = LogOdds::from_fraction(score, scale).chance(1000) as u16;
        Self { black_chance: chance.clamp(5, 995), ..Self::EVEN }
    }

    pub fn proven(winner: Color) -> Self {
        let black_chance = if winner == Color::Black { 1000 } else { 0 };
        Self { black_chance, winner: Some(winner), loser: None }
    }

    /// The chance of `color` between engines, in thousandths.
    pub fn chance_of(self, color: Color) -> u16 {
        if color == Color::Black { self.black_chance } else { 1000 - self.black_chance }
    }

    /// The chance that is shown or printed, in thousandths. Only a proof makes it 0 or 1000.
    pub fn shown_chance(self, color: Color) -> u16 {
        let chance = self.chance_of(color);
        if chance == 0 || chance == 1000 {
            return chance;
        }
        let log_odds = LogOdds::from_counts(chance.into(), (1000 - chance).into());
        // Counting in halves rounds to the nearest thousandth.
        log_odds.scaled(SHOWN_PERCENT).chance(2000).div_ceil(2) as u16
    }

    /// [`Self::shown_chance`] to the nearest per cent.
    pub fn percent(self, color: Color) -> u16 {
        (self.shown_chance(color) + 5) / 10
    }
}

#[test]
fn every_shown_chance_equals_the_formula_in_floating_point() {
    for black_chance in 0..=1000 {
        let evaluation = Evaluation { black_chance, ..Evaluation::EVEN };
        for color in Color::BOTH {
            let [ours, theirs] =
                [color, !color].map(|it| f64::from(evaluation.chance_of(it)).powf(0.3));
            let exact = 1000.0 * ours / (ours + theirs);
            assert_eq!(evaluation.shown_chance(color), exact.round() as u16, "{black_chance}");
        }
    }
}
