use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::Color;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Rule {
    /// 无禁手: five or more wins, for both.
    #[default]
    Freestyle,
    /// 有禁手: Black needs exactly five and has forbidden moves.
    Renju,
    /// 恰好五连: exactly five wins, for both, and nothing is forbidden.
    Standard,
}

impl Rule {
    pub const ALL: &'static [Self] = &[Self::Freestyle, Self::Renju, Self::Standard];

    /// Whether six or more in a row do not win for `color`.
    #[inline]
    pub fn needs_exact_five(self, color: Color) -> bool {
        self == Self::Standard || self.has_fouls(color)
    }

    /// Whether `color` has forbidden moves.
    #[inline]
    pub fn has_fouls(self, color: Color) -> bool {
        self == Self::Renju && color == Color::Black
    }

    /// Whether an unbroken row of `length` stones wins for `color`.
    pub fn wins(self, color: Color, length: usize) -> bool {
        length == 5 || (length > 5 && !self.needs_exact_five(color))
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Freestyle => "freestyle",
            Self::Renju => "renju",
            Self::Standard => "standard",
        })
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the rule must be freestyle, renju or standard, not \"{0}\"")]
pub struct BadRule(String);

impl FromStr for Rule {
    type Err = BadRule;

    fn from_str(text: &str) -> Result<Self, BadRule> {
        let named = |rule: &Self| rule.to_string().eq_ignore_ascii_case(text);
        Self::ALL.iter().copied().find(named).ok_or_else(|| BadRule(text.to_owned()))
    }
}
