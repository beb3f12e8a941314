//! Benchmarks and checks on problem files.

mod chances;
mod claims;
mod facts;
mod hints;
mod lessons;
mod review;

use std::{
    fs,
    path::{Path, PathBuf},
    time::Instant,
};

use anyhow::{Context, Result, ensure};
use engine::{
    Engine, Limits, Vcf, benchmark, level_move,
    model::{Model, Network},
};
use rules::{Game, Level, Moves, Outcome, Rule};

use crate::{games, matches::program::Entrant, variant::Variant};

const SOLVE_BUDGET: u64 = 20_000_000;

#[derive(clap::Subcommand)]
pub enum Bench {
    /// Speed, and the node count that is the checksum of behaviour.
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
        /// For each hint's search.
        #[arg(long, default_value_t = 5000)]
        nodes: u64,
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
    /// Review games, confirm every lesson, and count the losers who get one with a name.
    Lessons {
        /// From `lab games`.
        games: PathBuf,
        /// How many of its lost games to take.
        #[arg(long, default_value_t = 200)]
        count: usize,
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
            Self::Search { depth } => search(*depth),
            Self::Vcf { file } => vcf(&problems(file)?)?,
            Self::Hints { positions, nodes, seed } => hints::run(*positions, *nodes, *seed)?,
            Self::Lessons { games, count, threads } => {
                lessons::run(games::read(games)?, *count, *threads)?
            }
            Self::Chances { games } => chances::run(&games::read(games)?)?,
            Self::ReviewVcf { file } => review::on_vcf_problems(file)?,
            Self::LosingMoves { games, referee, nodes, threads } => {
                let referee = Entrant { command: referee.clone(), ms: None, nodes: Some(*nodes) };
                review::against_referee(games, &referee, *threads)?;
            }
            Self::Wins { file, nodes, at_least, variant } => {
                let proven = wins(&problems(file)?, *nodes, variant)?;
                ensure!(proven >= *at_least, "that is fewer than {at_least}");
            }
        }
        Ok(())
    }
}

/// The fields of each line that is no comment.
fn rows(file: &Path) -> Result<Vec<Vec<String>>> {
    let text =
        fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))?;
    let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let rows: Vec<_> = lines.map(|line| line.split('\t').map(str::to_owned).collect()).collect();
    ensure!(!rows.is_empty(), "{} is empty", file.display());
    Ok(rows)
}

fn problems(file: &Path) -> Result<Vec<Game>> {
    let read = |row: &Vec<String>| Ok(Game::from_moves(Rule::Renju, &row[0].parse::<Moves>()?)?);
    rows(file)?.iter().map(read).collect()
}

fn search(depth: i32) {
    benchmark(Model::built_in(Network::Large), 1);
    let started = Instant::now();
    let found = benchmark(Model::built_in(Network::Large), depth);
    let seconds = started.elapsed().as_secs_f64();
    let nodes: u64 = found.iter().map(|found| found.nodes).sum();
    println!("moves {}", found.iter().map(|found| found.best).collect::<Moves>());
    println!("nodes {nodes}");
    println!("speed {:.0} nodes/s", nodes as f64 / seconds);
}

fn vcf(problems: &[Game]) -> Result<()> {
    let started = Instant::now();
    let mut engine = Engine::new(Rule::Renju);
    let solve = |game| {
        engine.position.set(game);
        engine.vcf(SOLVE_BUDGET)
    };
    let answers: Vec<_> = problems.iter().map(solve).collect();
    println!("{} problems in {:.3?}, set-up included", problems.len(), started.elapsed());
    for (game, answer) in problems.iter().zip(answers) {
        let position = Moves::from(game.moves());
        ensure!(
            answer.line().is_some_and(|line| game.is_vcf(&line)),
            "no valid line for {position}"
        );
        let mut played = game.clone();
        while played.outcome().is_none() {
            engine.position.set(&played);
            let level = if played.turn() == game.turn() { Level::EXPERT } else { Level::NORMAL };
            played.play(level_move(&mut engine, level, 0, &|| 0, &|_| {}).context("no move")?)?;
        }
        ensure!(played.outcome() == Some(Outcome::Win(game.turn())), "高手 did not win {position}");
    }
    println!("every line replays through the rules, and 高手 wins every problem");
    Ok(())
}

fn wins(problems: &[Game], nodes: u64, variant: &Variant) -> Result<usize> {
    let mut engine = Engine::with(Rule::Renju, &variant.model()?, engine::TABLE_BYTES);
    engine.tuning = variant.tuning()?;
    let (mut proven, mut likely) = (0, 0);
    for game in problems {
        engine.position.set(game);
        ensure!(
            engine.vcf(SOLVE_BUDGET) == Vcf::None,
            "a VCF is not ruled out in {}",
            Moves::from(game.moves())
        );
        engine.forget();
        let score = engine.search(Limits::analysis(nodes)).context("no move")?.score;
        proven += usize::from(score.is_proven_win());
        likely += usize::from(score.end().is_none() && score.is_decided() && score.value() > 0);
    }
    println!(
        "no VCF in any; {proven} of {} wins proven within {nodes} nodes, and {likely} more likely",
        problems.len()
    );
    Ok(proven)
}
