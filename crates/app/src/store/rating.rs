//! 自适应's state. Its key holds a time, and the latest entry counts, so a restore merges two
//! devices' states by adding keys, and cannot undo a reset.

use super::entry::Entry;
use crate::matches::AdaptiveRating;

pub const ADAPTIVE: &str = "adaptive/";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StoredRating {
    /// Unix time in milliseconds; 0 if nothing is stored.
    pub time: u64,
    pub rating: AdaptiveRating,
}

impl StoredRating {
    pub fn read((key, value): &Entry) -> Option<Self> {
        let digits = key.strip_prefix(ADAPTIVE).filter(|digits| digits.len() == 13)?;
        Some(Self { time: digits.parse().ok()?, rating: AdaptiveRating::read(value)? })
    }

    pub fn entry(self) -> Entry {
        (format!("{ADAPTIVE}{:013}", self.time), self.rating.write())
    }
}
