//! The transposition table, which stores the results of earlier searches by position.

use super::depth::Depth;
use crate::{position::Cell, score::Score};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    AtMost = 1,
    AtLeast = 2,
    Exact = 3,
}

#[derive(Clone, Copy)]
pub(super) struct TableEntry {
    pub score: Score,
    pub best: Option<Cell>,
    pub depth: Depth,
    pub bound: Bound,
}

impl TableEntry {
    /// Whether this entry answers a search of `depth` in the window. A proven result is valid at
    /// any depth.
    #[inline]
    pub fn settles(&self, depth: Depth, alpha: Score, beta: Score) -> bool {
        let deep = self.depth >= depth;
        (self.bound != Bound::AtMost && self.score >= beta && (deep || self.score.is_proven_win()))
            || (self.bound != Bound::AtLeast
                && self.score <= alpha
                && (deep || self.score.is_proven_loss()))
    }
}

/// Each bucket has two slots. The first keeps the deepest search, and the second the most recent.
/// From its top bit down, a slot holds 30 bits of the key, the score, the move, the depth in
/// quarter plies, and the bound.
pub(super) struct TranspositionTable(Vec<[u64; 2]>);

const NO_MOVE: u8 = u8::MAX;
const KEY_SHIFT: u32 = 34;

impl TranspositionTable {
    /// The largest table that fits in `bytes`.
    pub fn new(bytes: usize) -> Self {
        Self(vec![[0; 2]; 1 << (bytes / 16).max(512).ilog2()])
    }

    pub fn clear(&mut self) {
        self.0.as_flattened_mut().fill(0);
    }

    #[inline]
    fn index(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<TableEntry> {
        let [deep, recent] = self.0[self.index(key)];
        let slot = if holds(deep, key) { deep } else { recent };
        if !holds(slot, key) {
            return None;
        }
        let bound = match slot & 3 {
            0 => return None,
            1 => Bound::AtMost,
            2 => Bound::AtLeast,
            _ => Bound::Exact,
        };
        let best = (slot >> 10) as u8;
        Some(TableEntry {
            score: Score(((slot >> 18) as i16).into()),
            best: (best != NO_MOVE).then_some(Cell(best)),
            depth: Depth::from((slot >> 2) as u8) * 4,
            bound,
        })
    }

    #[inline]
    pub fn put(&mut self, key: u64, entry: TableEntry) {
        let slot = key >> KEY_SHIFT << KEY_SHIFT
            | u64::from(entry.score.0 as u16) << 18
            | u64::from(entry.best.map_or(NO_MOVE, |cell| cell.0)) << 10
            | (((entry.depth + 3) / 4).clamp(0, 255) as u64) << 2
            | entry.bound as u64;
        let index = self.index(key);
        let [deep, recent] = &mut self.0[index];
        if holds(*deep, key) {
            *deep = slot;
        } else if (slot >> 2) as u8 >= (*deep >> 2) as u8 {
            (*deep, *recent) = (slot, *deep);
        } else {
            *recent = slot;
        }
    }
}

#[inline]
fn holds(slot: u64, key: u64) -> bool {
    (slot ^ key) >> KEY_SHIFT == 0
}
