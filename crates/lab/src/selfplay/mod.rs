//! Self-play, which produces the positions that the weights are trained on. `duel` and `tune` label
//! their games too, so that testing also yields training data.

pub mod duel;
mod game;
mod setup;
mod start;
pub mod tune;

use std::ops::ControlFlow;

use anyhow::Result;

use self::setup::{SelfPlayOptions, engine_for, print};
use crate::{parallel, sample::Sample};

#[derive(clap::Args)]
pub struct SelfPlayArgs {
    #[arg(long)]
    games: u64,
    #[command(flatten)]
    options: SelfPlayOptions,
}

pub fn run(SelfPlayArgs { games, options }: &SelfPlayArgs) -> Result<()> {
    let (model, tuning) = (&options.variant.model()?, options.variant.tuning()?);
    let play = |job: u64| {
        let (mut engine, mut rng) = (engine_for(job, model, tuning), options.rng(job));
        let opening = start::start(&mut engine, &mut rng);
        Ok(game::play(&mut [&mut engine], &opening, &mut rng, &[options.nodes]).samples)
    };
    parallel::run(
        *games,
        options.threads,
        || &play,
        |samples: Vec<Sample>, _| print(&samples).map(ControlFlow::Continue),
    )
}
