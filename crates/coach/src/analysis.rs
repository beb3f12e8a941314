//! Several lines at once. Each round finds the best move, then the best of the others, and so on,
//! with twice the nodes of the round before. The table carries the work from round to round.

use std::cmp::Reverse;

use engine::{Engine, Limits};
use protocol::Analysis;
use review::EvaluatedLine;
use rules::Game;

use crate::{
    best_line,
    proof::{Defender, play_out},
};

/// For an analysis that runs for seconds, and is asked about one position after another.
pub const TABLE_BYTES: usize = 16 << 20;
/// The first round gives a line at least this many nodes, if the budget has them.
const FIRST_NODES: u64 = 2000;

/// The best `count` moves within about `budget` nodes. `report` takes each round but the last.
pub fn analyse(
    engine: &mut Engine,
    game: &Game,
    count: usize,
    budget: u64,
    report: &dyn Fn(&Analysis),
) -> Analysis {
    let count = if game.outcome().is_some() { 0 } else { count.min(game.legal_points().count()) };
    let mut analysis = Analysis { lines: Vec::new(), nodes: 0 };
    let rounds = (budget / count.max(1) as u64 / FIRST_NODES + 1).ilog2().max(1);
    for rounds_left in (1..=rounds).rev() {
        // This round's part of what is left, where each later one takes double.
        let share = budget.saturating_sub(analysis.nodes) / (u64::MAX >> (64 - rounds_left));
        let (mut taken, mut lines) = (Vec::new(), Vec::new());
        for _ in 0..count {
            let limits = Limits { without: &taken, ..Limits::analysis(share / count as u64) };
            let Some((found, mut evaluated)) = best_line::best(engine, game, limits) else { break };
            // The opponent's win goes on to its five too.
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
