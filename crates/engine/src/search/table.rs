//! The hash table: what earlier searches of a position found.

use super::depth::Depth;
use crate::{position::Cell, score::Score};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    AtMost = 1,
    AtLeast = 2,
    Exact = 3,
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub score: Score,
    pub best: Option<Cell>,
    pub depth: Depth,
    pub bound: Bound,
}

impl Entry {
    /// Whether this settles a search of `depth` in the window. A proof holds at any depth.
    #[inline]
    pub fn settles(&self, depth: Depth, alpha: Score, beta: Score) -> bool {
        let deep = self.depth >= depth;
        (self.bound != Bound::AtMost && self.score >= beta && (deep || self.score.is_proven_win()))
            || (self.bound != Bound::AtLeast
                && self.score <= alpha
                && (deep || self.score.is_proven_loss()))
    }
}

/// A slot holds, from the top: 30 bits of key, score, move, depth in quarter plies, and bound.
pub(super) struct Table(Vec<u64>);

const NO_MOVE: u8 = u8::MAX;
const KEY_SHIFT: u32 = 34;

impl Table {
    /// The largest table that fits in `bytes`.
    pub fn new(bytes: usize) -> Self {
        Self(vec![0; 1 << (bytes / 8).max(1024).ilog2()])
    }

    pub fn clear(&mut self) {
        self.0.fill(0);
    }

    #[inline]
    fn index(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }

    /// Starts bringing a slot into the cache while the move is being made.
    #[inline]
    pub fn prefetch(&self, key: u64) {
        std::hint::black_box(self.0[self.index(key)]);
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<Entry> {
        let slot = self.0[self.index(key)];
        if slot >> KEY_SHIFT != key >> KEY_SHIFT {
            return None;
        }
        let bound = match slot & 3 {
            0 => return None,
            1 => Bound::AtMost,
            2 => Bound::AtLeast,
            _ => Bound::Exact,
        };
        let best = (slot >> 10) as u8;
        Some(Entry {
            score: Score(((slot >> 18) as i16).into()),
            best: (best != NO_MOVE).then_some(Cell(best)),
            depth: Depth::from((slot >> 2) as u8) * 4,
            bound,
        })
    }

    #[inline]
    pub fn put(&mut self, key: u64, entry: Entry) {
        let index = self.index(key);
        self.0[index] = key >> KEY_SHIFT << KEY_SHIFT
            | u64::from(entry.score.0 as u16) << 18
            | u64::from(entry.best.map_or(NO_MOVE, |cell| cell.0)) << 10
            | (((entry.depth + 3) / 4).clamp(0, 255) as u64) << 2
            | entry.bound as u64;
    }
}
