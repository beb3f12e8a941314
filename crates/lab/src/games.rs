//! Whole games between rungs, for mining puzzles and for measuring the review.

use std::{
    collections::HashMap,
    fmt, fs,
    io::{self, Write},
    ops::ControlFlow,
    path::Path,
    str::FromStr,
};

use anyhow::{Context, Error, Result, bail};
use rules::{Color, Game, Level, Rule};

use crate::{parallel, rung_players::RungPlayers};

#[derive(clap::Args)]
pub struct GamesArgs {
    /// One side's rung is drawn from these.
    #[arg(long, value_delimiter = ',', required = true)]
    rungs: Vec<Level>,
    /// The other side's is up to this much higher.
    #[arg(long, default_value_t = 0)]
    gap: u8,
    #[arg(long, default_value_t = 200)]
    games: u64,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[arg(long, default_value_t = 2)]
    threads: usize,
}

pub struct RungGame {
    pub game: Game,
    /// Black's rung and White's.
    pub rungs: [Level; 2],
}

impl RungGame {
    /// Plays a game from the empty board.
    pub fn new(players: &mut RungPlayers, rule: Rule, rungs: &[Level], gap: u8) -> Self {
        let one = rungs[players.rng.usize(..rungs.len())];
        let mut rungs = [one, Level::nearest(one.rung() + players.rng.i32(0..=gap.into()))];
        players.rng.shuffle(&mut rungs);
        Self { game: players.play(Game::new(rule), rungs[0], Color::Black, rungs[1]), rungs }
    }
}

impl fmt::Display for RungGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [black, white] = self.rungs.map(Level::rung);
        write!(f, "{}\t{}\t{black}\t{white}", self.game.rule(), self.game.move_string())
    }
}

impl FromStr for RungGame {
    type Err = Error;

    fn from_str(line: &str) -> Result<Self> {
        let [rule, moves, black, white] = line.split('\t').collect::<Vec<_>>()[..] else {
            bail!("expected rule, moves and two rungs");
        };
        let rung = |text: &str| text.parse().map_err(Error::msg);
        Ok(Self { game: Game::read(rule.parse()?, moves)?, rungs: [rung(black)?, rung(white)?] })
    }
}

pub fn run(args: &GamesArgs) -> Result<()> {
    let start = || {
        let mut by_rule = HashMap::new();
        move |job: u64| {
            let rule = [Rule::Freestyle, Rule::Renju][job as usize % 2];
            let players = by_rule.entry(rule).or_insert_with(|| RungPlayers::new(rule));
            players.rng.seed(args.seed << 32 | job);
            Ok(RungGame::new(players, rule, &args.rungs, args.gap))
        }
    };
    parallel::run(args.games, args.threads, start, |played, _| {
        writeln!(io::stdout(), "{played}")?;
        Ok(ControlFlow::Continue(()))
    })
}

pub fn read(path: &Path) -> Result<Vec<RungGame>> {
    let text =
        fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    let place = |number| format!("{}, line {number}", path.display());
    text.lines()
        .zip(1..)
        .map(|(line, number)| line.parse().with_context(|| place(number)))
        .collect()
}
