//! Proves wins that need threes as well as fours, and plays them out to the five.

use std::cell::Cell;

use engine::{Engine, Limits, SearchResult};
use rules::{Game, Moves, Outcome, Point};

use crate::{
    evaluation::chance_of_mover,
    fours::{self, FourThreat},
};

/// The node budget for proving that a move wins.
pub const NODES: u64 = 100_000;
/// After this many nodes, the search gives up unless the side to move has a chance of at least
/// `PROMISING` thousandths.
const FIRST_ESTIMATE_NODES: u64 = 20_000;
const PROMISING: u16 = 800;
/// The budget and the chance for refuting a defence, which must miss less. A phone can spend this in a second.
const DEFENCE_NODES: u64 = 200_000;
const DANGEROUS: u16 = 750;
/// The node budget for each move of a win whose proof is still in the transposition table.
const PLAY_OUT_NODES: u64 = 3000;
/// The most moves that are played out before the final run of fours.
const LONGEST_PLAYED_OUT: usize = 50;

/// Searches for a win for the side to move. It stops as soon as the result is proven or a win looks
/// unlikely.
pub fn seek_win(
    engine: &mut Engine,
    game: &Game,
    nodes: u64,
    without: &[Point],
) -> Option<SearchResult> {
    seek(engine, game, Limits { without, ..Limits::analysis(nodes) }, PROMISING)
}

/// Searches for the side to move, which has just been defended against. Every defence in a puzzle or
/// a lesson is held to this one search, from empty tables, so that they agree.
pub fn test_defence(engine: &mut Engine, game: &Game) -> Option<SearchResult> {
    engine.clear_tables();
    seek(engine, game, Limits::analysis(DEFENCE_NODES), DANGEROUS)
}

/// The first move of the win that [`test_defence`] proves, if it proves one.
pub fn refutation(engine: &mut Engine, game: &Game) -> Option<Point> {
    test_defence(engine, game).filter(|it| it.score.is_proven_win()).map(|it| it.best)
}

/// Gives up after the first estimate while the chance is below `least`.
fn seek(engine: &mut Engine, game: &Game, limits: Limits, least: u16) -> Option<SearchResult> {
    let is_settled = Cell::new(false);
    let observer = &|SearchResult { nodes, score, .. }| {
        let is_hopeless = nodes >= FIRST_ESTIMATE_NODES && chance_of_mover(score) < least;
        is_settled.set(is_hopeless || score.end().is_some());
    };
    engine.position.set(game);
    engine.search(Limits { observer, stop_between_iterations: &|| is_settled.get(), ..limits })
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
    // The prover gives up on a forced block if any move is excluded, so exclude none then.
    let is_free = game.forced_block().is_none();
    let others: Vec<_> = Point::all().filter(|&other| is_free && other != point).collect();
    seek_win(engine, game, nodes, &others).is_some_and(|found| found.score.is_proven_win())
}

/// How the loser of a line defends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Defender {
    /// It delays the loss for as long as possible.
    Longest,
    /// It plays no fours of its own, which would only delay the loss and hide how the win works.
    WithoutFours,
}

/// Plays out a win for the side to move, from the known moves in `start` up to the five.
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

/// Chooses a move for a side whose loss has just been proven.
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
