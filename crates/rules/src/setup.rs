use serde::{Deserialize, Serialize};

use crate::{BadGame, BadSetup, Board, Color, Moves, Point, Rule};

/// The stones that stand before the first move, and who makes it. Not checked against any rule.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Setup {
    pub black: Moves,
    pub white: Moves,
    pub turn: Color,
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

    /// Reads what [`Self::write`] writes.
    pub fn read(text: &str) -> Result<(Self, Moves), BadGame> {
        match text.splitn(6, '.').collect::<Vec<_>>()[..] {
            [moves] => Ok((Self::default(), moves.parse()?)),
            ["setup", black, white, turn @ ("b" | "w"), moves] => {
                let turn = if turn == "b" { Color::Black } else { Color::White };
                Ok((Self { black: black.parse()?, white: white.parse()?, turn }, moves.parse()?))
            }
            _ => Err(BadGame::Form),
        }
    }

    /// The move string of `moves` from here.
    pub fn write(&self, moves: &Moves) -> String {
        if *self == Self::default() {
            return moves.to_string();
        }
        let turn = if self.turn == Color::Black { 'b' } else { 'w' };
        format!("setup.{}.{}.{turn}.{moves}", self.black, self.white)
    }

    /// Who plays the move with this index, counted from 0.
    pub fn color_of(&self, index: usize) -> Color {
        if index.is_multiple_of(2) { self.turn } else { !self.turn }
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
