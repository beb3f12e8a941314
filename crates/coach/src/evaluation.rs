//! Turns the engine's scores into winning chances.

use engine::Score;
use review::Evaluation;
use rules::Color;

/// `score` is for the side to move, which is `turn`.
pub fn evaluation_of(score: Score, turn: Color) -> Evaluation {
    if score.end().is_some() {
        return Evaluation::proven(if score.is_proven_win() { turn } else { !turn });
    }
    let for_black = if turn == Color::Black { score } else { -score };
    Evaluation::estimated(for_black.value(), Score::PER_LOGIT)
}

/// The winning chance of the side to move, in thousandths.
pub fn chance_of_mover(score: Score) -> u16 {
    evaluation_of(score, Color::Black).black_chance
}
