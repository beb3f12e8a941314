use rules::Color;
use serde::{Deserialize, Serialize};

use crate::odds::LogOdds;

/// People waste a lead far more often than engines do, so the chances that are shown keep only this
/// percentage of the engine's log-odds. `lab bench chances` fits it to games between middle rungs.
const SHOWN_PERCENT: i64 = 30;

/// The least chances between engines that count as a lead, and as a clear one: two and four to one.
const AHEAD_PERCENT: u16 = 67;
const CLEAR_PERCENT: u16 = 80;

/// At this chance or less, in thousandths, a deeper search nearly always proves the loss.
const HOPELESS: u16 = 20;

/// An evaluation in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advantage {
    Even,
    Ahead(Color),
    Clear(Color),
    Won(Color),
}

/// The winning chances in a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Evaluation {
    /// Black's winning chance if engines played on, in thousandths, with a draw counting half.
    /// Verdicts and live analysis use it, but a review shows [`Self::shown_chance`].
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

    /// Whether `color` has lost, or all but.
    pub fn is_hopeless_for(self, color: Color) -> bool {
        self.chance_of(color) <= HOPELESS
    }

    /// The chance between middling players, in thousandths. Only a proof makes it 0 or 1000.
    pub fn shown_chance(self, color: Color) -> u16 {
        let chance = self.chance_of(color);
        if chance == 0 || chance == 1000 {
            return chance;
        }
        let log_odds = LogOdds::from_counts(chance.into(), (1000 - chance).into());
        // Counting in halves rounds to the nearest thousandth.
        log_odds.scaled(SHOWN_PERCENT).chance(2000).div_ceil(2) as u16
    }

    /// [`Self::chance_of`] to the nearest per cent. Only a proof makes it 0 or 100.
    pub fn engine_percent(self, color: Color) -> u16 {
        let percent = (self.chance_of(color) + 5) / 10;
        if self.winner.is_some() { percent } else { percent.clamp(1, 99) }
    }

    pub fn advantage(self) -> Advantage {
        let leader = if self.black_chance > 500 { Color::Black } else { Color::White };
        // By the figure that stands beside the word.
        match self.engine_percent(leader) {
            _ if self.winner.is_some() => Advantage::Won(leader),
            CLEAR_PERCENT.. => Advantage::Clear(leader),
            AHEAD_PERCENT.. => Advantage::Ahead(leader),
            _ => Advantage::Even,
        }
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

#[test]
fn only_a_proof_is_certain_and_the_word_follows_the_figure() {
    let of = |black_chance| Evaluation { black_chance, ..Evaluation::EVEN };
    assert_eq!([5, 995].map(|it| of(it).engine_percent(Color::Black)), [1, 99]);
    assert_eq!(
        [664, 665, 204, 995].map(|it| of(it).advantage()),
        [
            Advantage::Even,
            Advantage::Ahead(Color::Black),
            Advantage::Clear(Color::White),
            Advantage::Clear(Color::Black)
        ]
    );
    assert_eq!(Evaluation::proven(Color::White).advantage(), Advantage::Won(Color::White));
}
