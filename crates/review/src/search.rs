//! The searches that a review asks for, and their results.

use rules::{Game, Moves, Outcome, Point};
use serde::{Deserialize, Serialize};

use crate::Evaluation;

/// The most moves in a line that does not end in a five.
pub const LINE_LENGTH: usize = 7;

/// Asks for the best move and line of the side to move. The result depends only on the request, so
/// any worker may run it at any time.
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
    /// For deciding whether every other move loses too.
    LosingMove,
}

/// The result of a search. There is none if every move is excluded, or if only a VCF is wanted and
/// there is none.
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
