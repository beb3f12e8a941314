//! What a player keeps overlooking, and how to practise it.

use messages::{Fault, Lesson, Peril, Task};
use rules::{Game, Point, ShapeKind};

use crate::puzzles::{Group, Puzzle};

/// A lesson's fault, told a little more finely where that makes for better practice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    IgnoredSplitThree,
    MissedOpenFour,
    Of(Fault),
}

impl Theme {
    /// The finer ones first, and then the basic before the subtle.
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::IgnoredSplitThree, Self::MissedOpenFour].into_iter().chain(Fault::ALL.map(Self::Of))
    }

    /// Of a `lesson` about playing `point` in `game`.
    pub fn of(lesson: &Lesson, game: &Game, point: Point) -> Self {
        let made = || game.board().shapes(game.rule(), lesson.line[0], game.turn());
        match lesson.fault {
            Fault::IgnoredThree if lesson.shapes(game, point)[0].kind == ShapeKind::SplitThree => {
                Self::IgnoredSplitThree
            }
            Fault::MissedVcf if made().iter().any(|it| it.kind == ShapeKind::OpenFour) => {
                Self::MissedOpenFour
            }
            fault => Self::Of(fault),
        }
    }

    /// As it is stored.
    pub fn name(self) -> &'static str {
        match self {
            Self::IgnoredSplitThree => "ignored-split-three",
            Self::MissedOpenFour => "missed-open-four",
            Self::Of(fault) => fault.name(),
        }
    }

    /// Whether a lesson of `other` is one of this too.
    pub fn includes(self, other: Self) -> bool {
        self == other
            || matches!(
                (self, other),
                (Self::Of(Fault::IgnoredThree), Self::IgnoredSplitThree)
                    | (Self::Of(Fault::MissedVcf), Self::MissedOpenFour)
            )
    }

    /// The listed puzzles that practise it.
    pub fn group(self) -> Group {
        match self {
            Self::MissedOpenFour => Group::OpenFour,
            Self::IgnoredSplitThree => Group::BlockThree,
            Self::Of(fault) => match fault {
                Fault::MissedFive => Group::Five,
                Fault::IgnoredFour | Fault::IgnoredThree | Fault::WrongEnd => Group::BlockThree,
                Fault::MissedVcf => Group::FourThree,
                Fault::AllowedFork | Fault::AllowedVcf => Group::StopVcf,
                Fault::FoulTrap => Group::Trap,
                Fault::WastedFour | Fault::Slow => Group::QuietWin,
                Fault::MissedThreats => Group::Threats,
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
            (Self::Of(Fault::WrongEnd), ..) if is_listed => {
                puzzle.moves.matches(char::is_alphabetic).count() == 1
            }
            _ if is_listed => true,
            (Self::Of(Fault::IgnoredFour), _, task) => task == Task::Hold(Peril::Five),
            (_, Group::BlockThree, Task::Hold(_)) => threat().is_some_and(ShapeKind::is_open_three),
            (_, Group::StopVcf | Group::Trap, Task::Hold(_)) => threat().is_none(),
            (_, Group::Five | Group::OpenFour | Group::FourThree, task) => task == Task::Vcf,
            (_, group, task) => group == Group::Threats && task == Task::Threats,
        }
    }
}
