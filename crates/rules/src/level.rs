use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// The computer's difficulty (电脑难度): a rung of the ladder, from 1 to 15.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Level(u8);

impl Level {
    /// 入门
    pub const EASY: Self = Self(3);
    /// 普通
    pub const NORMAL: Self = Self(6);
    /// 高手
    pub const EXPERT: Self = Self(15);
    pub const NAMED: &'static [Self] = &[Self::EASY, Self::NORMAL, Self::EXPERT];

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::EXPERT.0).map(Self)
    }

    /// The rung that is nearest to this number.
    pub fn nearest(rung: i32) -> Self {
        Self(rung.clamp(1, Self::EXPERT.rung()) as u8)
    }

    pub const fn rung(self) -> i32 {
        self.0 as i32
    }

    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::EASY => Some("easy"),
            Self::NORMAL => Some("normal"),
            Self::EXPERT => Some("expert"),
            _ => None,
        }
    }
}

/// As the command line and the stored formats write it: its name, or else its number.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.name() {
            Some(name) => f.write_str(name),
            None => write!(f, "{}", self.0),
        }
    }
}

impl FromStr for Level {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = text.parse().ok();
        let found = Self::all().find(|level| level.name() == Some(text) || Some(level.0) == number);
        found.ok_or("the level must be easy, normal, expert, or a rung from 1 to 15")
    }
}

impl TryFrom<String> for Level {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Level> for String {
    fn from(level: Level) -> Self {
        level.to_string()
    }
}
