//! Measures the estimate of a player's rung, with the rungs as players.

use anyhow::Result;
use app::matches::{AdaptiveRating, RungEstimate};
use rules::{Color, Game};

use super::trial::Trial;
use crate::rung_players::RungPlayers;

const GAMES: u64 = 20;

pub fn accuracy(trial: Trial) -> Result<String> {
    let errors = errors(trial)?;
    let near = errors.iter().filter(|error| error.abs() <= 1.0).count();
    let bias = errors.iter().sum::<f32>() / errors.len() as f32;
    Ok(format!("{near} of {} are within one rung, and the mean error is {bias:+.2}", errors.len()))
}

/// For each series of games, the estimate less the true rung. A player keeps one colour.
fn errors(trial: Trial) -> Result<Vec<f32>> {
    trial.each(trial.games.div_ceil(GAMES), |players: &mut RungPlayers| {
        let (mut rating, mut estimate) = (AdaptiveRating::default(), RungEstimate::default());
        let color = Color::BOTH[players.rng.usize(..2)];
        for _ in 0..GAMES {
            let opponent = rating.opponent(trial.rule, Some(color));
            let halves = players.score(Game::new(trial.rule), trial.level, color, opponent);
            rating = if halves == 1 { rating } else { rating.after(halves == 2) };
            estimate.add_game(opponent, trial.rule, Some(color), halves as f32 / 2.0);
        }
        estimate.rung() - trial.level.rung() as f32
    })
}

#[test]
fn nine_low_rungs_in_ten_are_placed_within_one_rung() {
    let mut all = Vec::new();
    for rule in [rules::Rule::Freestyle, rules::Rule::Renju] {
        for level in (2..=7).map(rules::Level::nearest) {
            let trial = Trial { games: 5 * GAMES, seed: 0, threads: 2, level, rule };
            all.extend(errors(trial).unwrap());
        }
    }
    assert!(10 * all.iter().filter(|error| error.abs() <= 1.0).count() >= 9 * all.len(), "{all:?}");
}
