//! Measures the features that make a game even: handicap stones, the adaptive opponent and Swap2.

use anyhow::Result;
use app::matches::AdaptiveRating;
use engine::{FAIR_NODES, Limits, fair_step};
use rules::{Color, Game, Moves, OpeningPhase, OpeningRule, OpeningState, Setup};

use super::trial::{Trial, percent};
use crate::rung_players::RungPlayers;

/// The games in one series against 自适应, and how many at its start are not counted because it is
/// still adjusting.
const SERIES: usize = 30;
const SETTLING: usize = 8;
/// The opponent is raised a rung at a time until Black scores under half, but by no more than this.
const MOST_RUNGS: i32 = 6;

pub fn handicaps(trial: Trial, given: &[Moves]) -> Result<String> {
    let usual = OpeningRule::HANDICAPS.map(|start| start.game(trial.rule, 0).setup().black.clone());
    let sets = if given.is_empty() { &usual } else { given };
    sets.iter()
        .map(|it| Ok(format!("\n  {it}: {}", advantage_in_rungs(trial, it.clone())?)))
        .collect()
}

/// How many rungs Black's `stones`, or else the first move, make up for.
pub fn advantage_in_rungs(trial: Trial, stones: Moves) -> Result<String> {
    let turn = if stones.is_empty() { Color::Black } else { Color::White };
    let game = Game::from_setup(trial.rule, Setup { black: stones, turn, ..Setup::default() })?;
    let (mut scores, mut last) = (Vec::new(), None);
    for rungs in 0..=MOST_RUNGS {
        let play = |players: &mut RungPlayers| {
            players.score(game.clone(), trial.level, Color::Black, trial.above(rungs))
        };
        let halves = trial.each(trial.games, play)?;
        let lead = halves.iter().sum::<usize>() as f64 / halves.len() as f64 - 1.0;
        scores.push(percent(&halves));
        if lead < 0.0 {
            let worth = last.map_or(0.0, |last: f64| f64::from(rungs - 1) + last / (last - lead));
            return Ok(format!("worth {worth:.1} rungs ({})", scores.join(", ")));
        }
        last = Some(lead);
    }
    Ok(format!("worth over {MOST_RUNGS} rungs ({})", scores.join(", ")))
}

pub fn adaptive(trial: Trial) -> Result<String> {
    let series_count = trial.games.div_ceil((SERIES - SETTLING) as u64);
    let with = |color: Color| {
        let series = |players: &mut RungPlayers| {
            let mut rating = AdaptiveRating::default();
            let game = |_| {
                let opponent = rating.opponent(trial.rule, Some(color));
                let halves = players.score(Game::new(trial.rule), trial.level, color, opponent);
                rating = if halves == 1 { rating } else { rating.after(halves == 2) };
                halves & 2
            };
            (0..SERIES).map(game).collect::<Vec<_>>().split_off(SETTLING)
        };
        let wins = trial.each(series_count, series)?.concat();
        Ok(format!("{} of {} as {color:?}", percent(&wins), wins.len()))
    };
    Ok(format!(
        "wins {}",
        Color::BOTH.map(with).into_iter().collect::<Result<Vec<_>>>()?.join(", ")
    ))
}

pub fn swap2(trial: Trial) -> Result<String> {
    let play = |players: &mut RungPlayers| {
        let (mut opening_state, mut game) =
            (OpeningState::new(OpeningRule::Swap2), Game::new(trial.rule));
        let mut opener = Color::Black;
        while opening_state.phase(&game) != OpeningPhase::Play {
            let (engine, rng) = players.cleared_engine();
            let limits = Limits { seed: rng.u64(..), ..Limits::nodes(FAIR_NODES) };
            for act in fair_step(engine, &game, &opening_state, trial.level, limits) {
                let swaps =
                    opening_state.act(&mut game, act).expect("the computer's step is allowed");
                opener = if swaps { !opener } else { opener };
            }
        }
        players.score(game, trial.level, opener, trial.level)
    };
    let halves = trial.each(trial.games, play)?;
    Ok(format!("the opener scores {} in {} games", percent(&halves), halves.len()))
}
