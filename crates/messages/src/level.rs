use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// 电脑难度.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Expert];
}

impl FromStr for Level {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "easy" => Ok(Self::Easy),
            "normal" => Ok(Self::Normal),
            "expert" => Ok(Self::Expert),
            _ => Err("the level must be easy, normal or expert"),
        }
    }
}
