//! Why a set-up, a move or a whole game is refused.

use serde::{Deserialize, Serialize};

use crate::{BadMoveText, Forbidden, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum BadSetup {
    #[error("the set-up uses {0} twice")]
    UsedTwice(Point),
    #[error("the set-up already has a five, through {0}")]
    Five(Point),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum IllegalMove {
    #[error("is occupied")]
    Occupied,
    #[error("is forbidden ({})", .0.foul)]
    Forbidden(Forbidden),
    #[error("comes after the end of the game")]
    GameOver,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("move {number}, {point}, {why}")]
pub struct IllegalGame {
    /// Counted from 1.
    pub number: usize,
    pub point: Point,
    pub why: IllegalMove,
}

/// Why a move string, or a line of a tree, is not a legal game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadGame {
    #[error("expected moves, or setup.BLACK.WHITE.TURN.MOVES with b or w as the turn")]
    Form,
    #[error(transparent)]
    Text(#[from] BadMoveText),
    #[error(transparent)]
    Setup(#[from] BadSetup),
    #[error(transparent)]
    Illegal(#[from] IllegalGame),
}
