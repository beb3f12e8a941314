//! Proofs that need more than fours, and playing them out.

use std::cell::Cell;

use engine::{Engine, Limits, SearchResult};
use rules::{Game, Moves, Outcome, Point};

use crate::{
    evaluation::chance_of_mover,
    fours::{self, FourThreat},
};

/// Nodes within which a move's win, or the opponent's after it, must be proven.
pub const NODES: u64 = 100_000;
/// After so many, a search ends unless the side to move has at least this chance, in thousandths.
const FIRST_ESTIMATE_NODES: u64 = 5000;
const PROMISING: u16 = 800;
/// For a move of a win that the table has just seen proven.
const PLAY_OUT_NODES: u64 = 3000;
/// Moves before the closing fours.
const LONGEST_PLAYED_OUT: usize = 50;

/// A search for a win of the side to move, which ends as soon as it has one or little hope of it.
pub fn seek_win(
    engine: &mut Engine,
    game: &Game,
    nodes: u64,
    without: &[Point],
) -> Option<SearchResult> {
    let is_settled = Cell::new(false);
    let observer = &|SearchResult { nodes, score, .. }| {
        let is_hopeless = nodes >= FIRST_ESTIMATE_NODES && chance_of_mover(score) < PROMISING;
        is_settled.set(is_hopeless || score.end().is_some());
    };
    engine.position.set(game);
    engine.search(Limits {
        without,
        observer,
        stop_between_iterations: &|| is_settled.get(),
        ..Limits::analysis(nodes)
    })
}

/// Whether playing `point` is proven to win within `nodes`.
pub fn wins(engine: &mut Engine, game: &Game, point: Point, nodes: u64) -> bool {
    let Ok(after) = game.followed_by(&[point]) else { return false };
    match fours::threat(&after) {
        FourThreat::Unstoppable => return true,
        FourThreat::TooLate(_) | FourThreat::Draw => return false,
        FourThreat::Block(_) if fours::vcf_after(engine, game, point).line().is_some() => {
            return true;
        }
        FourThreat::Block(_) | FourThreat::None => {}
    }
    // The prover takes a forced block only where no move is left out.
    let is_free = game.forced_block().is_none();
    let others: Vec<_> = Point::all().filter(|&other| is_free && other != point).collect();
    seek_win(engine, game, nodes, &others).is_some_and(|found| found.score.is_proven_win())
}

/// How the loser of a line defends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Defender {
    /// For as long as possible.
    Longest,
    /// Without fours that only put the end off, and would hide how the win works.
    WithoutFours,
}

/// The win of the side to move, from the `start` that is known to the five.
pub fn play_out(
    engine: &mut Engine,
    game: &Game,
    start: &[Point],
    defender: Defender,
) -> Option<Moves> {
    let mut line = Moves::from(start);
    while line.len() < start.len() + LONGEST_PLAYED_OUT {
        let end = game.followed_by(&line).ok()?;
        if let Some(outcome) = end.outcome() {
            return (outcome == Outcome::Win(game.turn())).then_some(line);
        } else if end.turn() != game.turn() {
            line.push(defence(engine, &end, defender)?);
        } else if let Some(vcf) = fours::shortest_vcf(engine, &end) {
            line.extend(end.vcf_to_five(vcf).iter());
        } else {
            engine.position.set(&end);
            let is_won = |found: &SearchResult| found.score.is_proven_win();
            let known = engine.search(Limits::analysis(PLAY_OUT_NODES)).filter(is_won);
            line.push(
                known.or_else(|| seek_win(engine, &end, 2 * NODES, &[]).filter(is_won))?.best,
            );
        }
    }
    None
}

/// The move of a side whose loss the table has just seen proven.
pub fn defence(engine: &mut Engine, game: &Game, defender: Defender) -> Option<Point> {
    if let Some(block) = game.forced_block() {
        return Some(block);
    }
    let (nodes, without) = match defender {
        Defender::Longest => (NODES / 4, Vec::new()),
        Defender::WithoutFours => {
            (PLAY_OUT_NODES, game.board().free_points().filter(|&it| game.makes_four(it)).collect())
        }
    };
    engine.position.set(game);
    let found = engine.search(Limits { without: &without, ..Limits::scored(nodes) });
    found.map(|found| found.best).or_else(|| game.legal_points().next())
}
