//! The kinds of mistake. `classify.rs` decides which one a move is, and nothing else does.

use serde::{Deserialize, Serialize};

/// Each variant's comment is exactly what it claims about the move, and `lab bench lessons` checks
/// those claims. They are listed from the most basic to the most subtle.
///
/// A side *has an open three* while it could legally make an open four. For a failed defence, the
/// better move is one that stops the win which the mistake allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum MistakeKind {
    /// The player could have made five.
    MissedFive,
    /// The opponent had one way to five, which could be blocked and was not.
    IgnoredFour,
    /// The opponent had an open three, and still has. The move is not a four.
    IgnoredThree,
    /// The same, where the three has a gap.
    IgnoredSplitThree,
    /// The player had a win by fours, and the move is not part of one.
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
    /// Two lines of the opponent's, with two stones or more each, cross on a free point that its
    /// attack then uses to win or to gain clearly. The better move takes or spoils that point.
    KeyPoint,
    /// The move is an open three or a four. The block makes a three or a four, with which the
    /// opponent wins.
    HelpedOpponent,
    /// The move is a four that leads to no win by fours, and the estimated chance falls.
    WastedFour,
    /// The player had a win that needs threes, and none is proven after the move.
    MissedThreats,
    /// The estimated chance falls.
    Slow,
    /// The opponent is now proven to win, in a way that has none of the names above.
    AllowedThreats,
    /// The estimated chance falls, and the best reply blocks the open three that the move makes. The
    /// opponent had no threat to answer.
    HastyThree,
    /// The estimated chance falls, and the best reply takes the point of the better move.
    GaveUpKeyPoint,
}

impl MistakeKind {
    pub const ALL: [Self; 20] = [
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
        Self::KeyPoint,
        Self::HelpedOpponent,
        Self::WastedFour,
        Self::MissedThreats,
        Self::Slow,
        Self::AllowedThreats,
        Self::HastyThree,
        Self::GaveUpKeyPoint,
    ];

    /// The name under which it is stored. The command line prints the name of its [`Self::general`]
    /// kind.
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
            Self::KeyPoint => "key-point",
            Self::HelpedOpponent => "helped-opponent",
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
