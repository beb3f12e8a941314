//! A search's move, with how play is expected to go on.

use engine::{Engine, Found, Limits, Score};
use messages::{Finding, LINE_LENGTH, Outlook};
use rules::{Color, Game, Moves};

use crate::fours;

/// `None` if the limits leave no move.
pub fn best(engine: &mut Engine, game: &Game, limits: Limits) -> Option<(Found, Finding)> {
    engine.position.set(game);
    let found = engine.search(limits)?;
    let mut line = Moves(vec![found.best]);
    if game.followed_by(&line).is_ok_and(|next| next.outcome().is_none()) {
        engine.position.play(found.best.into());
        line.extend(engine.expected_line(LINE_LENGTH - 1).iter());
    }
    // A win that search has proven ends in fours, which its table does not hold.
    if let Some(end) = game
        .followed_by(&line)
        .ok()
        .filter(|end| found.score.is_proven_win() && end.turn() == game.turn())
        && let Some(vcf) = fours::shortest_vcf(engine, &end)
    {
        line.extend(fours::to_the_five(&end, vcf).iter());
    }
    Some((found, Finding { outlook: outlook_of(found.score, game.turn()), line, vcf: None }))
}

pub fn outlook_of(score: Score, turn: Color) -> Outlook {
    if score.end().is_some() {
        return Outlook::proven(if score.is_proven_win() { turn } else { !turn });
    }
    let black = if turn == Color::Black { score } else { -score };
    // Only a proof is shown as certain.
    Outlook { black_chance: ((black.win_chance() * 1000.0) as u16).clamp(5, 995), ..Outlook::EVEN }
}
