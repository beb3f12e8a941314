//! The searches at full strength: for one move, and for several candidates.

use std::{cell::Cell, cmp::Reverse};

use engine::{Engine, Limits, SearchResult};
use rules::{POINTS, Point};

use crate::report::Reporter;

/// What each candidate gets in the first round. Each later round has twice as many.
const FIRST_NODES: u64 = 500;

pub fn best_move(engine: &mut Engine, limits: Limits, reporter: &Reporter) -> Option<Point> {
    let reported = Cell::new(None);
    let observer = |found: SearchResult, line: &[Point]| {
        reported.set(Some(found.best));
        reporter.report(found, None, line);
    };
    let found = engine.search(Limits { line_observer: Some(&observer), ..limits })?;
    // A win by fours needs no iteration, and an unfinished one may have changed the move. A move
    // that is the only one to consider has no score to report.
    if reported.get() != Some(found.best) && (found.depth > 0 || found.score.end().is_some()) {
        reporter.report(found, None, &engine.line_from(found.best, POINTS));
    }
    Some(found.best)
}

/// Reports the best `count` moves after each round, and returns the best of the last.
pub fn best_of_candidates(
    engine: &mut Engine,
    count: usize,
    limits: Limits,
    reporter: &Reporter,
) -> Option<Point> {
    let (mut best, mut spent) = (None, 0);
    for doublings in 0.. {
        let affordable = limits.nodes.saturating_sub(spent) / count as u64;
        let nodes = (FIRST_NODES << doublings).min(affordable);
        let mut round = search_round(
            engine,
            count,
            Limits { nodes, stop_between_iterations: &|| false, ..limits },
        );
        // The last candidates of a round that was cut short have hardly been searched.
        if best.is_some() && (limits.stop)() {
            break;
        }
        spent += round.iter().map(|(found, _)| found.nodes).sum::<u64>();
        round.sort_by_key(|(found, _)| Reverse(found.score));
        for (rank, (found, line)) in (1..).zip(&round) {
            reporter.report(SearchResult { nodes: spent, ..*found }, Some(rank), line);
        }
        best = Some(round.first()?.clone());
        let is_settled =
            |found: &SearchResult| found.score.end().is_some() || found.nodes < nodes / 2;
        let is_last = affordable < 2 * nodes || round.iter().all(|(found, _)| is_settled(found));
        if is_last || (limits.stop_between_iterations)() {
            break;
        }
    }
    // Managers take the last message for that of the move.
    let (found, line) = best?;
    reporter.report(SearchResult { nodes: spent, ..found }, None, &line);
    Some(found.best)
}

/// The best move, then the best of the others, and so on.
fn search_round(
    engine: &mut Engine,
    count: usize,
    limits: Limits,
) -> Vec<(SearchResult, Vec<Point>)> {
    let (mut taken, mut round) = (Vec::new(), Vec::new());
    while round.len() < count
        && let Some(found) =
            engine.search(Limits { without: &taken, score_only_move: true, ..limits })
    {
        round.push((found, engine.line_from(found.best, POINTS).0));
        taken.push(found.best);
    }
    round
}
