//! The tasks that are won by fours alone: which moves each allows, and how it is solved.

use engine::{Engine, Vcf, VcfSolver};
use puzzles::{Goal, Task};
use rules::{Game, Moves, Point};

use crate::fours::{self, FourThreat, VCF_BUDGET};

/// How many more moves the attacker may make in `game`; `None` if there is no limit.
pub fn moves_left(game: &Game, goal: Goal) -> Option<usize> {
    let most = match goal.task {
        Task::Five | Task::OpenFour => 1,
        Task::FourThree => 2,
        Task::VcfWithin(most) => usize::from(most),
        _ => return None,
    };
    Some(most.saturating_sub(game.moves().len().saturating_sub(goal.given).div_ceil(2)))
}

/// Whether `point` makes the shape that the task needs next. The move need not win.
pub fn allows(game: &Game, goal: Goal, point: Point) -> bool {
    let (board, rule, us) = (game.board(), game.rule(), game.turn());
    let is_four = || !board.fours(rule, point, us).is_empty();
    match goal.task {
        _ if moves_left(game, goal) == Some(0) => false,
        Task::Five => board.makes_five(rule, point, us),
        Task::OpenFour => board.makes_open_four(rule, point, us),
        Task::FourThree if game.moves().len() == goal.given => {
            is_four() && !board.open_threes(rule, point, us).is_empty()
        }
        Task::Trap => is_four(),
        _ => is_four() || board.makes_five(rule, point, us),
    }
}

/// Whether the final, unstoppable move of `after` satisfies the task.
pub fn accepts_end(after: &Game, task: Task) -> bool {
    let fives = || after.board().five_points(after.rule(), !after.turn());
    task != Task::Trap || (after.outcome().is_none() && fives().count() == 1)
}

/// The shortest line that the budget finds for the rest of the task. The attacker is to move.
pub fn solve(engine: &mut Engine, game: &Game, goal: Goal) -> Vcf {
    if game.outcome().is_some() {
        return Vcf::None;
    }
    engine.position.set(game);
    match (goal.task, moves_left(game, goal)) {
        (Task::Trap, _) => VcfSolver::for_traps().shortest(&mut engine.position, VCF_BUDGET),
        (Task::Five | Task::OpenFour | Task::FourThree, _) => by_each_move(game, goal),
        (_, Some(left)) => within(engine, game, left),
        (_, None) => engine.shortest_vcf(VCF_BUDGET),
    }
}

/// The shortest VCF of at most `most` moves.
pub fn within(engine: &mut Engine, game: &Game, most: usize) -> Vcf {
    engine.position.set(game);
    let Engine { solver, position, .. } = engine;
    let mut answers = (1..=most).map(|length| solver.solve_within(position, length, VCF_BUDGET));
    answers.find(|answer| *answer != Vcf::None).unwrap_or(Vcf::None)
}

/// Tries every move. The VCF solver cannot be asked for a particular shape, and these tasks are
/// short.
fn by_each_move(game: &Game, goal: Goal) -> Vcf {
    let line_from = |point| {
        let after = game.followed_by(&[point]).ok()?;
        let rest = match fours::threat(&after) {
            FourThreat::Unstoppable => Vec::new(),
            FourThreat::Block(block) => {
                let blocked = after.followed_by(&[block]).ok()?;
                [&[block], &by_each_move(&blocked, goal).line()?[..]].concat()
            }
            FourThreat::None | FourThreat::TooLate(_) | FourThreat::Draw => return None,
        };
        Some(Moves([vec![point], rest].concat()))
    };
    let allowed = game.board().free_points().filter(|&point| allows(game, goal, point));
    allowed.filter_map(line_from).min_by_key(|line| line.len()).map_or(Vcf::None, Vcf::Win)
}
