//! The developers' commands for reading pictures. `docs/pictures.md` describes them.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Result, ensure};
use clap::{Parser, Subcommand, ValueEnum};
use recognition_lab::{
    benchmark,
    drawing::Fonts,
    fitting::{self, Numbers, Points, Subject},
    samples::Sample,
};

const POINT_STEPS: usize = 28_000;
const NUMBER_STEPS: usize = 12_000;

#[derive(Parser)]
#[command(about)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// The folder that holds the fonts of fonts.txt
    #[arg(long, global = true, default_value = "/usr/share/fonts")]
    fonts: PathBuf,
    #[arg(long, global = true, default_value_t = 1)]
    seed: u64,
}

#[derive(Subcommand)]
enum Command {
    /// Fit the weights on freshly drawn pictures
    Fit {
        #[arg(long, value_enum)]
        only: Option<Weights>,
        /// Instead of as many as the committed weights had
        #[arg(long)]
        steps: Option<usize>,
        #[arg(long, default_value = "crates/recognition/weights")]
        out: PathBuf,
    },
    /// Read the pictures in a folder's expected.tsv. Fails if one is wrong with nothing doubtful
    Bench {
        folder: PathBuf,
        /// Also fail if fewer are read exactly
        #[arg(long, default_value_t = 0)]
        at_least: usize,
    },
    /// Read freshly drawn pictures of each kind. Fails if one is wrong with nothing doubtful
    BenchDrawn {
        #[arg(long, default_value_t = 100)]
        count: u64,
        /// A folder for the pictures that were misread or doubted
        #[arg(long)]
        keep: Option<PathBuf>,
    },
    /// Save pictures of each kind, to look at
    Draw {
        folder: PathBuf,
        #[arg(long, default_value_t = 10)]
        count: u64,
    },
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Weights {
    Points,
    Numbers,
}

fn main() -> Result<()> {
    let Arguments { command, fonts, seed } = Arguments::parse();
    match command {
        Command::Fit { only, steps, out } => {
            let fonts = Fonts::installed(&fonts)?;
            if only != Some(Weights::Numbers) {
                fit::<Points>(&fonts, seed, steps.unwrap_or(POINT_STEPS), &out.join("points.bin"))?;
            }
            if only != Some(Weights::Points) {
                fit::<Numbers>(
                    &fonts,
                    seed,
                    steps.unwrap_or(NUMBER_STEPS),
                    &out.join("numbers.bin"),
                )?;
            }
        }
        Command::Bench { folder, at_least } => {
            let tally = benchmark::folder(&folder)?;
            println!("{tally}");
            ensure!(tally.silently_wrong == 0, "a wrong reading had nothing doubtful");
            ensure!(tally.exact >= at_least, "fewer than {at_least} were read exactly");
        }
        Command::BenchDrawn { count, keep } => {
            let (fonts, mut silently_wrong) = (Fonts::installed(&fonts)?, 0);
            for sample in Sample::ALL {
                let tally = benchmark::drawn(&fonts, sample, seed..seed + count, keep.as_deref())?;
                println!("{sample:?}s: {tally}");
                silently_wrong += tally.silently_wrong;
            }
            ensure!(silently_wrong == 0, "a wrong reading had nothing doubtful");
        }
        Command::Draw { folder, count } => {
            let fonts = Fonts::installed(&fonts)?;
            for sample in Sample::ALL {
                for seed in seed..seed + count {
                    let (_, file) = sample.draw(&fonts, seed);
                    fs::write(folder.join(sample.file_name(seed)), file)?;
                }
            }
        }
    }
    Ok(())
}

fn fit<S: Subject>(fonts: &Fonts, seed: u64, steps: usize, file: &Path) -> Result<()> {
    let report =
        |step, loss| eprintln!("{}: step {step} of {steps}, loss {loss:.4}", file.display());
    Ok(fs::write(file, fitting::fit::<S>(fonts, seed, steps, report).to_bytes())?)
}
