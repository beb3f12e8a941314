use serde::{Deserialize, Serialize};

use crate::{Board, Color, Moves, Point, Rule};

/// The stones that stand before the first move, and who makes it. Not checked against any rule.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Setup {
    pub black: Moves,
    pub white: Moves,
    pub turn: Color,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadSetup {
    #[error("the set-up uses {0} twice")]
    UsedTwice(Point),
    #[error("the set-up already has a five, through {0}")]
    Five(Point),
}

impl Default for Setup {
    fn default() -> Self {
        Self { black: Moves::default(), white: Moves::default(), turn: Color::Black }
    }
}

impl Setup {
    /// The stones of `board`, with `turn` to move.
    pub fn of(board: &Board, turn: Color) -> Self {
        let of = |color| Point::all().filter(|&point| board[point] == Some(color)).collect();
        Self { black: of(Color::Black), white: of(Color::White), turn }
    }

    pub fn stones(&self) -> impl Iterator<Item = (Point, Color)> {
        let black = self.black.iter().map(|&point| (point, Color::Black));
        black.chain(self.white.iter().map(|&point| (point, Color::White)))
    }

    pub(crate) fn board(&self, rule: Rule) -> Result<Board, BadSetup> {
        let mut board = Board::default();
        for (point, color) in self.stones() {
            if board[point].replace(color).is_some() {
                return Err(BadSetup::UsedTwice(point));
            }
        }
        match self.stones().find(|&(point, color)| board.makes_five(rule, point, color)) {
            Some((point, _)) => Err(BadSetup::Five(point)),
            None => Ok(board),
        }
    }
}
