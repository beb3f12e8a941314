//! SPSA: all constants are nudged at random, the engine plays its opposite nudge, and the
//! constants move a little towards the winner.

use std::{ops::ControlFlow, sync::Mutex};

use anyhow::Result;
use engine::{Engine, Limits, Tuning};
use rules::{Color, Game};

use crate::{jobs, openings, variant::SelfPlay};

const OPENING_TOLERANCE: i32 = 100;
const MOST_STONES: usize = 100;

#[derive(clap::Args)]
pub struct Args {
    /// Pairs of games.
    #[arg(long)]
    pairs: u64,
    /// The share of a nudge that one won game moves a constant by, at first.
    #[arg(long, default_value_t = 0.04)]
    rate: f32,
    #[command(flatten)]
    play: SelfPlay,
}

pub fn run(args: &Args) -> Result<()> {
    let model = &args.play.variant.model()?;
    let first: Vec<f32> =
        args.play.variant.tuning()?.named().iter().map(|(_, value)| **value as f32).collect();
    let sizes: Vec<f32> = first.iter().map(|value| (value.abs() * 0.3).max(3.0)).collect();
    let values = Mutex::new(first);
    let current = || values.lock().expect("no holder panics");
    let play_pair = |pair: u64| {
        let mut rng = args.play.rng(pair);
        let nudges: Vec<f32> =
            sizes.iter().map(|&size| if rng.bool() { size } else { -size }).collect();
        let mut engines = [1.0, -1.0].map(|sign| {
            let mut engine = Engine::with(jobs::rule_of(pair), model, 1 << 20);
            engine.tuning =
                tuning(current().iter().zip(&nudges).map(|(value, nudge)| value + sign * nudge));
            engine
        });
        let opening = openings::generate(&mut engines[0], &mut rng, OPENING_TOLERANCE);
        let lead: f32 = Color::BOTH
            .map(|color| play(&mut engines, &opening, color, args.play.nodes))
            .iter()
            .sum();
        let rate = args.rate * (1.0 - 0.7 * pair as f32 / args.pairs as f32);
        current().iter_mut().zip(&nudges).for_each(|(value, nudge)| *value += rate * lead * nudge);
        Ok(pair)
    };
    jobs::run(
        args.pairs,
        args.play.threads,
        || &play_pair,
        |pair, _| {
            if (pair + 1) % 500 == 0 || pair + 1 == args.pairs {
                let mut tuned = tuning(current().iter().copied());
                let settings: Vec<_> =
                    tuned.named().iter().map(|(name, value)| format!("{name}={value}")).collect();
                println!("{}", settings.join(","));
            }
            Ok(ControlFlow::Continue(()))
        },
    )
}

fn tuning(values: impl Iterator<Item = f32>) -> Tuning {
    let mut tuning = Tuning::default();
    tuning
        .named()
        .into_iter()
        .zip(values)
        .for_each(|((_, constant), value)| *constant = value.round() as i32);
    tuning
}

/// 1 if the first engine, playing `color`, wins; -1 if it loses. A proof ends the game.
fn play(engines: &mut [Engine; 2], opening: &Game, color: Color, nodes: u64) -> f32 {
    engines.iter_mut().for_each(Engine::forget);
    let mut moves = opening.moves().to_vec();
    while moves.len() < MOST_STONES {
        let mover = usize::from(Color::after(moves.len()) != color);
        engines[mover].position.set_moves(&moves);
        let Some(found) = engines[mover].search(Limits::nodes(nodes)) else { break };
        if found.score.end().is_some() {
            return if found.score.is_proven_win() == (mover == 0) { 1.0 } else { -1.0 };
        }
        moves.push(found.best);
    }
    0.0
}
