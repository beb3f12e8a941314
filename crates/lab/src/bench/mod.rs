//! Benchmarks and checks on problem files.

mod chances;
mod hint_claims;
mod hints;
mod lessons;
mod problem_file;
mod review;
mod rulebook_checks;
mod search;

use std::path::PathBuf;

use anyhow::{Result, ensure};

use self::problem_file::problems;
use crate::{games, matches::program::ProgramConfig, variant::Variant};

#[derive(clap::Subcommand)]
pub enum Bench {
    /// Print the search's speed, and a node count that changes only if its behaviour does.
    Search {
        #[arg(long, default_value_t = 14)]
        depth: i32,
    },
    /// Solve a file of renju VCF problems, replay the lines, and let 高手 play them out.
    Vcf { file: PathBuf },
    /// Count the wins that search proves in a file of renju problems without a VCF.
    Wins {
        file: PathBuf,
        #[arg(long, default_value_t = 200_000)]
        nodes: u64,
        /// Fail if fewer are proven.
        #[arg(long, default_value_t = 0)]
        at_least: usize,
        #[command(flatten)]
        variant: Variant,
    },
    /// Check the reason of every hint against the rulebook, in games between the levels.
    Hints {
        #[arg(long, default_value_t = 10_000)]
        positions: usize,
        /// Nodes for each hint's search.
        #[arg(long, default_value_t = 5000)]
        nodes: u64,
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
    /// Review games, confirm every lesson, and count the losers whose first lesson is plain.
    Lessons {
        /// From `lab games`.
        games: PathBuf,
        /// How many of its lost games to take.
        #[arg(long, default_value_t = 200)]
        count: usize,
        /// Nodes for trying to refute the better move of each key moment.
        #[arg(long, default_value_t = 2_000_000)]
        nodes: u64,
        #[arg(long, default_value_t = 2)]
        threads: usize,
    },
    /// Fit the chances that are shown to the results of games.
    Chances {
        /// From `lab games`.
        games: PathBuf,
    },
    /// Check the review on a file of renju VCF problems with their lines.
    ReviewVcf { file: PathBuf },
    /// Compare the review's losing moves with another program's proofs.
    LosingMoves {
        /// From `lab match --save`.
        games: PathBuf,
        /// A Gomocup program whose messages give a proof as `Eval +M9` or `Eval -M9`.
        referee: String,
        #[arg(long, default_value_t = 1_000_000)]
        nodes: u64,
        #[arg(long, default_value_t = 2)]
        threads: usize,
    },
}

impl Bench {
    pub fn run(&self) -> Result<()> {
        match self {
            Self::Search { depth } => search::speed(*depth),
            Self::Vcf { file } => search::vcf(&problems(file)?)?,
            Self::Hints { positions, nodes, seed } => hints::run(*positions, *nodes, *seed)?,
            Self::Lessons { games, count, nodes, threads } => {
                lessons::run(games::read(games)?, *count, *nodes, *threads)?
            }
            Self::Chances { games } => chances::run(&games::read(games)?)?,
            Self::ReviewVcf { file } => review::on_vcf_problems(file)?,
            Self::LosingMoves { games, referee, nodes, threads } => {
                let referee =
                    ProgramConfig { command: referee.clone(), ms: None, nodes: Some(*nodes) };
                review::against_referee(games, &referee, *threads)?;
            }
            Self::Wins { file, nodes, at_least, variant } => {
                let proven = search::wins(&problems(file)?, *nodes, variant)?;
                ensure!(proven >= *at_least, "that is fewer than {at_least}");
            }
        }
        Ok(())
    }
}
