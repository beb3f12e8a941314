//! Judges the player's moves in a puzzle, and replies to them. Every move that does the task is
//! accepted. A move that wins in another way is told apart from a wrong move.

mod examine;
mod tasks_by_fours;
mod tasks_by_search;

use engine::{Engine, Limits, Vcf};
use protocol::{FailureReason, OtherWin, PuzzleReply, Solution};
use puzzles::{Goal, Task};
use rules::{Game, Point};

pub use self::examine::examine;
use crate::fours::{self, FourThreat};

const NODES: u64 = 50_000;

/// Finds a solution from `game`, in which the player is to move.
pub fn solve(engine: &mut Engine, game: &Game, goal: Goal) -> Option<Solution> {
    if !goal.task.is_by_fours() {
        return tasks_by_search::solve(engine, game, goal);
    }
    let line = tasks_by_fours::solve(engine, game, goal).line()?;
    Some(Solution { shapes: game.supporting_shapes(&line[..1]), line })
}

/// Judges the player's move, which is the last of `game`. The engine must be set to `game`. Returns
/// `None` if the game has no moves.
pub fn defend(engine: &mut Engine, game: &Game, goal: Goal) -> Option<PuzzleReply> {
    let mut before = game.clone();
    let point = before.undo()?;
    match goal.task {
        task if task.is_by_threats() => {
            return tasks_by_search::attack(engine, &before, point, goal);
        }
        Task::Hold(threat_level) => {
            return tasks_by_search::hold(engine, &before, point, threat_level);
        }
        Task::Delay(threat_level) => {
            return tasks_by_search::delay(engine, &before, point, threat_level);
        }
        Task::Improve { .. } => return tasks_by_search::improve(engine, &before, point, goal.task),
        _ => {}
    }
    let is_allowed = tasks_by_fours::allows(&before, goal, point);
    let passed_up_five = game.outcome().is_none() && before.five_point(before.turn()).is_some();
    let still_wins =
        |kind| PuzzleReply::StillWins(if passed_up_five { OtherWin::Slower } else { kind });
    Some(match fours::threat(game) {
        FourThreat::Draw => PuzzleReply::Draw,
        FourThreat::TooLate(five) => PuzzleReply::Refute(FailureReason::OwnFive, five),
        FourThreat::Unstoppable if is_allowed && tasks_by_fours::accepts_end(game, goal.task) => {
            PuzzleReply::Solved
        }
        FourThreat::Unstoppable if tasks_by_fours::moves_left(&before, goal) == Some(0) => {
            PuzzleReply::StillWins(OtherWin::Slower)
        }
        FourThreat::Unstoppable => still_wins(OtherWin::OtherShape),
        FourThreat::Block(block) => {
            let blocked = game.followed_by(&[block]).ok()?;
            if is_allowed && tasks_by_fours::solve(engine, &blocked, goal) != Vcf::None {
                return Some(PuzzleReply::Block(block));
            }
            match fours::vcf(engine, &blocked) {
                Vcf::Win(_) => still_wins(kind_of_other_win(engine, &blocked, goal)),
                Vcf::None if loses_initiative(&blocked) => {
                    PuzzleReply::Refute(FailureReason::CounterFour, block)
                }
                Vcf::None => PuzzleReply::Refute(FailureReason::FoursRunOut, block),
                Vcf::Unknown => PuzzleReply::Refute(FailureReason::OutOfReach, block),
            }
        }
        FourThreat::None => match engine.search(Limits::analysis(NODES))? {
            reply if reply.score.is_proven_loss() => still_wins(OtherWin::NotAFour),
            reply => PuzzleReply::Refute(FailureReason::NotAFour, reply.best),
        },
    })
}

/// Fours win in `blocked`, but not as the task asks. Says whether they take too long or make
/// another shape.
fn kind_of_other_win(engine: &mut Engine, blocked: &Game, goal: Goal) -> OtherWin {
    match tasks_by_fours::moves_left(blocked, goal)
        .map(|left| tasks_by_fours::within(engine, blocked, left))
    {
        Some(Vcf::None) => OtherWin::Slower,
        _ => OtherWin::OtherShape,
    }
}

/// Whether the block made a four that the attacker cannot answer with one.
fn loses_initiative(blocked: &Game) -> bool {
    let makes_four =
        |answer: Point| !blocked.board().fours(blocked.rule(), answer, blocked.turn()).is_empty();
    match fours::threat(blocked) {
        FourThreat::Unstoppable => true,
        FourThreat::Block(answer) => !makes_four(answer),
        FourThreat::None | FourThreat::TooLate(_) | FourThreat::Draw => false,
    }
}
