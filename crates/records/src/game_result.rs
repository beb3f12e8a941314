//! The result that a record states.

use rules::Color;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum GameResult {
    /// Who won, and why, if the record gives a reason that is not on the board.
    Win(Color, Option<WinReason>),
    Draw,
}

/// What the loser did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum WinReason {
    Resignation,
    Time,
    Forfeit,
}

impl GameResult {
    /// Reads a value of SGF's `RE`, such as `W+R`. `None` for `Void`, `?` and free text.
    pub fn read(value: &str) -> Option<Self> {
        let value = value.trim().to_ascii_lowercase();
        let (side, reason) = value.split_once('+').unwrap_or((&value, ""));
        let winner = match side.trim_end() {
            "b" | "black" => Color::Black,
            "w" | "white" => Color::White,
            _ => return matches!(&*value, "0" | "d" | "draw" | "jigo").then_some(Self::Draw),
        };
        let reason = match reason.trim_start() {
            word if word == "r" || word.starts_with("res") => Some(WinReason::Resignation),
            word if word == "t" || word.starts_with("time") => Some(WinReason::Time),
            word if word == "f" || word.starts_with("forfeit") => Some(WinReason::Forfeit),
            _ => None,
        };
        Some(Self::Win(winner, reason))
    }
}
