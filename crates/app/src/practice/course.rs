//! 入门课: a few small positions for each thing that a new player needs.

use puzzles::{Task, ThreatLevel};
use rules::{Game, Moves, Rule, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Five,
    BlockFour,
    OpenThree,
    SplitThree,
    WhichEnd,
    DoubleThree,
    FourThree,
    Vcf,
    Forbidden,
}

pub struct UnitStep {
    /// Black's stones, White's, and who is to move.
    stones: &'static str,
    /// `None` where the player is only to try a forbidden point.
    pub task: Option<Task>,
    /// The line whose shapes are outlined from the start: the opponent's, if the task is to hold.
    shown: &'static str,
}

const BLOCK: Task = Task::Hold(ThreatLevel::Fours);

impl Unit {
    pub const ALL: [Self; 9] = [
        Self::Five,
        Self::BlockFour,
        Self::OpenThree,
        Self::SplitThree,
        Self::WhichEnd,
        Self::DoubleThree,
        Self::FourThree,
        Self::Vcf,
        Self::Forbidden,
    ];

    /// From 1.
    pub fn number(self) -> usize {
        self as usize + 1
    }

    pub fn numbered(number: usize) -> Option<Self> {
        Self::ALL.get(number.checked_sub(1)?).copied()
    }

    /// As it is stored once it is done.
    pub fn name(self) -> &'static str {
        match self {
            Self::Five => "five",
            Self::BlockFour => "block-four",
            Self::OpenThree => "open-three",
            Self::SplitThree => "split-three",
            Self::WhichEnd => "which-end",
            Self::DoubleThree => "double-three",
            Self::FourThree => "four-three",
            Self::Vcf => "vcf",
            Self::Forbidden => "forbidden",
        }
    }

    pub fn steps(self) -> [UnitStep; 2] {
        let step = |stones, task, shown| UnitStep { stones, task: Some(task), shown };
        match self {
            Self::Five => [
                step("f8g8h8i8.e8g9h7i10.b", Task::Five, "j8"),
                step("f6g7i9j10.h7h10g9j8.b", Task::Five, ""),
            ],
            Self::BlockFour => [
                step("e8g9h7i10.f8g8h8i8.b", Task::Hold(ThreatLevel::Five), "j8"),
                step("g6i8g9j5.h5h6h8h9.b", Task::Hold(ThreatLevel::Five), ""),
            ],
            Self::OpenThree => [
                step("g8h8i8.h9g6j10.b", Task::OpenFour, "j8"),
                step("h7g9j8.g7h8i9.b", BLOCK, "j10"),
            ],
            Self::SplitThree => [
                step("f8g8i8.g9h6j10.b", Task::OpenFour, "h8"),
                step("g7i9j6.h6h8h9.b", BLOCK, "h7"),
            ],
            Self::WhichEnd => [
                step("i9h7g10k11f6.g8h8i8j9j10.b", BLOCK, "j8"),
                step("h7g9j8i11l7.g7h8i9k10l10.b", BLOCK, "f6"),
            ],
            Self::DoubleThree => [
                step("f8g8h6h7.g7i9e10j6.b", Task::DoubleThree, "h8"),
                step("h9g7j6k9f9.f10g9i8j8.b", Task::Hold(ThreatLevel::Fork), "h8"),
            ],
            Self::FourThree => [
                step("e8f8g8h9h10.d8g9f6i11j7.b", Task::FourThree, "h8"),
                step("e5f6g7i8j8.d4g6h7i10f9.b", Task::FourThree, ""),
            ],
            Self::Vcf => [
                step("e7f7g7h9h10i8j8.d7h11f10i9g6.b", Task::VcfWithin(3), "h7i7h8"),
                step("f10f9f8h7i7g6g5.f11j7h8g9i6.b", Task::VcfWithin(3), ""),
            ],
            Self::Forbidden => [
                UnitStep { stones: "f8g8h6h7.g7i9e10j6.b", task: None, shown: "h8" },
                step("f8g8f10g9h3.h4h6h7j9f7.w", Task::Trap, "h5"),
            ],
        }
    }

    /// Where a step starts.
    pub fn game(self, step: &UnitStep) -> Game {
        let rule = if self == Self::Forbidden { Rule::Renju } else { Rule::Freestyle };
        Game::read(rule, &format!("setup.{}.", step.stones)).expect("the course is tested")
    }

    /// What a step outlines from the start.
    pub fn shapes(self, step: &UnitStep) -> Vec<Shape> {
        let (game, line) = (self.game(step), step.shown.parse().unwrap_or(Moves::default()));
        let Some(Task::Hold(_)) = step.task else { return game.supporting_shapes(&line) };
        game.passed().map(|it| it.supporting_shapes(&line)).unwrap_or_default()
    }
}
