//! Hints (提示). The search chooses the move, and the rules of shapes explain it. A hint is the
//! shortest win by fours if there is one, and otherwise the search's best move.

mod quiet_move;

use engine::{Engine, Limits, Vcf, position::Danger};
use protocol::{Hint, HintReason};
use rules::{Game, IllegalMove, Point, Shape};

use crate::{fours, threats::threats_made};

pub const NODES: u64 = 300_000;
pub const TIME_LIMIT_MS: u64 = 1500;
const THREAT_BUDGET: u64 = 20_000;

/// The engine must be set to `game`. Returns `None` if the game is over.
pub fn hint(engine: &mut Engine, game: &Game, limits: Limits) -> Option<Hint> {
    if game.outcome().is_some() {
        return None;
    }
    let (board, rule, us) = (game.board(), game.rule(), game.turn());
    if let Some(line) = fours::shortest_vcf(engine, game) {
        let (point, reason) = (line[0], fours::reason_for_vcf(game, &line));
        let then = threats_made(game, point);
        return Some(Hint { point, reason, now: game.supporting_shapes(&line), then });
    }
    let found = engine.search(limits)?;
    let is_lost = found.score.is_decided() && found.score.value() < 0;
    let mut now = board.threats(rule, !us);
    let (point, reason) = if let Some(reason) = against_four(game) {
        now.retain(|shape| !shape.kind.is_open_three());
        (found.best, reason)
    } else if board.has_open_three(rule, !us) {
        against_three(engine, game, found.best, is_lost)
    } else if let Some(supporting_shapes) = stopped_vcf(engine, game, found.best) {
        now = supporting_shapes;
        (found.best, HintReason::StopVcf)
    } else {
        return Some(quiet_move::explain(game, found.best));
    };
    let then = if reason == HintReason::Four { threats_made(game, point) } else { now.clone() };
    Some(Hint { point, reason, now, then })
}

/// The reason to give if the opponent has a four. The search always blocks it when it can.
fn against_four(game: &Game) -> Option<HintReason> {
    let mut fives = game.board().five_points(game.rule(), !game.turn());
    let point = fives.next()?;
    Some(match game.check(point) {
        _ if fives.next().is_some() => HintReason::UnstoppableFour,
        Err(IllegalMove::Forbidden(why)) => HintReason::ForbiddenBlock { point, foul: why.foul },
        _ => HintReason::BlockFour,
    })
}

fn against_three(
    engine: &mut Engine,
    game: &Game,
    best: Point,
    is_lost: bool,
) -> (Point, HintReason) {
    let (board, rule, us) = (game.board(), game.rule(), game.turn());
    let blocks = |&point: &Point| !board.with(point, us).has_open_three(rule, !us);
    if blocks(&best) {
        return (best, HintReason::BlockThree);
    }
    if !is_lost && game.makes_four(best) {
        return (best, HintReason::Four);
    }
    // When every move loses, the search may ignore the three. A person would still block it.
    let legal = game.legal_points().map(Into::into).collect();
    let ranked = engine.evaluator.ranked(&engine.position, Danger::OpenFour, legal);
    match ranked.into_iter().map(|(cell, _)| cell.into()).find(blocks) {
        Some(point) => (point, HintReason::BlockThree),
        None => (best, HintReason::UnstoppableThree),
    }
}

/// If the opponent threatens a win by fours and `point` stops it, returns the shapes that the win
/// would have used.
fn stopped_vcf(engine: &mut Engine, game: &Game, point: Point) -> Option<Vec<Shape>> {
    // A four does not stop a VCF, but only delays it.
    let passed = game.passed().filter(|_| !game.makes_four(point))?;
    engine.position.set(&passed);
    let line = engine.shortest_vcf(THREAT_BUDGET).line()?;
    engine.position.set(&game.followed_by(&[point]).ok()?);
    (engine.vcf(THREAT_BUDGET) == Vcf::None).then(|| passed.supporting_shapes(&line))
}
