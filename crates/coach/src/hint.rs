//! 提示: search chooses the move, and the rulebook says what it does.

use engine::{Engine, Limits, Vcf, position::Danger};
use messages::{Hint, Reason};
use rules::{Game, IllegalMove, Point};

use crate::{
    fours,
    shapes::{Made, has_open_three, is_linked, made},
};

pub const NODES: u64 = 300_000;
pub const TIME_LIMIT_MS: u64 = 1500;
const THREAT_BUDGET: u64 = 20_000;

/// The engine is on `game`. `None` once that is over.
pub fn hint(engine: &mut Engine, game: &Game, limits: Limits) -> Option<Hint> {
    if game.outcome().is_some() {
        return None;
    }
    if let Some(line) = fours::shortest_vcf(engine, game) {
        return Some(Hint { point: line[0], reason: fours::name_of(game, &line) });
    }
    let found = engine.search(limits)?;
    let point = found.best;
    if let Some(reason) = against_four(game) {
        return Some(Hint { point, reason });
    }
    if has_open_three(game.board(), game.rule(), !game.turn()) {
        let is_lost = found.score.is_decided() && found.score.value() < 0;
        return Some(against_three(engine, game, point, is_lost));
    }
    let reason = if stops_vcf(engine, game, point) { Reason::StopVcf } else { attack(game, point) };
    Some(Hint { point, reason })
}

/// Search always plays the block, where there is one.
fn against_four(game: &Game) -> Option<Reason> {
    let mut fives = game.board().five_points(game.rule(), !game.turn());
    let point = fives.next()?;
    Some(match game.check(point) {
        _ if fives.next().is_some() => Reason::UnstoppableFour,
        Err(IllegalMove::Forbidden(why)) => Reason::ForbiddenBlock { point, foul: why.foul },
        _ => Reason::BlockFour,
    })
}

fn against_three(engine: &mut Engine, game: &Game, best: Point, is_lost: bool) -> Hint {
    let (board, rule, us) = (game.board(), game.rule(), game.turn());
    let blocks = |&point: &Point| !has_open_three(&board.with(point, us), rule, !us);
    if blocks(&best) {
        return Hint { point: best, reason: Reason::BlockThree };
    }
    if !is_lost && made(board, rule, best, us) == Made::Four {
        return Hint { point: best, reason: Reason::Four };
    }
    // Where every move loses, search may leave the three alone. A person would still block it.
    let legal = game.legal_points().map(Into::into).collect();
    let ranked = engine.evaluator.ranked(&engine.position, Danger::OpenFour, legal);
    match ranked.into_iter().map(|(cell, _)| cell.into()).find(blocks) {
        Some(point) => Hint { point, reason: Reason::BlockThree },
        None => Hint { point: best, reason: Reason::UnstoppableThree },
    }
}

fn stops_vcf(engine: &mut Engine, game: &Game, point: Point) -> bool {
    // A four only puts a VCF off.
    if !game.board().fours(game.rule(), point, game.turn()).is_empty() {
        return false;
    }
    engine.position.pass();
    let threatened = engine.vcf(THREAT_BUDGET).line().is_some();
    engine.position.pass();
    engine.position.play(point.into());
    let stopped = threatened && engine.vcf(THREAT_BUDGET) == Vcf::None;
    engine.position.undo();
    stopped
}

fn attack(game: &Game, point: Point) -> Reason {
    let (board, rule, us) = (game.board(), game.rule(), game.turn());
    match made(board, rule, point, us) {
        Made::Four => Reason::Four,
        Made::DoubleThree => Reason::DoubleThree,
        Made::OpenThree => Reason::OpenThree,
        _ if board.stones().next().is_none() => Reason::Centre,
        ours if made(board, rule, point, !us) > ours => Reason::Hinder,
        Made::OpenTwo => Reason::OpenTwo,
        Made::Nothing if is_linked(board, point, us) => Reason::Build,
        Made::Nothing => Reason::Best,
    }
}
