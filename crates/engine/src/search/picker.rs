//! Yields a node's moves, most promising first. The others are scored only if the move from the
//! transposition table gives no cut-off.

use super::state::Search;
use crate::{
    heap::boxed_array,
    position::{Cell, Cells, Danger},
};

/// The scored moves of every node on the current path. From its top bits down, an item holds a
/// move's score, its cell, and its place among its node's items.
pub(super) struct MoveQueue {
    items: Box<[i32; 1 << 16]>,
    length: usize,
}

impl MoveQueue {
    const TAKEN: i32 = i32::MIN;

    pub fn new() -> Self {
        Self { items: boxed_array(0), length: 0 }
    }

    fn room(&mut self) -> &mut [i32; 256] {
        self.items[self.length..].first_chunk_mut().expect("a path has fewer moves than that")
    }

    /// Takes the best of the moves from `start` on, with its score.
    #[inline]
    fn take_best(&mut self, start: usize) -> Option<(Cell, i32)> {
        let items = &mut self.items[start..self.length];
        let best = items.iter().copied().fold(Self::TAKEN, i32::max);
        (best != Self::TAKEN).then(|| {
            items[usize::from(best as u8)] = Self::TAKEN;
            (Cell((best >> 8) as u8), best >> 16)
        })
    }
}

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
        Self { first, danger, waiting, start: search.engine.queue.length, top_score: None }
    }

    #[inline]
    pub fn next(&mut self, search: &mut Search) -> Option<PickedMove> {
        if let Some(cell) = self.first.take() {
            return Some(PickedMove { cell, gap: 0 });
        }
        if self.top_score.is_none() {
            self.score(search);
        }
        let Some((cell, score)) = search.engine.queue.take_best(self.start) else {
            return self.waiting.next().map(|cell| PickedMove { cell, gap: FAR_GAP });
        };
        Some(PickedMove { cell, gap: *self.top_score.get_or_insert(score) - score })
    }

    fn score(&mut self, search: &mut Search) {
        let engine = &mut *search.engine;
        let position = &engine.position;
        let near = self.waiting & position.linked();
        self.waiting = self.waiting - near;
        let bonus = engine.history.bonuses(position, &engine.tuning);
        let (scores, mut count) = (engine.queue.room(), 0_u8);
        engine.evaluator.score_moves(position, self.danger, near, |cell, score| {
            scores[usize::from(count)] =
                (score + bonus(cell)) << 16 | i32::from(cell.0) << 8 | i32::from(count);
            count = count.wrapping_add(1);
        });
        engine.queue.length += usize::from(count);
    }

    /// Removes this node's moves from the shared queue.
    pub fn finish(self, search: &mut Search) {
        search.engine.queue.length = self.start;
    }
}
