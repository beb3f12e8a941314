//! The defender in a puzzle. It accepts every way of doing the task, and tells a win that strays
//! from it apart from a wrong move.

use engine::{Engine, Limits, Vcf};
use messages::{Defence, Detour, Escape, Goal, Task, Way};
use rules::{Game, Point};

use crate::{
    exercise,
    fours::{self, Threat},
    goal,
};

const NODES: u64 = 50_000;

/// The player is to move in `game`.
pub fn solve(engine: &mut Engine, game: &Game, goal: Goal) -> Option<Way> {
    if !goal.task.is_by_fours() {
        return exercise::solve(engine, game, goal);
    }
    let line = goal::solve(engine, game, goal).line()?;
    Some(Way { shapes: game.groundwork(&line[..1]), line })
}

/// `game` ends with the player's move, and the engine is on it. `None` if it has no move.
pub fn defend(engine: &mut Engine, game: &Game, goal: Goal) -> Option<Defence> {
    let mut before = game.clone();
    let point = before.undo()?;
    match goal.task {
        task if task.is_by_threats() => return exercise::attack(engine, &before, point, goal),
        Task::Hold(peril) => return exercise::hold(engine, &before, point, peril),
        Task::Improve { .. } => return exercise::improve(engine, &before, point, goal.task),
        _ => {}
    }
    let is_allowed = goal::allows(&before, goal, point);
    let passed_up_five =
        game.outcome().is_none() && fours::five_point(&before, before.turn()).is_some();
    let still_wins =
        |detour| Defence::StillWins(if passed_up_five { Detour::Slower } else { detour });
    Some(match fours::threat(game) {
        Threat::Draw => Defence::Draw,
        Threat::TooLate(five) => Defence::Refute(Escape::OwnFive, five),
        Threat::Unstoppable if is_allowed && goal::accepts_end(game, goal.task) => Defence::Resign,
        Threat::Unstoppable if goal::moves_left(&before, goal) == Some(0) => {
            Defence::StillWins(Detour::Slower)
        }
        Threat::Unstoppable => still_wins(Detour::OtherShape),
        Threat::Block(block) => {
            let blocked = game.followed_by(&[block]).ok()?;
            if is_allowed && goal::solve(engine, &blocked, goal) != Vcf::None {
                return Some(Defence::Block(block));
            }
            match fours::vcf(engine, &blocked) {
                Vcf::Win(_) => still_wins(detour(engine, &blocked, goal)),
                Vcf::None if loses_initiative(&blocked) => {
                    Defence::Refute(Escape::CounterFour, block)
                }
                Vcf::None => Defence::Refute(Escape::FoursRunOut, block),
                Vcf::Unknown => Defence::Refute(Escape::OutOfReach, block),
            }
        }
        Threat::None => match engine.search(Limits::analysis(NODES))? {
            reply if reply.score.is_proven_loss() => still_wins(Detour::NotAFour),
            reply => Defence::Refute(Escape::NotAFour, reply.best),
        },
    })
}

/// Why the fours that win in `blocked` do not do the task.
fn detour(engine: &mut Engine, blocked: &Game, goal: Goal) -> Detour {
    match goal::moves_left(blocked, goal).map(|left| goal::within(engine, blocked, left)) {
        Some(Vcf::None) => Detour::Slower,
        _ => Detour::OtherShape,
    }
}

/// Whether the block made a four that the attacker cannot answer with one.
fn loses_initiative(blocked: &Game) -> bool {
    let makes_four =
        |answer: Point| !blocked.board().fours(blocked.rule(), answer, blocked.turn()).is_empty();
    match fours::threat(blocked) {
        Threat::Unstoppable => true,
        Threat::Block(answer) => !makes_four(answer),
        Threat::None | Threat::TooLate(_) | Threat::Draw => false,
    }
}
