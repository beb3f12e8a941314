//! A search's move, with how play is expected to go on.

use engine::{Engine, Limits, Score, SearchResult};
use review::{EvaluatedLine, Evaluation, LINE_LENGTH};
use rules::{Color, Game, Moves};

use crate::proof::{Defender, played_out};

/// Nodes for a line that is only an example.
const FOR_AN_EXAMPLE: u64 = 10_000;

/// `None` if the limits leave no move. The line of a proven win goes on to its five.
pub fn best(
    engine: &mut Engine,
    game: &Game,
    limits: Limits,
) -> Option<(SearchResult, EvaluatedLine)> {
    engine.position.set(game);
    let found = engine.search(limits)?;
    let mut line = Moves(vec![found.best]);
    if game.followed_by(&line).is_ok_and(|next| next.outcome().is_none()) {
        engine.position.play(found.best.into());
        line.extend(engine.expected_line(LINE_LENGTH - 1).iter());
    }
    // Search's table holds only the start of a win.
    if found.score.is_proven_win() {
        line = played_out(engine, game, &[found.best], Defender::Plain).unwrap_or(line);
    }
    Some((
        found,
        EvaluatedLine { evaluation: evaluation_of(found.score, game.turn()), line, is_vcf: false },
    ))
}

pub fn expected(engine: &mut Engine, game: &Game) -> Moves {
    best(engine, game, Limits::scored(FOR_AN_EXAMPLE)).map(|(_, it)| it.line).unwrap_or_default()
}

pub fn evaluation_of(score: Score, turn: Color) -> Evaluation {
    if score.end().is_some() {
        return Evaluation::proven(if score.is_proven_win() { turn } else { !turn });
    }
    let black = if turn == Color::Black { score } else { -score };
    // Only a proof is shown as certain.
    Evaluation {
        black_chance: ((black.win_chance() * 1000.0) as u16).clamp(5, 995),
        ..Evaluation::EVEN
    }
}
