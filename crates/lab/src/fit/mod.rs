//! Trains the network's weights on labelled positions.

mod example;
mod network;
mod optimizer;
mod size;

use std::{
    collections::HashMap,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Result, ensure};
use engine::{
    VcfSolver,
    model::{
        file,
        layout::{FITTED_RULES, sides_of},
    },
    position::{Forced, Position},
};

use self::{example::Example, size::NetworkSize};
use crate::{
    sample,
    variant::{read_weights, weights_path},
};

#[derive(clap::Args)]
pub struct FitArgs {
    /// Files from `lab selfplay`. Without any, the untrained weights are written.
    files: Vec<PathBuf>,
    /// The folder to write to. It gets one file for each rule.
    #[arg(long)]
    out: PathBuf,
    /// A folder of weights of the same size, to continue training from.
    #[arg(long)]
    from: Option<PathBuf>,
    /// Passes over the positions.
    #[arg(long, default_value_t = 8)]
    epochs: usize,
    /// The strength of the L2 penalty. A stronger one gives smaller files.
    #[arg(long, default_value_t = 3e-6)]
    decay: f32,
    #[command(flatten)]
    size: NetworkSize,
}

pub fn run(args: &FitArgs) -> Result<()> {
    let start = args.from.as_deref().map(read).transpose()?;
    let examples = examples(&args.files)?;
    eprintln!("{} positions to fit", examples.len());
    let sides = optimizer::fit(&examples, start.as_deref(), args.size, args.epochs, args.decay);
    fs::create_dir_all(&args.out)?;
    for rule in FITTED_RULES {
        let weights = sides[sides_of(rule)].concat();
        fs::write(weights_path(&args.out, rule), file::encode(&weights))?;
    }
    Ok(())
}

/// The weights of all sides, one after the other.
fn read(folder: &Path) -> Result<Vec<i16>> {
    let of_rule = |rule| Ok(file::decode(rule, &read_weights(folder, rule)?).unwrap_or_default());
    Ok(FITTED_RULES.into_iter().map(of_rule).collect::<Result<Vec<_>>>()?.concat())
}

/// Keeps only positions of the kind that search asks the model about: no four is on the board,
/// and the side to move has no VCF.
fn examples(files: &[PathBuf]) -> Result<Vec<Example>> {
    let (mut by_rule, mut examples) = (HashMap::new(), Vec::new());
    sample::read_each(files, |sample| {
        let fresh = || (Position::new(sample.rule), VcfSolver::default());
        let (position, solver) = by_rule.entry(sample.rule).or_insert_with(fresh);
        position.set_moves(&sample.moves);
        if position.forced() == Forced::Free && solver.solve(position, 40).line().is_none() {
            examples.push(Example::new(position, sample.best.into(), sample.chance));
        }
    })?;
    ensure!(files.is_empty() || !examples.is_empty(), "the files hold no usable position");
    Ok(examples)
}
