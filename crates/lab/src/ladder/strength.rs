//! The rungs' strength and variety.

use anyhow::Result;
use rules::{Color, Game, Outcome};

use super::trial::{Trial, percent};
use crate::{openings, rung_players::RungPlayers, statistics::Pairs};

/// How often each winning line is replayed.
const REPLAYS: u64 = 10;

pub fn step(trial: Trial) -> Result<String> {
    let pair = |players: &mut RungPlayers| {
        let (engine, rng) = players.cleared_engine();
        let opening = openings::generate(engine, rng, openings::MATCH_TOLERANCE);
        let score = |color| players.score(opening.clone(), trial.level, color, trial.above(-1));
        Color::BOTH.map(score).iter().sum::<usize>()
    };
    let mut pairs = Pairs::default();
    trial.each(trial.games / 2, pair)?.into_iter().for_each(|halves| pairs.0[halves] += 1);
    Ok(format!("{pairs} against the rung below"))
}

/// Finds a game in which the rung two above wins as Black, and plays Black's moves again whatever
/// the replies are.
pub fn replay(trial: Trial) -> Result<String> {
    let replays = |players: &mut RungPlayers| {
        let beaten = loop {
            let game =
                players.play(Game::new(trial.rule), trial.level, Color::White, trial.above(2));
            if game.outcome() == Some(Outcome::Win(Color::Black)) {
                break game;
            }
        };
        let again = |_| {
            let mut game = Game::new(trial.rule);
            for &point in beaten.moves().iter().step_by(2) {
                if game.play(point).is_err() || game.outcome().is_some() {
                    break;
                }
                players.move_of(trial.level, &game).map(|reply| game.play(reply));
            }
            2 * usize::from(game.outcome() == beaten.outcome())
        };
        (0..REPLAYS).map(again).collect::<Vec<_>>()
    };
    let results = trial.each(trial.games.div_ceil(REPLAYS), replays)?.concat();
    Ok(format!("{} of {} replays win", percent(&results), results.len()))
}
