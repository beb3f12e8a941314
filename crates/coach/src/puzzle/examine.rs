//! 出题: finds what a position can ask, and which first moves the judge accepts.

use engine::Engine;
use protocol::{Examination, PuzzleReply};
use puzzles::{Goal, Task, ThreatLevel};
use rules::{Game, Moves, Point};

use super::{defend, solve, tasks_by_fours};
use crate::{
    defence::{self, DefenceResult},
    proof,
};

/// How many moves are put to a full search before the count is given up.
const MOST_SEARCHED: usize = 8;

/// Examines `task`, or without one the plainest that has a solution.
pub fn examine(
    engine: &mut Engine,
    game: &Game,
    task: Option<Task>,
    most: usize,
) -> Option<Examination> {
    let tasks = [Task::Five, Task::Vcf, Task::Threats, Task::Hold(ThreatLevel::Fork)];
    match task {
        Some(task) => Some(solutions(engine, game, task, most)),
        None => {
            let mut examined = tasks.into_iter().map(|task| solutions(engine, game, task, most));
            examined.find(|it| !it.first_moves.is_empty())
        }
    }
}

fn solutions(engine: &mut Engine, game: &Game, asked: Task, most: usize) -> Examination {
    let task = match asked {
        Task::Hold(at_most) => threat(engine, game, at_most).map(Task::Hold),
        task => Some(task),
    };
    let (first_moves, line) = task
        .and_then(|task| accepted(engine, game, Goal { task, given: game.moves().len() }, most))
        .unwrap_or_default();
    Examination { task: task.unwrap_or(asked), first_moves, line }
}

/// The plainest kind of win that the opponent threatens. With none, there is nothing to defend.
fn threat(engine: &mut Engine, game: &Game, at_most: ThreatLevel) -> Option<ThreatLevel> {
    if game.five_point(!game.turn()).is_some() {
        return Some(ThreatLevel::Five);
    }
    let passed = game.passed()?;
    let levels = [ThreatLevel::Fours, ThreatLevel::Fork, ThreatLevel::Threats];
    levels.into_iter().filter(|&level| level <= at_most).find(|&level| {
        matches!(defence::opponents_win(engine, &passed, level), DefenceResult::Loses(_))
    })
}

/// The right first moves, and the solution that 看答案 shows.
fn accepted(engine: &mut Engine, game: &Game, goal: Goal, most: usize) -> Option<(Moves, Moves)> {
    start_afresh(engine, game);
    let line = solve(engine, game, goal)?.line;
    let mut found = Moves(vec![*line.first().filter(|&&it| is_accepted(engine, game, goal, it))?]);
    let mut tried = found.to_vec();
    let limit = if goal.task.is_by_fours() { usize::MAX } else { MOST_SEARCHED };
    while found.len() < most && tried.len() < limit {
        let Some(point) = next_candidate(engine, game, goal, &tried) else { break };
        tried.push(point);
        found.extend(is_accepted(engine, game, goal, point).then_some(point));
    }
    Some((found, line))
}

/// A move other than those `tried` that may well be right.
fn next_candidate(engine: &mut Engine, game: &Game, goal: Goal, tried: &[Point]) -> Option<Point> {
    let mut others = game.legal_points().filter(|it| !tried.contains(it));
    match goal.task {
        Task::Hold(level) | Task::Delay(level) => others.find(|&it| {
            defence::try_move(engine, game, it, level.min(ThreatLevel::Fork))
                == DefenceResult::Holds
        }),
        task if task.is_by_fours() => others.find(|&it| tasks_by_fours::allows(game, goal, it)),
        task if task.is_by_threats() => {
            let found = proof::seek_win(engine, game, 2 * proof::NODES, tried);
            found.filter(|it| it.score.is_proven_win()).map(|it| it.best)
        }
        _ => None,
    }
}

fn is_accepted(engine: &mut Engine, game: &Game, goal: Goal, point: Point) -> bool {
    let Ok(after) = game.followed_by(&[point]) else { return false };
    start_afresh(engine, &after);
    match defend(engine, &after, goal) {
        Some(PuzzleReply::Solved | PuzzleReply::Block(_)) => true,
        Some(PuzzleReply::StillLoses) => matches!(goal.task, Task::Delay(_)),
        _ => false,
    }
}

/// As for a question of its own, so that the puzzle's judge will agree.
fn start_afresh(engine: &mut Engine, game: &Game) {
    engine.clear_tables();
    engine.position.set(game);
}
