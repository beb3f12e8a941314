//! 自适应: a staircase. A win is a step up and a loss a step down, so the player comes to win half.

use rules::{Color, Level, Rule};

// In hundredths of a rung.
const FIRST_RATING: i32 = 500;
const LONGEST_STEP: i32 = 170;
const SHORTEST_STEP: i32 = 35;
const RATINGS: [i32; 2] = [50, 1650];

/// How well the player has been doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AdaptiveRating {
    /// The rung that would be an even match if neither colour were better.
    rating: i32,
    step: i32,
    /// Wins in a row, or losses below zero.
    run: i32,
}

impl Default for AdaptiveRating {
    fn default() -> Self {
        Self { rating: FIRST_RATING, step: LONGEST_STEP, run: 0 }
    }
}

impl AdaptiveRating {
    /// Steps shrink where the results turn, and grow again in a long run.
    #[must_use]
    pub fn after(self, won: bool) -> Self {
        let way = if won { 1 } else { -1 };
        let (run, step) = match self.run * way {
            ..0 => (1, self.step * 2 / 3),
            run @ ..3 => (run + 1, self.step),
            _ => (3, self.step * 3 / 2),
        };
        let step = step.clamp(SHORTEST_STEP, LONGEST_STEP);
        Self {
            rating: (self.rating + way * step).clamp(RATINGS[0], RATINGS[1]),
            step,
            run: run * way,
        }
    }

    /// For a player who has `color` on an empty board, or `None` where the start is fair.
    pub fn opponent(self, rule: Rule, color: Option<Color>) -> Level {
        Level::nearest((self.rating + first_move_edge(self.rating, rule, color) + 50) / 100)
    }

    pub(crate) fn write(self) -> String {
        format!("{} {} {}", self.rating, self.step, self.run)
    }

    pub(crate) fn read(text: &str) -> Option<Self> {
        let mut numbers = text.splitn(3, ' ');
        let mut next =
            |least, most| numbers.next()?.parse().ok().filter(|it| (least..=most).contains(it));
        let (rating, step) = (next(RATINGS[0], RATINGS[1])?, next(SHORTEST_STEP, LONGEST_STEP)?);
        Some(Self { rating, step, run: next(-3, 3)? })
    }
}

/// What having `color` is worth at `rating`, in hundredths of a rung. The better both play, the more
/// the first move is worth: see `lab ladder first-move`.
pub(super) fn first_move_edge(rating: i32, rule: Rule, color: Option<Color>) -> i32 {
    let edge = rating / if rule == Rule::Renju { 25 } else { 7 };
    color.map_or(0, |color| if color == Color::Black { edge } else { -edge })
}
