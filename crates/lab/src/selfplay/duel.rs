//! The quick test of a change: paired games with a node budget, within one process.

use std::{ops::ControlFlow, path::PathBuf};

use anyhow::Result;

use super::setup::{SelfPlayOptions, engine_for, play_pair, print};
use crate::{parallel, sample::Sample, statistics::Pairs, variant::Variant};

#[derive(clap::Args)]
pub struct DuelArgs {
    /// Pairs of games.
    #[arg(long)]
    pairs: u64,
    /// Stop once a sequential test tells whether it is this many Elo stronger, or equal.
    #[arg(long, value_name = "ELO")]
    sprt: Option<f64>,
    #[command(flatten)]
    options: SelfPlayOptions,
    /// The opponent's weights, constants and nodes, where they differ.
    #[arg(long)]
    against_weights: Option<PathBuf>,
    #[arg(long, value_delimiter = ',')]
    against_set: Vec<String>,
    #[arg(long)]
    against_nodes: Option<u64>,
}

pub fn run(args: &DuelArgs) -> Result<()> {
    let SelfPlayOptions { variant, nodes, threads, .. } = &args.options;
    let opponent = Variant {
        weights: args.against_weights.clone().or(variant.weights.clone()),
        set: [&variant.set[..], &args.against_set].concat(),
    };
    let sides = [(variant.model()?, variant.tuning()?), (opponent.model()?, opponent.tuning()?)];
    let play = |job: u64| {
        let mut engines = sides.each_ref().map(|(model, tuning)| engine_for(job, model, *tuning));
        let nodes = [*nodes, args.against_nodes.unwrap_or(*nodes)];
        Ok(play_pair(&mut engines, &mut args.options.rng(job), nodes))
    };
    let mut pairs = Pairs::default();
    parallel::run(
        args.pairs,
        *threads,
        || &play,
        |(halves, samples): (usize, Vec<Sample>), bar| {
            print(&samples)?;
            pairs.0[halves] += 1;
            bar.set_message(pairs.to_string());
            let is_decided = args.sprt.is_some_and(|elo| pairs.verdict(elo).is_some());
            Ok(if is_decided { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        },
    )?;
    eprintln!("{pairs} in {} games", 2 * pairs.0.iter().sum::<u32>());
    args.sprt.inspect(|&elo| eprintln!("{}", pairs.test(elo)));
    Ok(())
}
