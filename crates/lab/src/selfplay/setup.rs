//! The options, engines and output that `selfplay`, `duel` and `tune` share.

use std::io::{self, Write};

use anyhow::Result;
use engine::{Engine, Tuning, model::Model};
use fastrand::Rng;
use rules::{Color, Game};

use super::game::{self, LabelledGame};
use crate::{openings, parallel::rule_of, sample::Sample, variant::Variant};

const TABLE_BYTES: usize = 1 << 19;
/// Pairs of games compare two engines, which needs a more even start.
const FAIR_OPENING_TOLERANCE: i32 = 140;

/// The options that every kind of self-play takes.
#[derive(clap::Args)]
pub struct SelfPlayOptions {
    /// Nodes a move.
    #[arg(long, default_value_t = 10_000)]
    pub nodes: u64,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[arg(long, default_value_t = 2)]
    pub threads: usize,
    #[command(flatten)]
    pub variant: Variant,
}

impl SelfPlayOptions {
    pub fn rng(&self, job: u64) -> Rng {
        Rng::with_seed(self.seed << 32 | job)
    }
}

/// Makes an engine for a job. Jobs cycle through the rules.
pub fn engine_for(job: u64, model: &Model, tuning: Tuning) -> Engine {
    let mut engine = Engine::with(rule_of(job), model, TABLE_BYTES);
    engine.tuning = tuning;
    engine
}

/// Plays one opening twice, with colours swapped. Returns the first engine's half points, and the
/// labelled positions.
pub fn play_pair([a, b]: &mut [Engine; 2], rng: &mut Rng, nodes: [u64; 2]) -> (usize, Vec<Sample>) {
    let opening: Game = openings::generate(a, rng, FAIR_OPENING_TOLERANCE);
    let as_black = game::play(&mut [&mut *a, &mut *b], &opening, rng, &nodes);
    let as_white = game::play(&mut [b, a], &opening, rng, &[nodes[1], nodes[0]]);
    let halves =
        |game: &LabelledGame, color| game.winner.map_or(1, |it| 2 * usize::from(it == color));
    let score = halves(&as_black, Color::Black) + halves(&as_white, Color::White);
    (score, as_black.samples.into_iter().chain(as_white.samples).collect())
}

pub fn print(samples: &[Sample]) -> Result<()> {
    let text: String = samples.iter().map(|sample| format!("{sample}\n")).collect();
    Ok(io::stdout().write_all(text.as_bytes())?)
}
