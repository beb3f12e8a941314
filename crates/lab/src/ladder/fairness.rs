//! The ways to even a game.

use anyhow::Result;
use app::matches::AdaptiveRating;
use engine::{FAIR_NODES, Limits, fair_step};
use rules::{Color, Game, Moves, OpeningPhase, OpeningRule, OpeningState, Setup};

use super::{Trial, percent, table::Table};

/// The games of one sitting against 自适应, and those of them in which it may still be settling.
const SITTING: usize = 30;
const SETTLING: usize = 8;
/// Opponents get stronger until Black scores under a half, but by no more than this.
const MOST_RUNGS: i32 = 6;

pub fn handicaps(trial: Trial, given: &[Moves]) -> Result<String> {
    let usual = OpeningRule::HANDICAPS.map(|start| start.game(trial.rule, 0).setup().black.clone());
    let sets = if given.is_empty() { &usual } else { given };
    sets.iter().map(|it| Ok(format!("\n  {it}: {}", head_start(trial, it.clone())?))).collect()
}

/// How many rungs Black's `stones`, or else the first move, make up for.
pub fn head_start(trial: Trial, stones: Moves) -> Result<String> {
    let turn = if stones.is_empty() { Color::Black } else { Color::White };
    let game = Game::from_setup(trial.rule, Setup { black: stones, turn, ..Setup::default() })?;
    let (mut scores, mut last) = (Vec::new(), None);
    for rungs in 0..=MOST_RUNGS {
        let play = |table: &mut Table| {
            table.score(game.clone(), trial.level, Color::Black, trial.above(rungs))
        };
        let halves = trial.each(trial.args.games, play)?;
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
    let sittings = trial.args.games.div_ceil((SITTING - SETTLING) as u64);
    let with = |color: Color| {
        let sitting = |table: &mut Table| {
            let mut form = AdaptiveRating::default();
            let game = |_| {
                let opponent = form.opponent(trial.rule, Some(color));
                let halves = table.score(Game::new(trial.rule), trial.level, color, opponent);
                form = if halves == 1 { form } else { form.after(halves == 2) };
                halves & 2
            };
            (0..SITTING).map(game).collect::<Vec<_>>().split_off(SETTLING)
        };
        let wins = trial.each(sittings, sitting)?.concat();
        Ok(format!("{} of {} as {color:?}", percent(&wins), wins.len()))
    };
    Ok(format!(
        "wins {}",
        Color::BOTH.map(with).into_iter().collect::<Result<Vec<_>>>()?.join(", ")
    ))
}

pub fn swap2(trial: Trial) -> Result<String> {
    let play = |table: &mut Table| {
        let (mut opening_state, mut game) =
            (OpeningState::new(OpeningRule::Swap2), Game::new(trial.rule));
        let mut opener = Color::Black;
        while opening_state.phase(&game) != OpeningPhase::Play {
            let (engine, rng) = table.judge();
            let limits = Limits { seed: rng.u64(..), ..Limits::nodes(FAIR_NODES) };
            for act in fair_step(engine, &game, &opening_state, limits) {
                let swaps =
                    opening_state.act(&mut game, act).expect("the computer's step is allowed");
                opener = if swaps { !opener } else { opener };
            }
        }
        table.score(game, trial.level, opener, trial.level)
    };
    let halves = trial.each(trial.args.games, play)?;
    Ok(format!("the opener scores {} in {} games", percent(&halves), halves.len()))
}
