//! The tasks that need the full search: defences, wins by threats, and finding a better move.

use engine::{Engine, Limits};
use protocol::{FailureReason, OtherWin, PuzzleReply, Solution};
use puzzles::{Goal, Task, ThreatLevel};
use rules::{Fork, Game, Moves, Point};

use crate::{
    best_line,
    defence::{self, DefenceResult},
    fours::{self, FourThreat},
    proof::{self, Defender},
    review::USUAL_NODES,
    threats::threats_made,
};

/// How many winning moves are tested in looking for one that [`attack`] will also accept.
const TRIES: usize = 3;

/// Judges `point` in a task to win by threats.
pub fn attack(engine: &mut Engine, game: &Game, point: Point, goal: Goal) -> Option<PuzzleReply> {
    let after = game.followed_by(&[point]).ok()?;
    let is_other_shape = !allows(game, goal, point);
    Some(match fours::threat(&after) {
        FourThreat::Draw => PuzzleReply::Draw,
        FourThreat::TooLate(five) => PuzzleReply::Refute(FailureReason::OwnFive, five),
        _ if !proof::wins(engine, game, point, proof::NODES) => PuzzleReply::Refute(
            FailureReason::NoWinFound,
            proof::defence(engine, &after, Defender::Longest)?,
        ),
        _ if is_other_shape => PuzzleReply::StillWins(OtherWin::OtherShape),
        FourThreat::Unstoppable => PuzzleReply::Solved,
        _ => PuzzleReply::Block(proof::defence(engine, &after, Defender::Longest)?),
    })
}

fn allows(game: &Game, goal: Goal, point: Point) -> bool {
    match goal.task {
        _ if game.moves().len() > goal.given => true,
        Task::DoubleThree => {
            game.board().fork(game.rule(), point, game.turn()) == Some(Fork::DoubleThree)
        }
        Task::QuietWin => threats_made(game, point).is_empty(),
        _ => true,
    }
}

/// Judges `point` in a task to defend. It is right only if no loss is proven after it. Where no move
/// is, stopping the wins up to `threat_level` will do, and the reply says that the game is lost.
pub fn hold(
    engine: &mut Engine,
    game: &Game,
    point: Point,
    threat_level: ThreatLevel,
) -> Option<PuzzleReply> {
    let reply = stop(engine, game, point, threat_level)?;
    if reply != PuzzleReply::Solved || threat_level == ThreatLevel::Threats {
        return Some(reply);
    }
    let reply = stop(engine, game, point, ThreatLevel::Threats)?;
    let is_lost = reply != PuzzleReply::Solved
        && defence::holding_move(engine, game, ThreatLevel::Threats).is_none();
    Some(if is_lost { PuzzleReply::StillLoses } else { reply })
}

/// Judges `point` in a task to prolong a game that is lost.
pub fn delay(
    engine: &mut Engine,
    game: &Game,
    point: Point,
    threat_level: ThreatLevel,
) -> Option<PuzzleReply> {
    let reply = stop(engine, game, point, threat_level)?;
    Some(if reply == PuzzleReply::Solved { PuzzleReply::StillLoses } else { reply })
}

/// Judges whether `point` stops the opponent's wins up to `threat_level`.
fn stop(
    engine: &mut Engine,
    game: &Game,
    point: Point,
    threat_level: ThreatLevel,
) -> Option<PuzzleReply> {
    let after = game.followed_by(&[point]).ok()?;
    engine.clear_tables();
    Some(match defence::try_move(engine, game, point, threat_level) {
        DefenceResult::Holds => PuzzleReply::Solved,
        DefenceResult::Loses(start) => {
            PuzzleReply::Punish(defence::finish_win(engine, &after, start))
        }
        DefenceResult::Delays(block) => PuzzleReply::Refute(FailureReason::PutOff, block),
        DefenceResult::Unclear => PuzzleReply::Refute(
            FailureReason::Unclear,
            proof::defence(engine, &after, Defender::WithoutFours)?,
        ),
    })
}

/// Judges `point` in a task to find a better move than the one that was played.
pub fn improve(engine: &mut Engine, game: &Game, point: Point, task: Task) -> Option<PuzzleReply> {
    let Task::Improve { played, better, least } = task else { return None };
    let after = game.followed_by(&[point]).ok()?;
    if point == better || after.outcome().is_some() {
        return Some(PuzzleReply::Solved);
    }
    let (_, reply) = best_line::best(engine, &after, Limits::analysis(USUAL_NODES))?;
    Some(if reply.evaluation.winner == Some(after.turn()) {
        PuzzleReply::Punish(reply.line)
    } else if point != played && reply.evaluation.chance_of(game.turn()) >= least {
        proof::refutation(engine, &after).map_or(PuzzleReply::Solved, |first| {
            PuzzleReply::Punish(defence::finish_win(engine, &after, Moves(vec![first])))
        })
    } else {
        PuzzleReply::Refute(FailureReason::NoBetter, reply.line[0])
    })
}

pub fn solve(engine: &mut Engine, game: &Game, goal: Goal) -> Option<Solution> {
    let line = match goal.task {
        Task::Improve { better, .. } => Moves(vec![better]),
        Task::Hold(threat_level) | Task::Delay(threat_level) => {
            let passed = game.passed()?;
            let shapes = match defence::opponents_win(engine, &passed, threat_level) {
                DefenceResult::Loses(start) => {
                    passed.supporting_shapes(&defence::finish_win(engine, &passed, start))
                }
                _ => Vec::new(),
            };
            let may_hold = matches!(goal.task, Task::Hold(_));
            let sound = may_hold
                .then(|| defence::holding_move(engine, game, ThreatLevel::Threats))
                .flatten();
            let point = sound.or_else(|| defence::holding_move(engine, game, threat_level))?;
            return Some(Solution { line: Moves(vec![point]), shapes });
        }
        _ => {
            let first = first_of_win(engine, game, goal)?;
            let line = proof::play_out(engine, game, &[first], Defender::Longest);
            line.unwrap_or(Moves(vec![first]))
        }
    };
    Some(Solution { shapes: game.supporting_shapes(&line[..1]), line })
}

fn first_of_win(engine: &mut Engine, game: &Game, goal: Goal) -> Option<Point> {
    if let Some(vcf) = fours::shortest_vcf(engine, game).filter(|it| allows(game, goal, it[0])) {
        return Some(vcf[0]);
    }
    let mut without: Vec<_> = game.legal_points().filter(|&it| !allows(game, goal, it)).collect();
    let mut unconfirmed = None;
    for _ in 0..TRIES {
        engine.position.set(game);
        let limits = Limits { without: &without, ..Limits::analysis(3 * proof::NODES) };
        let Some(found) = engine.search(limits).filter(|it| it.score.is_proven_win()) else {
            break;
        };
        engine.clear_tables();
        if proof::wins(engine, game, found.best, proof::NODES) {
            return Some(found.best);
        }
        unconfirmed = unconfirmed.or(Some(found.best));
        without.push(found.best);
    }
    unconfirmed
}
