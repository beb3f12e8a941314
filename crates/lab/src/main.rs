//! Tools for working on the engine. See `docs/engine.md`.

mod bench;
mod fit;
mod fuzz;
mod games;
mod ladder;
mod matches;
mod message;
mod openings;
mod parallel;
mod puzzles;
mod rung_players;
mod sample;
mod selfplay;
mod statistics;
mod variant;

use std::io::{self, BufReader};

use clap::Parser;
use rules::Level;

#[derive(Parser)]
#[command(about)]
enum LabCommand {
    /// Play paired games between two Gomocup programs.
    Match(matches::MatchArgs),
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
    Selfplay(selfplay::SelfPlayArgs),
    /// Fit values and move scores to self-play.
    Fit(fit::FitArgs),
    /// Play other weights or constants, and print the games' positions as `selfplay` does.
    Duel(selfplay::duel::DuelArgs),
    /// Adjust the search's constants by self-play (SPSA), and print the positions too.
    Tune(selfplay::tune::TuneArgs),
    /// Measure the fifteen rungs, 自适应, 让子 and Swap2.
    Ladder(ladder::LadderArgs),
    /// Print games between rungs: rule, moves, Black's rung and White's.
    Games(games::GamesArgs),
    /// Print `puzzles.tsv` with more puzzles of few stones.
    Puzzles(puzzles::fours::PuzzlesArgs),
    /// Check one group of `exercises.tsv`, and print its rows with those that fail replaced.
    Exercises(puzzles::exercises::ExercisesArgs),
    /// Print `difficulties.tsv`, measured by which rungs solve each puzzle.
    Difficulties,
    /// Throw mutated records at the readers.
    Fuzz(fuzz::Args),
    /// Measure the engine and the review.
    #[command(subcommand)]
    Bench(bench::Bench),
    /// Convert the worker's messages to and from JSON.
    #[command(subcommand)]
    Message(message::MessageCommand),
}

fn main() -> anyhow::Result<()> {
    match LabCommand::parse() {
        LabCommand::Match(args) => matches::run(&args),
        LabCommand::Brain { level, seed, variant } => {
            let (usual, given) = (gomocup::PlayerOptions::new(level, seed), variant.model()?);
            let model = if variant.weights.is_some() { &given } else { usual.model };
            let options = gomocup::PlayerOptions { model, tuning: variant.tuning()?, ..usual };
            Ok(gomocup::run(BufReader::new(io::stdin()), io::stdout(), options)?)
        }
        LabCommand::Selfplay(args) => selfplay::run(&args),
        LabCommand::Fit(args) => fit::run(&args),
        LabCommand::Tune(args) => selfplay::tune::run(&args),
        LabCommand::Duel(args) => selfplay::duel::run(&args),
        LabCommand::Ladder(args) => ladder::run(&args),
        LabCommand::Games(args) => games::run(&args),
        LabCommand::Puzzles(args) => puzzles::fours::run(&args),
        LabCommand::Exercises(args) => puzzles::exercises::run(&args),
        LabCommand::Difficulties => puzzles::difficulties::run(),
        LabCommand::Fuzz(args) => fuzz::run(&args),
        LabCommand::Bench(bench) => bench.run(),
        LabCommand::Message(command) => command.run(),
    }
}
