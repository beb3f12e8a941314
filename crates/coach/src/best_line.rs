//! Searches for the best move, and adds the moves that are expected to follow it.

use engine::{Engine, Limits, SearchResult};
use review::{EvaluatedLine, LINE_LENGTH};
use rules::{Game, Moves};

use crate::{
    evaluation::evaluation_of,
    proof::{Defender, play_out},
};

/// The node budget for a line that only illustrates how play might go.
const EXAMPLE_NODES: u64 = 10_000;

/// Returns `None` if the limits exclude every move. A proven win is played out to its five.
pub fn best(
    engine: &mut Engine,
    game: &Game,
    limits: Limits,
) -> Option<(SearchResult, EvaluatedLine)> {
    engine.position.set(game);
    let found = engine.search(limits)?;
    let mut line = engine.line_from(found.best, LINE_LENGTH);
    // The transposition table holds only the first moves of a win.
    if found.score.is_proven_win() {
        line = play_out(engine, game, &[found.best], Defender::WithoutFours).unwrap_or(line);
    }
    Some((
        found,
        EvaluatedLine { evaluation: evaluation_of(found.score, game.turn()), line, is_vcf: false },
    ))
}

pub fn expected(engine: &mut Engine, game: &Game) -> Moves {
    best(engine, game, Limits::scored(EXAMPLE_NODES)).map(|(_, it)| it.line).unwrap_or_default()
}
