use anyhow::Result;
use rules::{Level, Rule};

use crate::{parallel, rung_players::RungPlayers};

/// The measurement of one rung under one rule, which gives one row of the output.
#[derive(Clone, Copy)]
pub struct Trial {
    pub games: u64,
    pub seed: u64,
    pub threads: usize,
    pub level: Level,
    pub rule: Rule,
}

impl Trial {
    /// The results of `count` seeded runs, in any order.
    pub fn each<T: Send>(
        self,
        count: u64,
        run: impl Fn(&mut RungPlayers) -> T + Sync,
    ) -> Result<Vec<T>> {
        let start = || {
            let (mut players, run) = (RungPlayers::new(self.rule), &run);
            move |job| {
                players.rng.seed(self.seed << 40 | (self.level.rung() as u64) << 32 | job);
                Ok(run(&mut players))
            }
        };
        let mut results = Vec::new();
        parallel::run(count, self.threads, start, |result, _| {
            results.push(result);
            Ok(std::ops::ControlFlow::Continue(()))
        })?;
        Ok(results)
    }

    pub fn above(self, rungs: i32) -> Level {
        Level::nearest(self.level.rung() + rungs)
    }
}

/// Formats the mean score of games that are each given as 0, 1 or 2 half points.
pub fn percent(halves: &[usize]) -> String {
    format!("{:.1}%", 50.0 * halves.iter().sum::<usize>() as f64 / halves.len() as f64)
}
