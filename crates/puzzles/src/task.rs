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
    /// The moves of an author's [`Variations`](crate::Variations), which judge it in place of `coach`.
    Variations,
}

/// Storage, links and files name tasks by these words, so they must stay as they are.
const WORDS: [(&str, Task); 17] = [
    ("five", Task::Five),
    ("open-four", Task::OpenFour),
    ("four-three", Task::FourThree),
    ("fours", Task::Vcf),
    ("trap", Task::Trap),
    ("threats", Task::Threats),
    ("double-three", Task::DoubleThree),
    ("quiet-win", Task::QuietWin),
    ("stop-five", Task::Hold(ThreatLevel::Five)),
    ("stop-fours", Task::Hold(ThreatLevel::Fours)),
    ("stop-fork", Task::Hold(ThreatLevel::Fork)),
    ("stop-threats", Task::Hold(ThreatLevel::Threats)),
    ("delay-five", Task::Delay(ThreatLevel::Five)),
    ("delay-fours", Task::Delay(ThreatLevel::Fours)),
    ("delay-fork", Task::Delay(ThreatLevel::Fork)),
    ("delay-threats", Task::Delay(ThreatLevel::Threats)),
    ("variations", Task::Variations),
];

impl Task {
    pub fn word(self) -> String {
        match self {
            Self::VcfWithin(moves) => format!("fours {moves}"),
            Self::Improve { played, better, least } => format!("improve {played} {better} {least}"),
            _ => WORDS.iter().filter(|it| it.1 == self).map(|it| it.0).collect(),
        }
    }

    pub fn from_word(word: &str) -> Option<Self> {
        match word.split(' ').collect::<Vec<_>>()[..] {
            ["fours", moves] => Some(Self::VcfWithin(moves.parse().ok()?)),
            ["improve", played, better, least] => Some(Self::Improve {
                played: played.parse().ok()?,
                better: better.parse().ok()?,
                least: least.parse().ok()?,
            }),
            _ => Some(WORDS.iter().find(|it| it.0 == word)?.1),
        }
    }

    pub fn is_by_fours(self) -> bool {
        !self.is_by_threats()
            && !matches!(
                self,
                Self::Hold(_) | Self::Delay(_) | Self::Improve { .. } | Self::Variations
            )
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
