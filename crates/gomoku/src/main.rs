//! The `gomoku` command. `docs/interfaces.md` describes it.

mod analyse;
mod convert;
mod input;
mod picture;
mod positions;
mod review;
mod serve;
mod site;
mod solve;

use std::{
    env,
    hash::{BuildHasher, RandomState},
    io::{self, BufReader},
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::Result;
use clap::{Parser, Subcommand};
use rules::{Level, Rule};

#[derive(Parser)]
#[command(version, about, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::ServeOptions,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the game and open it in a browser (the default)
    Serve(serve::ServeOptions),
    /// Write the static site, for any file host
    Export { dir: PathBuf },
    /// Play through the Gomocup protocol
    Brain {
        /// The page's opponent: a rung from 1 to 15, easy (3), normal (6) or expert (15). Without it, full strength
        #[arg(long)]
        level: Option<Level>,
        /// Makes a level's games repeatable
        #[arg(long)]
        seed: Option<u64>,
    },
    /// Print a win by continuous fours for each line's position, or none, or unknown
    Solve {
        /// freestyle, renju or standard (exactly five)
        #[arg(long, default_value_t)]
        rule: Rule,
        /// A move string or setup.BLACK.WHITE.TURN.MOVES a line, or - for standard input
        file: PathBuf,
    },
    /// Print the best moves for each line's position
    Analyse(analyse::AnalyseOptions),
    /// Print the main line of each game in a record, or whole trees
    Convert {
        /// Move text, a link, SGF, psq, RenLib .lib, binary .pos or a picture, or - for standard input
        file: PathBuf,
        #[arg(long, value_enum, default_value_t)]
        to: convert::Format,
        /// Print every variation, not only the main line
        #[arg(long)]
        variations: bool,
    },
    /// Show where a game turned, and what each side can learn from it
    Review(self::review::ReviewOptions),
}

fn main() -> ExitCode {
    let Err(error) = run(command()) else { return ExitCode::SUCCESS };
    if error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    eprintln!("gomoku: {error:#}");
    ExitCode::FAILURE
}

fn command() -> Command {
    // Managers such as Piskvork find engines by this name, and pass no arguments.
    let name = env::args_os()
        .next()
        .and_then(|path| Some(Path::new(&path).file_name()?.to_ascii_lowercase()));
    if env::args_os().len() == 1
        && name.is_some_and(|name| name.as_encoded_bytes().starts_with(b"pbrain-"))
    {
        return Command::Brain { level: None, seed: None };
    }
    let arguments = Arguments::parse();
    arguments.command.unwrap_or(Command::Serve(arguments.serve))
}

fn run(command: Command) -> Result<()> {
    let out = &mut io::stdout().lock();
    match command {
        Command::Serve(options) => serve::run(&options, out),
        Command::Export { dir } => site::export(&dir, out),
        Command::Brain { level, seed } => {
            let options = gomocup::PlayerOptions::new(
                level,
                seed.unwrap_or_else(|| RandomState::new().hash_one(())),
            );
            Ok(gomocup::run(BufReader::new(io::stdin()), out, options)?)
        }
        Command::Solve { rule, file } => solve::run(rule, &file, out),
        Command::Analyse(options) => analyse::run(&options, out),
        Command::Convert { file, to, variations: false } => convert::run(&file, to, out),
        Command::Convert { file, to, .. } => convert::run_with_variations(&file, to, out),
        Command::Review(options) => self::review::run(&options, out),
    }
}
