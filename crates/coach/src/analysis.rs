//! Analysis of several moves at once (multi-PV). Each round searches for the best move, then for
//! the best of the others, and so on. A round has twice the nodes of the one before, and reuses its
//! work through the transposition table.

use std::cmp::Reverse;

use engine::{Engine, Limits};
use protocol::Analysis;
use review::EvaluatedLine;
use rules::{Game, Point};

use crate::{
    best_line,
    proof::{Defender, play_out},
};

/// The table is larger than usual, because an analysis runs for seconds and keeps it between
/// positions.
pub const TABLE_BYTES: usize = 16 << 20;
/// The first round gives each line at least this many nodes, if the budget allows.
const FIRST_NODES: u64 = 2000;

/// Evaluates the best `count` moves and the `picked` ones, within about `budget` nodes. `report` receives the result of each
/// round except the last, which is returned.
pub fn analyse(
    engine: &mut Engine,
    game: &Game,
    count: usize,
    picked: &[Point],
    budget: u64,
    report: &dyn Fn(&Analysis),
) -> Analysis {
    let count = if game.outcome().is_some() { 0 } else { count.min(game.legal_points().count()) };
    let picked: Vec<_> = picked.iter().filter(|&&point| game.check(point).is_ok()).collect();
    let searches = (count + picked.len()).max(1) as u64;
    let mut analysis = Analysis { lines: Vec::new(), nodes: 0 };
    let rounds = (budget / searches / FIRST_NODES + 1).ilog2().max(1);
    for rounds_left in (1..=rounds).rev() {
        // Divide the remaining nodes among the remaining rounds in the ratio 1 : 2 : 4 and so on.
        let share = budget.saturating_sub(analysis.nodes) / (u64::MAX >> (64 - rounds_left));
        let (mut taken, mut lines) = (Vec::new(), Vec::new());
        for only in std::iter::repeat_n(None, count).chain(picked.iter().map(Some)) {
            let is_left_out =
                |point: &Point| taken.contains(point) || only.is_some_and(|it| *it != point);
            let without: Vec<_> = Point::all().filter(is_left_out).collect();
            let limits = Limits { without: &without, ..Limits::analysis(share / searches) };
            let Some((found, mut evaluated)) = best_line::best(engine, game, limits) else {
                continue;
            };
            // If the move is proven to lose, show the opponent's win up to its five.
            if found.score.is_proven_loss()
                && let Ok(next) = game.followed_by(&[found.best])
                && let Some(win) = play_out(engine, &next, &[], Defender::WithoutFours)
            {
                evaluated.line = [found.best].iter().chain(win.iter()).copied().collect();
            }
            analysis.nodes += found.nodes;
            taken.push(found.best);
            lines.push((found.score, evaluated));
        }
        lines.sort_by_key(|&(score, _)| Reverse(score));
        analysis.lines = lines.into_iter().map(|(_, evaluated)| evaluated).collect();
        let is_proven = |line: &EvaluatedLine| line.evaluation.winner.is_some();
        if rounds_left == 1 || analysis.lines.iter().all(is_proven) {
            break;
        }
        report(&analysis);
    }
    analysis
}
