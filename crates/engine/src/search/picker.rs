//! Yields a node's moves, most promising first. The others are scored only if the move from the
//! transposition table gives no cut-off.

use super::state::Search;
use crate::position::{Cell, Cells, Danger};

pub(super) struct MovePicker {
    first: Option<Cell>,
    danger: Danger,
    /// Moves that are not yet in `queue`.
    waiting: Cells,
    /// Where this node's moves start in the search's queue.
    start: usize,
    top_score: Option<i32>,
}

/// A move, and how far its score lies below the best one's.
pub(super) struct PickedMove {
    pub cell: Cell,
    pub gap: i32,
}

/// The gap given to moves that are far from all stones, which the network does not score.
const FAR_GAP: i32 = 400;

impl MovePicker {
    pub fn new(search: &Search, danger: Danger, moves: Cells, first: Option<Cell>) -> Self {
        let first = first.filter(|&cell| moves.has(cell));
        let waiting = moves - first.into_iter().collect();
        Self { first, danger, waiting, start: search.engine.queue.len(), top_score: None }
    }

    #[inline]
    pub fn next(&mut self, search: &mut Search) -> Option<PickedMove> {
        if let Some(cell) = self.first.take() {
            return Some(PickedMove { cell, gap: 0 });
        }
        if self.top_score.is_none() {
            self.score(search);
        }
        let queue = &mut search.engine.queue;
        let Some(best) = queue[self.start..].iter().copied().max() else {
            return self.waiting.next().map(|cell| PickedMove { cell, gap: FAR_GAP });
        };
        let place = queue[self.start..].iter().position(|&item| item == best)?;
        queue.swap_remove(self.start + place);
        let top_score = *self.top_score.get_or_insert(best >> 8);
        Some(PickedMove { cell: Cell(best as u8), gap: top_score - (best >> 8) })
    }

    fn score(&mut self, search: &mut Search) {
        let engine = &mut *search.engine;
        let position = &engine.position;
        let near = self.waiting & position.linked();
        self.waiting = self.waiting - near;
        let bonus = engine.history.bonuses(position, &engine.tuning);
        engine.evaluator.score_moves(position, self.danger, near, |cell, score| {
            engine.queue.push((score + bonus(cell)) << 8 | i32::from(cell.0));
        });
    }

    /// Removes this node's moves from the shared queue.
    pub fn finish(self, search: &mut Search) {
        search.engine.queue.truncate(self.start);
    }
}
