//! Fitting the engine's weights to labelled positions.

mod moves;
mod optimizer;
mod values;

use std::{collections::HashMap, fs, path::PathBuf, thread};

use anyhow::{Result, ensure};
use engine::{
    Engine,
    model::layout::{self, MOVES_AT, SIDE_WEIGHTS},
    position::Forced,
};
use rules::Rule;

use self::{moves::Choice, optimizer::Schedule, values::Valued};
use crate::sample;

#[derive(clap::Args)]
pub struct Args {
    /// Files from `lab selfplay`. Without any, the weights are those before all learning.
    files: Vec<PathBuf>,
    /// A folder, for a file a rule.
    #[arg(long)]
    out: PathBuf,
    /// Passes over the positions for the values; the move scores take a quarter as many.
    #[arg(long, default_value_t = 16)]
    epochs: usize,
}

pub fn run(args: &Args) -> Result<()> {
    let (valued, choices) = examples(&args.files)?;
    eprintln!("{} values and {} choices to fit", valued.len(), choices.len());
    let (values, moves) = thread::scope(|scope| {
        let schedule = Schedule { epochs: args.epochs.div_ceil(4), rate: 0.02, decay: 2e-6 };
        let moves = scope.spawn(move || optimizer::fit(&choices, schedule));
        let values =
            optimizer::fit(&valued, Schedule { epochs: args.epochs, rate: 0.003, decay: 2e-6 });
        (values, moves.join().expect("fitting does not panic"))
    });
    let sides = values.chunks(MOVES_AT).zip(moves.chunks(SIDE_WEIGHTS - MOVES_AT));
    let sides: Vec<_> = sides.map(|(values, moves)| [values, moves].concat()).collect();
    fs::create_dir_all(&args.out)?;
    for &rule in Rule::ALL {
        let weights = sides[layout::sides_of(rule)].concat();
        fs::write(args.out.join(format!("{rule}.bin")), layout::encode(&weights))?;
    }
    Ok(())
}

/// Keeps only positions of the kind that search asks the model about: no four is on the board,
/// and the side to move has no VCF.
fn examples(files: &[PathBuf]) -> Result<(Vec<Valued>, Vec<Choice>)> {
    let mut engines = HashMap::new();
    let (mut valued, mut choices) = (Vec::new(), Vec::new());
    sample::read_each(files, |sample| {
        let engine = engines.entry(sample.rule).or_insert_with(|| Engine::new(sample.rule));
        engine.position.set_moves(&sample.moves);
        if engine.position.forced() == Forced::Free && engine.vcf(200).line().is_none() {
            valued.push(Valued::new(&engine.position, sample.chance));
            // Where everything loses, the choice says little.
            if sample.chance > 0.02 {
                choices.extend(Choice::new(&mut engine.position, sample.best.into()));
            }
        }
    })?;
    ensure!(files.is_empty() || !valued.is_empty(), "the files hold no usable position");
    Ok((valued, choices))
}
