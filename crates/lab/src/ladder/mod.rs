//! Measures the rungs, and all that rests on their strength.

mod fairness;
mod rungs;
mod table;

use anyhow::Result;
use rules::{Level, Moves, Rule};

pub use self::table::Table;
use crate::jobs;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    measure: Option<Measure>,
    /// The rungs to measure. Without it, all.
    #[arg(long, global = true, value_delimiter = ',')]
    rungs: Vec<Level>,
    #[arg(long, global = true, value_delimiter = ',', default_value = "freestyle,renju")]
    rules: Vec<Rule>,
    /// For each figure.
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
    /// The opener's score under Swap2, against the same rung.
    Swap2,
}

pub fn run(args: &Args) -> Result<()> {
    let levels = Level::all().filter(|it| args.rungs.is_empty() || args.rungs.contains(it));
    for level in levels {
        for &rule in &args.rules {
            let trial = Trial { args, level, rule };
            let figures = match args.measure.as_ref().unwrap_or(&Measure::Steps) {
                Measure::Steps if level.rung() == 1 => continue,
                Measure::Steps => rungs::step(trial),
                Measure::Replay => rungs::replay(trial),
                Measure::FirstMove => fairness::head_start(trial, Moves::default()),
                Measure::Handicap { stones } => fairness::handicaps(trial, stones),
                Measure::Adaptive => fairness::adaptive(trial),
                Measure::Swap2 => fairness::swap2(trial),
            };
            println!("rung {:>2} {:<9} {}", level.rung(), rule.to_string(), figures?);
        }
    }
    Ok(())
}

/// One row of the output.
#[derive(Clone, Copy)]
struct Trial<'a> {
    args: &'a Args,
    level: Level,
    rule: Rule,
}

impl Trial<'_> {
    /// The results of `count` seeded runs, in any order.
    fn each<T: Send>(self, count: u64, run: impl Fn(&mut Table) -> T + Sync) -> Result<Vec<T>> {
        let start = || {
            let (mut table, run) = (Table::new(self.rule), &run);
            move |job| {
                table.rng.seed(self.args.seed << 40 | (self.level.rung() as u64) << 32 | job);
                Ok(run(&mut table))
            }
        };
        let mut results = Vec::new();
        jobs::run(count, self.args.threads, start, |result, _| {
            results.push(result);
            Ok(std::ops::ControlFlow::Continue(()))
        })?;
        Ok(results)
    }

    fn above(self, rungs: i32) -> Level {
        Level::nearest(self.level.rung() + rungs)
    }
}

/// Of games that are each worth 0, 1 or 2 half points.
fn percent(halves: &[usize]) -> String {
    format!("{:.1}%", 50.0 * halves.iter().sum::<usize>() as f64 / halves.len() as f64)
}
