//! What the settings can be.

use std::{fmt, ops::Range};

use rules::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// 人机对战
    Computer,
    /// 双人对战
    Friend,
}

/// 先后手: who plays Black. Between friends, `Human` is the first seat and `Computer` the second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstPlayer {
    Human,
    Computer,
    Random,
}

/// 电脑出牌节奏.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Instant,
    Brisk,
    Lifelike,
}

impl Pace {
    /// The whole wait for a move, thinking included. The upper ends leave time to paint.
    pub fn wait_ms(self) -> Range<u32> {
        match self {
            Self::Instant => 320..321,
            Self::Brisk => 1020..1850,
            Self::Lifelike => 2020..4850,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Chinese,
    English,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    System,
    Light,
    Dark,
}

/// Which rule's puzzles are listed and picked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleRule {
    /// The one that is chosen in the lobby.
    AsPlayed,
    Freestyle,
    Renju,
    Any,
}

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    Fixed(Level),
    /// 自适应
    Adaptive,
}

/// The words are a stored format.
impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fixed(level) => level.fmt(f),
            Self::Adaptive => f.write_str("adaptive"),
        }
    }
}

/// Which of two friends 威胁提醒 is for, by their seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WarnedPlayer {
    Both,
    First,
    Second,
}

/// A player's name, or none. It is an array so that a setting can be copied.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PlayerName([char; Self::LONGEST]);

impl PlayerName {
    pub const LONGEST: usize = 12;

    /// As much of `text` as fits, on one line.
    pub fn of(text: &str) -> Self {
        let mut name = Self::default();
        let shown = text.chars().filter(|c| !c.is_control());
        name.0.iter_mut().zip(shown).for_each(|(to, from)| *to = from);
        name
    }
}

impl fmt::Display for PlayerName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().take_while(|&&c| c != '\0').try_for_each(|c| c.fmt(f))
    }
}

/// How many of the best moves live analysis shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CandidateCount(u8);

impl CandidateCount {
    pub const USUAL: Self = Self(3);

    pub fn new(count: u8) -> Option<Self> {
        (1..=10).contains(&count).then_some(Self(count))
    }

    pub fn get(self) -> u8 {
        self.0
    }
}
