//! The kinds of mistake. `classify.rs` decides which one a move is, and nothing else does.

use serde::{Deserialize, Serialize};

/// Each is a claim about the move, and they are listed from the most basic on.
///
/// A side *has an open three* while it could legally make an open four. The better move of a
/// defence is one after which the win that the mistake allowed is not there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum MistakeKind {
    /// A five was there.
    MissedFive,
    /// The opponent had one way to five, which could be blocked and was not.
    IgnoredFour,
    /// The opponent had an open three, and still has. The move is no four.
    IgnoredThree,
    /// The same, where the three has a gap.
    IgnoredSplitThree,
    /// A win by fours was there, and the move is no step in one.
    MissedVcf,
    /// The same, where the win starts with an open four.
    MissedOpenFour,
    /// The same, where the win is a four-three or a double four, made at once.
    MissedFork,
    /// It blocks an open three and is proven to lose. No loss is proven after another block.
    WrongEnd,
    /// The opponent now wins by a fork, which it makes at once.
    AllowedFork,
    /// The opponent now wins by a fork, which it reaches by fours and open threes.
    AllowedForcedFork,
    /// The opponent now wins by fours.
    AllowedVcf,
    /// White now wins by fours, the last of which Black is forbidden to block.
    FoulTrap,
    /// It is a four, after whose block no fours win, and the chances seem to fall.
    WastedFour,
    /// A win was there that needs threes, and none is proven after the move.
    MissedThreats,
    /// The chances seem to fall.
    Slow,
    /// The opponent is now proven to win, in a way that has none of the names above.
    AllowedThreats,
    /// The chances seem to fall, and the best reply blocks the open three that the move makes.
    HastyThree,
    /// The chances seem to fall, and the best reply takes the point of the better move.
    GaveUpKeyPoint,
}

impl MistakeKind {
    pub const ALL: [Self; 18] = [
        Self::MissedFive,
        Self::IgnoredFour,
        Self::IgnoredThree,
        Self::IgnoredSplitThree,
        Self::MissedVcf,
        Self::MissedOpenFour,
        Self::MissedFork,
        Self::WrongEnd,
        Self::AllowedFork,
        Self::AllowedForcedFork,
        Self::AllowedVcf,
        Self::FoulTrap,
        Self::WastedFour,
        Self::MissedThreats,
        Self::Slow,
        Self::AllowedThreats,
        Self::HastyThree,
        Self::GaveUpKeyPoint,
    ];

    /// As it is stored. The command line prints the name of its [`Self::general`] kind.
    pub fn name(self) -> &'static str {
        match self {
            Self::MissedFive => "missed-five",
            Self::IgnoredFour => "ignored-four",
            Self::IgnoredThree => "ignored-three",
            Self::IgnoredSplitThree => "ignored-split-three",
            Self::MissedVcf => "missed-vcf",
            Self::MissedOpenFour => "missed-open-four",
            Self::MissedFork => "missed-fork",
            Self::WrongEnd => "wrong-end",
            Self::AllowedFork => "allowed-fork",
            Self::AllowedForcedFork => "allowed-forced-fork",
            Self::AllowedVcf => "allowed-vcf",
            Self::FoulTrap => "foul-trap",
            Self::WastedFour => "wasted-four",
            Self::MissedThreats => "missed-threats",
            Self::Slow => "slow",
            Self::AllowedThreats => "allowed-threats",
            Self::HastyThree => "hasty-three",
            Self::GaveUpKeyPoint => "gave-up-key-point",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name() == name)
    }

    /// The kind that this is a special case of, or else itself.
    pub fn general(self) -> Self {
        match self {
            Self::IgnoredSplitThree => Self::IgnoredThree,
            Self::MissedOpenFour | Self::MissedFork => Self::MissedVcf,
            Self::AllowedForcedFork => Self::AllowedFork,
            Self::AllowedThreats | Self::HastyThree | Self::GaveUpKeyPoint => Self::Slow,
            other => other,
        }
    }

    /// Whether `other` is this kind, or a special case of it.
    pub fn includes(self, other: Self) -> bool {
        self == other || self == other.general()
    }

    /// Whether it is about a win of the player's own, rather than the opponent's reply.
    pub fn is_miss(self) -> bool {
        matches!(self.general(), Self::MissedFive | Self::MissedVcf | Self::MissedThreats)
    }

    /// Whether it rests on the engine's estimate alone, with no win proven for either side.
    pub fn is_positional(self) -> bool {
        matches!(self, Self::Slow | Self::HastyThree | Self::GaveUpKeyPoint)
    }
}
