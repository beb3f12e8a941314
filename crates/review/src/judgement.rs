//! What a review says of a move.

use rules::{Color, Moves};
use serde::{Deserialize, Serialize};

use crate::{EvaluatedLine, Evaluation};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Judgement {
    pub before: Evaluation,
    pub after: Evaluation,
    /// `None` for a move that is fine.
    pub verdict: Option<Verdict>,
    /// The best other move. `None` if there is no other, or if this move is proven to win.
    pub other: Option<EvaluatedLine>,
    /// The line that `after` is based on, if that is known.
    pub continuation: Moves,
}

impl Judgement {
    /// Whether this is the losing move: the loser's last move that had an alternative which holds.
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
