//! The kinds of puzzle. A row in a list names its group, and the group gives the task.

use crate::{Task, ThreatLevel};

/// The groups of puzzles, from easy to hard. The length of a VCF is counted in the attacker's
/// moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Group {
    Five,
    OpenFour,
    BlockThree,
    FourThree,
    StopVcf,
    VcfIn3,
    /// 做杀: a win whose first move is neither a four nor an open three.
    QuietWin,
    VcfIn4To5,
    Threats,
    VcfIn6Up,
    /// 抓禁手: White wins by making Black's only block a forbidden move.
    Trap,
    /// 我的漏着: the player's own mistakes, which come from reviews and not from a list.
    Missed,
}

impl Group {
    pub const LISTED: [Self; 11] = [
        Self::Five,
        Self::OpenFour,
        Self::BlockThree,
        Self::FourThree,
        Self::StopVcf,
        Self::VcfIn3,
        Self::QuietWin,
        Self::VcfIn4To5,
        Self::Threats,
        Self::VcfIn6Up,
        Self::Trap,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Five => "five",
            Self::OpenFour => "open-four",
            Self::BlockThree => "block-three",
            Self::FourThree => "four-three",
            Self::StopVcf => "stop-vcf",
            Self::VcfIn3 => "vcf-3",
            Self::QuietWin => "quiet-win",
            Self::VcfIn4To5 => "vcf-4-5",
            Self::Threats => "threats",
            Self::VcfIn6Up => "vcf-6",
            Self::Trap => "trap",
            Self::Missed => "missed",
        }
    }

    pub fn task(self) -> Task {
        match self {
            Self::Five => Task::Five,
            Self::OpenFour => Task::OpenFour,
            Self::BlockThree | Self::StopVcf => Task::Hold(ThreatLevel::Fours),
            Self::FourThree => Task::FourThree,
            Self::VcfIn3 => Task::VcfWithin(3),
            Self::VcfIn4To5 => Task::VcfWithin(5),
            Self::VcfIn6Up | Self::Missed => Task::Vcf,
            Self::QuietWin => Task::QuietWin,
            Self::Threats => Task::Threats,
            Self::Trap => Task::Trap,
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::LISTED.into_iter().chain([Self::Missed]).find(|group| group.name() == name)
    }
}
