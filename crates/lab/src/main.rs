//! Tools for working on the engine. See `docs/engine.md`.

mod bench;
mod fit;
mod fuzz;
mod games;
mod jobs;
mod ladder;
mod matches;
mod openings;
mod puzzles;
mod sample;
mod selfplay;
mod variant;

use std::io::{self, BufReader};

use clap::Parser;
use rules::Level;

#[derive(Parser)]
#[command(about)]
enum Command {
    /// Play paired games between two Gomocup programs.
    Match(matches::Args),
    /// Speak the Gomocup protocol, with weights or constants under test.
    Brain {
        #[arg(long)]
        level: Option<Level>,
        #[arg(long, default_value_t = 0)]
        seed: u64,
        #[command(flatten)]
        variant: variant::Variant,
    },
    /// Print positions from self-play, labelled by search.
    Selfplay(selfplay::Args),
    /// Fit values and move scores to self-play.
    Fit(fit::Args),
    /// Play other weights or constants, and print the games' positions as `selfplay` does.
    Duel(selfplay::duel::Args),
    /// Adjust the search's constants by self-play (SPSA), and print the positions too.
    Tune(selfplay::tune::Args),
    /// Measure the fifteen rungs, 自适应, 让子 and Swap2.
    Ladder(ladder::Args),
    /// Print games between rungs: rule, moves, Black's rung and White's.
    Games(games::Args),
    /// Print `puzzles.tsv` with more puzzles of few stones.
    Puzzles(puzzles::fours::Args),
    /// Print the rows of one group of `exercises.tsv`.
    Exercises(puzzles::exercises::Args),
    /// Throw mutated records at the readers.
    Fuzz(fuzz::Args),
    /// Measure the engine and the review.
    #[command(subcommand)]
    Bench(bench::Bench),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Match(args) => matches::run(&args),
        Command::Brain { level, seed, variant } => {
            let (usual, given) = (gomocup::Options::new(level, seed), variant.model()?);
            let model = if variant.weights.is_some() { &given } else { usual.model };
            let options = gomocup::Options { model, tuning: variant.tuning()?, ..usual };
            Ok(gomocup::run(BufReader::new(io::stdin()), io::stdout(), options)?)
        }
        Command::Selfplay(args) => selfplay::run(&args),
        Command::Fit(args) => fit::run(&args),
        Command::Tune(args) => selfplay::tune::run(&args),
        Command::Duel(args) => selfplay::duel::run(&args),
        Command::Ladder(args) => ladder::run(&args),
        Command::Games(args) => games::run(&args),
        Command::Puzzles(args) => puzzles::fours::run(&args),
        Command::Exercises(args) => puzzles::exercises::run(&args),
        Command::Fuzz(args) => fuzz::run(&args),
        Command::Bench(bench) => bench.run(),
    }
}
