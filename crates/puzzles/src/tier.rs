//! The three difficulties of 每日一题.

use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tier {
    Easy,
    Medium,
    Hard,
}

impl Tier {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }

    /// Its range of [`crate::Puzzle::difficulty`].
    pub fn difficulties(self) -> RangeInclusive<u8> {
        match self {
            Self::Easy => 2..=4,
            Self::Medium => 5..=7,
            Self::Hard => 8..=15,
        }
    }
}
