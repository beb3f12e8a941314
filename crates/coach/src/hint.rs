//! 提示.

use engine::{Engine, Found, Limits, position::Shape};
use messages::{Hint, Reason};
use rules::{Four, Game, Point};

use crate::fours;

const NODES: u64 = 300_000;
const TIME_LIMIT_MS: u64 = 1500;
const THREAT_BUDGET: u64 = 20_000;

pub fn hint(
    engine: &mut Engine,
    game: &Game,
    elapsed_ms: &dyn Fn() -> u64,
    observer: &dyn Fn(Found),
) -> Option<Hint> {
    if let Some(line) = fours::shortest_vcf(engine, game) {
        return Some(Hint { point: line[0], reason: fours::name_of(game, &line) });
    }
    let stop = &|| elapsed_ms() >= TIME_LIMIT_MS;
    let point = engine.search(Limits { stop, observer, ..Limits::nodes(NODES) })?.best;
    let reason = defence(engine, game, point).unwrap_or_else(|| attack(engine, game, point));
    Some(Hint { point, reason })
}

/// The threat that `point` stops, if it stops one.
fn defence(engine: &mut Engine, game: &Game, point: Point) -> Option<Reason> {
    let (board, rule, us) = (game.board(), game.rule(), game.turn());
    if board.makes_five(rule, point, !us) {
        return Some(Reason::BlockFour);
    }
    let open_fours = |board: &rules::Board| {
        let legal = |&end: &Point| !rule.has_fouls(!us) || board.forbidden(end).is_none();
        board
            .free_points()
            .filter(|&end| board.fours(rule, end, !us).iter().any(Four::is_open))
            .filter(legal)
            .count()
    };
    if open_fours(&board.with(point, us)) < open_fours(board) {
        return Some(Reason::BlockThree);
    }
    // A four only puts a VCF off, and a three that still allows one stops nothing.
    if !board.fours(rule, point, us).is_empty() {
        return None;
    }
    engine.position.pass();
    let threatened = engine.vcf(THREAT_BUDGET).line().is_some();
    engine.position.pass();
    engine.position.play(point.into());
    let stopped = engine.vcf(THREAT_BUDGET) == engine::Vcf::None;
    engine.position.undo();
    (threatened && stopped).then_some(Reason::StopVcf)
}

fn attack(engine: &Engine, game: &Game, point: Point) -> Reason {
    let (board, rule, us) = (game.board(), game.rule(), game.turn());
    let strongest = |color| engine.position.shapes(point.into(), color).into_iter().max();
    let open_twos = Shape::OpenTwo..=Shape::WidestTwo;
    match board.open_threes(rule, point, us).len() {
        _ if board.stones().next().is_none() => Reason::Centre,
        _ if !board.fours(rule, point, us).is_empty() => Reason::Four,
        2.. => Reason::DoubleThree,
        1 => Reason::OpenThree,
        _ if strongest(!us) > strongest(us) => Reason::Hinder,
        _ if engine.position.shapes(point.into(), us).iter().any(|s| open_twos.contains(s)) => {
            Reason::OpenTwo
        }
        _ => Reason::Build,
    }
}
