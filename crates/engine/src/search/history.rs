//! The history, counter-move and killer heuristics. They favour moves that have recently caused
//! cut-offs, because the same local fight recurs all over the tree.

use super::{depth::Depth, tuning::Tuning};
use crate::position::{Cell, Position};

/// A cell that is off the board.
const NO_MOVE: Cell = Cell(u8::MAX);

pub(super) struct MoveHistory {
    /// By colour and cell, between plus and minus 4096.
    scores: [[i16; 256]; 2],
    /// By colour and the opponent's last move: the reply that last refuted it.
    replies: [[Cell; 256]; 2],
    /// By the number of stones: the move that last refuted a sibling.
    killers: [Cell; 256],
}

impl MoveHistory {
    pub const EMPTY: Self =
        Self { scores: [[0; 256]; 2], replies: [[NO_MOVE; 256]; 2], killers: [NO_MOVE; 256] };

    /// Records that `cell` caused a cut-off in `position`.
    #[inline]
    pub fn reward(&mut self, position: &Position, cell: Cell, depth: Depth) {
        self.shift(position, cell, 4 * depth);
        self.replies[position.turn() as usize][last_move(position)] = cell;
        self.killers[position.stones()] = cell;
    }

    #[inline]
    pub fn penalize(&mut self, position: &Position, cell: Cell, depth: Depth) {
        self.shift(position, cell, -depth);
    }

    /// What to add to the score of each move in `position`.
    #[inline]
    pub fn bonuses(&self, position: &Position, tuning: &Tuning) -> impl Fn(Cell) -> i32 {
        let us = position.turn() as usize;
        let (reply, killer) =
            (self.replies[us][last_move(position)], self.killers[position.stones()]);
        move |cell| {
            ((i32::from(self.scores[us][cell.index()]) * tuning.history_weight) >> 12)
                + i32::from(cell == reply) * tuning.reply_bonus
                + i32::from(cell == killer) * tuning.killer_bonus
        }
    }

    #[inline]
    fn shift(&mut self, position: &Position, cell: Cell, change: i32) {
        let score = &mut self.scores[position.turn() as usize][cell.index()];
        let change = change.clamp(-1024, 1024);
        *score += (change - i32::from(*score) * change.abs() / 4096) as i16;
    }
}

#[inline]
fn last_move(position: &Position) -> usize {
    position.recent(1).unwrap_or_default().index()
}
