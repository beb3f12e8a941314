//! Tunes the search's constants by SPSA. Each is perturbed at random, that engine plays one with
//! the opposite perturbations, and the constants move a little towards the winner's.

use std::{ops::ControlFlow, sync::Mutex};

use anyhow::Result;
use engine::Tuning;

use super::setup::{SelfPlayOptions, engine_for, play_pair, print};
use crate::{parallel, sample::Sample};

#[derive(clap::Args)]
pub struct TuneArgs {
    /// Pairs of games.
    #[arg(long)]
    pairs: u64,
    /// The share of its perturbation that a constant moves by for one won game, at the start.
    #[arg(long, default_value_t = 0.04)]
    rate: f32,
    #[command(flatten)]
    options: SelfPlayOptions,
}

pub fn run(args: &TuneArgs) -> Result<()> {
    let model = &args.options.variant.model()?;
    let first: Vec<f32> =
        args.options.variant.tuning()?.named().iter().map(|(_, value)| **value as f32).collect();
    let sizes: Vec<f32> = first.iter().map(|value| (value.abs() * 0.35).max(4.0)).collect();
    let values = Mutex::new(first);
    let current = || values.lock().expect("no holder panics");
    let play = |pair: u64| {
        let mut rng = args.options.rng(pair);
        let perturbations: Vec<f32> =
            sizes.iter().map(|&size| if rng.bool() { size } else { -size }).collect();
        let mut engines = [1.0, -1.0].map(|sign| {
            let perturbed = tuning(
                current()
                    .iter()
                    .zip(&perturbations)
                    .map(|(it, perturbation)| it + sign * perturbation),
            );
            engine_for(pair, model, perturbed)
        });
        let (halves, samples) = play_pair(&mut engines, &mut rng, [args.options.nodes; 2]);
        let lead = halves as f32 - 2.0;
        let rate = args.rate * (1.0 - 0.7 * pair as f32 / args.pairs as f32);
        current()
            .iter_mut()
            .zip(&perturbations)
            .for_each(|(value, perturbation)| *value += rate * lead * perturbation);
        Ok((pair, samples))
    };
    parallel::run(
        args.pairs,
        args.options.threads,
        || &play,
        |(pair, samples): (u64, Vec<Sample>), _| {
            print(&samples)?;
            if (pair + 1) % 250 == 0 || pair + 1 == args.pairs {
                let mut tuned = tuning(current().iter().copied());
                let settings: Vec<_> =
                    tuned.named().iter().map(|(name, value)| format!("{name}={value}")).collect();
                eprintln!("{}", settings.join(","));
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
