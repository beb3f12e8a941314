//! Which puzzles practise which kind of mistake.

use puzzles::{Group, Puzzle, Task, ThreatLevel};
use review::MistakeKind;
use rules::ShapeKind;

/// The kinds that 练习 may suggest. Of two that are equally common, the earlier is taken.
pub(crate) fn practised_mistakes() -> impl Iterator<Item = MistakeKind> {
    let general =
        MistakeKind::ALL.into_iter().filter(|&it| it.general() == it && it != MistakeKind::Slow);
    [MistakeKind::IgnoredSplitThree, MistakeKind::MissedOpenFour].into_iter().chain(general)
}

/// The listed puzzles that practise `mistake`.
pub fn group_for(mistake: MistakeKind) -> Group {
    use MistakeKind::*;
    match mistake {
        MissedFive => Group::Five,
        MissedOpenFour => Group::OpenFour,
        IgnoredFour | IgnoredThree | IgnoredSplitThree | WrongEnd => Group::BlockThree,
        MissedVcf | MissedFork => Group::FourThree,
        AllowedFork | AllowedForcedFork | AllowedVcf | KeyPoint | HelpedOpponent => Group::StopVcf,
        FoulTrap => Group::Trap,
        WastedFour | Slow | AllowedThreats | HastyThree | GaveUpKeyPoint => Group::QuietWin,
        MissedThreats => Group::Threats,
    }
}

/// Whether `puzzle`, one of the player's own or of [`group_for`], is about `mistake`.
pub fn practises(puzzle: &Puzzle, mistake: MistakeKind) -> bool {
    let threat = || {
        let game = puzzle.game()?;
        Some(game.board().threats(game.rule(), !game.turn()).first()?.kind)
    };
    let is_listed = puzzle.group != Group::Missed;
    match (mistake, group_for(mistake), puzzle.task) {
        (MistakeKind::IgnoredSplitThree, _, task) => {
            matches!(task, Task::Hold(_)) && threat() == Some(ShapeKind::SplitThree)
        }
        (MistakeKind::WrongEnd, ..) if is_listed => {
            puzzle.moves.matches(char::is_alphabetic).count() == 1
        }
        _ if is_listed => true,
        (MistakeKind::IgnoredFour, _, task) => task == Task::Hold(ThreatLevel::Five),
        (_, Group::BlockThree, Task::Hold(_)) => threat().is_some_and(ShapeKind::is_open_three),
        (_, Group::StopVcf | Group::Trap, Task::Hold(_)) => threat().is_none(),
        (_, Group::Five | Group::OpenFour | Group::FourThree, task) => task == Task::Vcf,
        (_, group, task) => group == Group::Threats && task == Task::Threats,
    }
}
