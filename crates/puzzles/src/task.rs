//! What a puzzle asks. `coach` judges whether a move does it.

use rules::Point;
use serde::{Deserialize, Serialize};

/// A puzzle's task and starting point, which stay the same throughout an attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Goal {
    pub task: Task,
    /// The number of moves in the puzzle's own position.
    pub given: usize,
}

/// What the player must do. An attack is finished by the first move that cannot be stopped. In the
/// tasks up to [`Task::Trap`], every move must be a four or a five.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    /// Five, at once.
    Five,
    /// An open four, at once.
    OpenFour,
    /// A four and an open three in one move, and the win with the next.
    FourThree,
    /// A win by fours in at most this many moves of the attacker.
    VcfWithin(u8),
    /// A win by any number of fours.
    Vcf,
    /// Any number of fours, the last of which has one block, forbidden to Black.
    Trap,
    /// Any moves, each of which is proven to win within the coach's budget.
    Threats,
    /// The same, where the first is a double three.
    DoubleThree,
    /// The same, where the first move is neither a four nor an open three.
    QuietWin,
    /// One move after which no loss is proven. The level says what the opponent threatens. A four
    /// counts only if that threat is gone after its block.
    Hold(ThreatLevel),
    /// One move that stops the opponent's wins up to this level, in a game that is lost anyway.
    Delay(ThreatLevel),
    /// One move other than `played`. It must be `better`, or leave an estimated chance between
    /// engines of at least `least` thousandths.
    Improve { played: Point, better: Point, least: u16 },
}

impl Task {
    pub fn is_by_fours(self) -> bool {
        !self.is_by_threats()
            && !matches!(self, Self::Hold(_) | Self::Delay(_) | Self::Improve { .. })
    }

    pub fn is_by_threats(self) -> bool {
        matches!(self, Self::Threats | Self::DoubleThree | Self::QuietWin)
    }
}

/// The kinds of win that a defence must stop. Each includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum ThreatLevel {
    Five,
    /// A win by fours. A defence holds only if it is proven that none remains.
    Fours,
    /// A double three that a short search proves to win.
    Fork,
    /// Any win that is proven within the coach's budget.
    Threats,
}
