use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// 电脑难度.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// 入门
    Easy,
    /// 普通
    #[default]
    Normal,
    /// 高手
    Expert,
}

impl Level {
    pub const ALL: &'static [Self] = &[Self::Easy, Self::Normal, Self::Expert];

    /// As the command line and the stored formats write it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Expert => "expert",
        }
    }
}

impl FromStr for Level {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = Self::ALL.iter().copied().find(|level| level.name() == text);
        named.ok_or("the level must be easy, normal or expert")
    }
}
