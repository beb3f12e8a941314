//! The searches that a review and an analysis are made of.

use rules::{Game, Moves, Outcome, Point};
use serde::{Deserialize, Serialize};

use crate::Evaluation;

/// The most moves in a line that ends in no five.
pub const LINE_LENGTH: usize = 7;

/// Asks for the best that the side to move can do. The answer depends on nothing else, so any
/// worker may do it, at any time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SearchRequest {
    pub game: Game,
    /// A move to leave out, unless the shortest VCF starts with it.
    pub without: Option<Point>,
    pub effort: Effort,
}

/// How far to search where there is no VCF. The coach has the budgets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Effort {
    OnlyFours,
    Usual,
    /// For a win that is known or likely to be there.
    Proof,
    /// For whether every other move loses too.
    LosingMove,
}

/// A job has none if there is no move but the one left out, or no VCF where only that is sought.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EvaluatedLine {
    pub evaluation: Evaluation,
    /// Empty only if the game is over.
    pub line: Moves,
    /// Whether the line is a win by fours.
    pub is_vcf: bool,
}

impl EvaluatedLine {
    /// How many moves the proven winner makes in the line from `game`, if that ends in its five.
    pub fn moves_to_five(&self, game: &Game) -> Option<usize> {
        let end = game.followed_by(&self.line).ok()?.outcome()?;
        (end == Outcome::Win(self.evaluation.winner?)).then(|| self.line.len().div_ceil(2))
    }
}
