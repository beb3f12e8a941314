//! What a player keeps overlooking, and how to practise it.

use protocol::{Lesson, MistakeKind, Task, ThreatLevel};
use rules::{Game, Point, ShapeKind};

use super::puzzles::{Group, Puzzle};

/// A lesson's fault, told a little more finely where that makes for better practice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    IgnoredSplitThree,
    MissedOpenFour,
    Of(MistakeKind),
}

impl Theme {
    /// The finer ones first, and then the basic before the subtle.
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::IgnoredSplitThree, Self::MissedOpenFour]
            .into_iter()
            .chain(MistakeKind::ALL.map(Self::Of))
    }

    /// Of a `lesson` about playing `point` in `game`.
    pub fn of(lesson: &Lesson, game: &Game, point: Point) -> Self {
        let made = || game.board().shapes(game.rule(), lesson.line[0], game.turn());
        match lesson.mistake {
            MistakeKind::IgnoredThree
                if lesson.shapes(game, point)[0].kind == ShapeKind::SplitThree =>
            {
                Self::IgnoredSplitThree
            }
            MistakeKind::MissedVcf if made().iter().any(|it| it.kind == ShapeKind::OpenFour) => {
                Self::MissedOpenFour
            }
            mistake => Self::Of(mistake),
        }
    }

    /// As it is stored.
    pub fn name(self) -> &'static str {
        match self {
            Self::IgnoredSplitThree => "ignored-split-three",
            Self::MissedOpenFour => "missed-open-four",
            Self::Of(mistake) => mistake.name(),
        }
    }

    /// Whether a lesson of `other` is one of this too.
    pub fn includes(self, other: Self) -> bool {
        self == other
            || matches!(
                (self, other),
                (Self::Of(MistakeKind::IgnoredThree), Self::IgnoredSplitThree)
                    | (Self::Of(MistakeKind::MissedVcf), Self::MissedOpenFour)
            )
    }

    /// The listed puzzles that practise it.
    pub fn group(self) -> Group {
        match self {
            Self::MissedOpenFour => Group::OpenFour,
            Self::IgnoredSplitThree => Group::BlockThree,
            Self::Of(mistake) => match mistake {
                MistakeKind::MissedFive => Group::Five,
                MistakeKind::IgnoredFour | MistakeKind::IgnoredThree | MistakeKind::WrongEnd => {
                    Group::BlockThree
                }
                MistakeKind::MissedVcf => Group::FourThree,
                MistakeKind::AllowedFork | MistakeKind::AllowedVcf => Group::StopVcf,
                MistakeKind::FoulTrap => Group::Trap,
                MistakeKind::WastedFour | MistakeKind::Slow => Group::QuietWin,
                MistakeKind::MissedThreats => Group::Threats,
            },
        }
    }

    /// Whether `puzzle`, one of the player's own or of [`Self::group`], is about this.
    pub fn is_practised_by(self, puzzle: &Puzzle) -> bool {
        let threat = || {
            let game = puzzle.game()?;
            Some(game.board().threats(game.rule(), !game.turn()).first()?.kind)
        };
        let is_listed = puzzle.group != Group::Missed;
        match (self, self.group(), puzzle.task) {
            (Self::IgnoredSplitThree, _, task) => {
                matches!(task, Task::Hold(_)) && threat() == Some(ShapeKind::SplitThree)
            }
            (Self::Of(MistakeKind::WrongEnd), ..) if is_listed => {
                puzzle.moves.matches(char::is_alphabetic).count() == 1
            }
            _ if is_listed => true,
            (Self::Of(MistakeKind::IgnoredFour), _, task) => task == Task::Hold(ThreatLevel::Five),
            (_, Group::BlockThree, Task::Hold(_)) => threat().is_some_and(ShapeKind::is_open_three),
            (_, Group::StopVcf | Group::Trap, Task::Hold(_)) => threat().is_none(),
            (_, Group::Five | Group::OpenFour | Group::FourThree, task) => task == Task::Vcf,
            (_, group, task) => group == Group::Threats && task == Task::Threats,
        }
    }
}
