//! Self-play, which is where all the weights and puzzles come from. Games that test or tune the
//! engine are labelled too, so that none is played for one purpose only.

pub mod duel;
mod game;
pub mod tune;

use std::{
    io::{self, Write},
    ops::ControlFlow,
};

use anyhow::Result;
use engine::{
    Engine, Tuning,
    model::{Model, layout::FITTED_RULES},
};
use fastrand::Rng;
use rules::{Color, Game};

use self::game::Played;
use crate::{jobs, openings, sample::Sample, variant::Variant};

const TABLE_BYTES: usize = 1 << 19;
/// For single games, and for pairs, whose result says more from an even start.
const OPENING_TOLERANCE: i32 = 220;
const FAIR_OPENING_TOLERANCE: i32 = 140;

/// What every kind of self-play takes.
#[derive(clap::Args)]
pub struct Setting {
    /// Nodes a move.
    #[arg(long, default_value_t = 10_000)]
    nodes: u64,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[arg(long, default_value_t = 2)]
    threads: usize,
    #[command(flatten)]
    variant: Variant,
}

#[derive(clap::Args)]
pub struct Args {
    #[arg(long)]
    games: u64,
    #[command(flatten)]
    setting: Setting,
}

pub fn run(Args { games, setting }: &Args) -> Result<()> {
    let (model, tuning) = (&setting.variant.model()?, setting.variant.tuning()?);
    let play = |job: u64| {
        let (mut engine, mut rng) = (engine_for(job, model, tuning), setting.rng(job));
        let opening = openings::generate(&mut engine, &mut rng, OPENING_TOLERANCE);
        Ok(game::play(&mut [&mut engine], &opening, &mut rng, &[setting.nodes]).samples)
    };
    jobs::run(
        *games,
        setting.threads,
        || &play,
        |samples: Vec<Sample>, _| print(&samples).map(ControlFlow::Continue),
    )
}

impl Setting {
    fn rng(&self, job: u64) -> Rng {
        Rng::with_seed(self.seed << 32 | job)
    }
}

/// The rules take turns.
fn engine_for(job: u64, model: &Model, tuning: Tuning) -> Engine {
    let rule = FITTED_RULES[job as usize % FITTED_RULES.len()];
    let mut engine = Engine::with(rule, model, TABLE_BYTES);
    engine.tuning = tuning;
    engine
}

/// One opening with both colours: the half points of the first engine, and the labelled positions.
fn play_pair([a, b]: &mut [Engine; 2], rng: &mut Rng, nodes: [u64; 2]) -> (usize, Vec<Sample>) {
    let opening: Game = openings::generate(a, rng, FAIR_OPENING_TOLERANCE);
    let as_black = game::play(&mut [&mut *a, &mut *b], &opening, rng, &nodes);
    let as_white = game::play(&mut [b, a], &opening, rng, &[nodes[1], nodes[0]]);
    let halves = |game: &Played, color| game.winner.map_or(1, |it| 2 * usize::from(it == color));
    let score = halves(&as_black, Color::Black) + halves(&as_white, Color::White);
    (score, as_black.samples.into_iter().chain(as_white.samples).collect())
}

fn print(samples: &[Sample]) -> Result<()> {
    let text: String = samples.iter().map(|sample| format!("{sample}\n")).collect();
    Ok(io::stdout().write_all(text.as_bytes())?)
}
