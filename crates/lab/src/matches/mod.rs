//! Paired matches: each opening is played twice, with colours swapped.

mod game;
pub mod program;
mod report;

use std::{fs, io::Write, ops::ControlFlow, path::PathBuf};

use anyhow::{Context, Result, ensure};
use engine::Engine;
use fastrand::Rng;
use rules::{Color, Game, Moves, Rule};

use self::{
    game::{Contestant, MatchGame, play_game},
    program::ProgramConfig,
    report::MatchReport,
};
use crate::{openings, parallel};

#[derive(clap::Args)]
pub struct MatchArgs {
    /// The first program's command. In either, {seed} becomes a number that differs by game.
    a: String,
    b: String,
    /// Without it, the rules take turns.
    #[arg(long)]
    rule: Option<Rule>,
    /// A file with a move string a line. Without it, openings are generated.
    #[arg(long, requires = "rule")]
    openings: Option<PathBuf>,
    /// Start from the empty board.
    #[arg(long, conflicts_with = "openings")]
    empty: bool,
    #[arg(long, default_value_t = 100)]
    games: u64,
    /// Milliseconds a move: one value for both programs, or A,B.
    #[arg(long, value_delimiter = ',')]
    ms: Vec<u64>,
    /// Nodes a move: one value for both programs, or A,B, with 0 for no limit.
    #[arg(long, value_delimiter = ',')]
    nodes: Vec<u64>,
    /// Stop once a sequential test tells whether A is this many Elo stronger than B, or equal.
    #[arg(long, value_name = "ELO")]
    sprt: Option<f64>,
    /// Write the games here: rule, moves and A's colour.
    #[arg(long)]
    save: Option<PathBuf>,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[arg(long, default_value_t = 2)]
    threads: usize,
}

pub fn run(args: &MatchArgs) -> Result<()> {
    let book = read_book(args)?;
    let configs = [(0, &args.a), (1, &args.b)].map(|(index, command)| {
        let own = |values: &[u64]| values.get(index).or(values.first()).copied();
        ProgramConfig { command: command.clone(), ms: own(&args.ms), nodes: own(&args.nodes) }
    });
    let start = || {
        let mut contestants = configs.each_ref().map(Contestant::new);
        let book = &book;
        move |pair: u64| {
            let opening = opening(args, book, pair);
            let mut play = |a_color| {
                let seed = args.seed * 1_000_000 + 2 * pair + a_color as u64;
                play_game(&mut contestants, opening.clone(), a_color, seed)
            };
            Ok([play(Color::Black)?, play(Color::White)?])
        }
    };
    let mut report = MatchReport::default();
    let mut saved = args.save.as_ref().map(fs::File::create).transpose()?;
    ensure!(args.games > 0, "--games must be 1 or more");
    parallel::run(args.games.div_ceil(2), args.threads, start, |pair: [MatchGame; 2], bar| {
        if let Some(file) = &mut saved {
            for MatchGame { game, a_color, .. } in &pair {
                writeln!(file, "{}\t{}\t{a_color:?}", game.rule(), Moves::from(game.moves()))?;
            }
        }
        report.add(&pair);
        bar.set_message(report.pairs.to_string());
        let decided = args.sprt.is_some_and(|elo| report.pairs.verdict(elo).is_some());
        Ok(if decided { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    })?;
    report.print(args.sprt, args.empty);
    Ok(())
}

fn read_book(args: &MatchArgs) -> Result<Vec<Game>> {
    let (Some(path), Some(rule)) = (&args.openings, args.rule) else { return Ok(Vec::new()) };
    let text =
        fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    let read = |line: &str| Ok(Game::from_moves(rule, &line.parse::<Moves>()?)?);
    let book = text.split_whitespace().map(read).collect::<Result<Vec<_>>>()?;
    ensure!(!book.is_empty(), "{} holds no opening", path.display());
    Ok(book)
}

fn opening(args: &MatchArgs, book: &[Game], pair: u64) -> Game {
    let rule = args.rule.unwrap_or(parallel::rule_of(pair));
    if args.empty {
        Game::new(rule)
    } else if book.is_empty() {
        openings::generate(
            &mut Engine::new(rule),
            &mut Rng::with_seed(!(args.seed << 32 | pair)),
            openings::MATCH_TOLERANCE,
        )
    } else {
        book[pair as usize % book.len()].clone()
    }
}
