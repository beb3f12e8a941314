//! Measures the strength of the rungs, and of the features that depend on it.

mod estimate;
mod fairness;
mod strength;
mod trial;

use anyhow::Result;
use rules::{Level, Moves, Rule};

use self::trial::Trial;

#[derive(clap::Args)]
pub struct LadderArgs {
    #[command(subcommand)]
    measure: Option<Measure>,
    /// The rungs to measure. Without it, all.
    #[arg(long, global = true, value_delimiter = ',')]
    rungs: Vec<Level>,
    #[arg(long, global = true, value_delimiter = ',', default_value = "freestyle,renju")]
    rules: Vec<Rule>,
    /// Games for each figure.
    #[arg(long, global = true, default_value_t = 200, value_parser = clap::value_parser!(u64).range(2..))]
    games: u64,
    #[arg(long, global = true, default_value_t = 0)]
    seed: u64,
    #[arg(long, global = true, default_value_t = 2)]
    threads: usize,
}

#[derive(clap::Subcommand)]
enum Measure {
    /// Each rung against the one below, from balanced openings (the default).
    Steps,
    /// How often a line that beat a rung beats it again.
    Replay,
    /// Black's score from the empty board, against the same rung and those above.
    FirstMove,
    /// The same with 让子.
    Handicap {
        /// Black's stones, as move strings. Without them, the page's.
        stones: Vec<Moves>,
    },
    /// The wins of a rung against 自适应, from the ninth game to the thirtieth.
    Adaptive,
    /// How often 我的进步 places a rung within one of itself, after 20 games against 自适应.
    Estimate,
    /// The opener's score under Swap2, against the same rung.
    Swap2,
}

pub fn run(args: &LadderArgs) -> Result<()> {
    let levels = Level::all().filter(|it| args.rungs.is_empty() || args.rungs.contains(it));
    for level in levels {
        for &rule in &args.rules {
            let trial =
                Trial { games: args.games, seed: args.seed, threads: args.threads, level, rule };
            let figures = match args.measure.as_ref().unwrap_or(&Measure::Steps) {
                Measure::Steps if level.rung() == 1 => continue,
                Measure::Steps => strength::step(trial),
                Measure::Replay => strength::replay(trial),
                Measure::FirstMove => fairness::advantage_in_rungs(trial, Moves::default()),
                Measure::Handicap { stones } => fairness::handicaps(trial, stones),
                Measure::Adaptive => fairness::adaptive(trial),
                Measure::Estimate => estimate::accuracy(trial),
                Measure::Swap2 => fairness::swap2(trial),
            };
            println!("rung {:>2} {:<9} {}", level.rung(), rule.to_string(), figures?);
        }
    }
    Ok(())
}
