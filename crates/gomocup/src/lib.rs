//! The Gomocup protocol, over any reader and writer. Internal to this workspace.

mod command;
mod info;
mod player;
mod stones;
mod swap2;
mod yixin;

use std::{
    io::{self, BufRead, Write},
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
        mpsc,
    },
    thread,
};

use engine::{
    Tuning,
    model::{Model, Network},
    network_of,
};
use rules::Level;

pub use self::command::read_point;
use self::{
    command::{Command, Commands, Refusal},
    player::Player,
};

/// Who plays.
#[derive(Clone, Copy)]
pub struct Options<'a> {
    /// `None` is full strength within the manager's limits.
    pub level: Option<Level>,
    pub seed: u64,
    pub model: &'a Model,
    pub tuning: Tuning,
}

impl Options<'_> {
    pub fn new(level: Option<Level>, seed: u64) -> Self {
        let model = Model::built_in(level.map_or(Network::Large, network_of));
        Self { level, seed, model, tuning: Tuning::default() }
    }
}

/// What has been read but not yet acted on, and concerns a search in progress.
#[derive(Default)]
struct Interrupts {
    stops: AtomicUsize,
    ending: AtomicBool,
}

/// Answers commands until `END` or the end of input.
pub fn run(
    input: impl BufRead + Send + 'static,
    mut output: impl Write,
    options: Options,
) -> io::Result<()> {
    let interrupts = Arc::new(Interrupts::default());
    let (sender, commands) = mpsc::channel();
    let seen = Arc::clone(&interrupts);
    // Input is read on a thread of its own so that it can interrupt a search.
    thread::spawn(move || {
        for command in Commands::new(input).take_while(|command| command != &Ok(Command::End)) {
            if command == Ok(Command::Stop) {
                seen.stops.fetch_add(1, Relaxed);
            }
            if sender.send(command).is_err() {
                break;
            }
        }
        seen.ending.store(true, Relaxed);
    });

    let mut player = Player::new(options, &interrupts);
    for command in commands {
        match command.and_then(|command| player.obey(command)) {
            Ok(None) => continue,
            Ok(Some(reply)) => writeln!(output, "{reply}")?,
            Err(refusal @ Refusal::Unknown(_)) => writeln!(output, "UNKNOWN {refusal}")?,
            Err(refusal) => writeln!(output, "ERROR {refusal}")?,
        }
        output.flush()?;
    }
    Ok(())
}

/// A point as the protocol writes it.
pub fn coordinates(point: rules::Point) -> String {
    format!("{},{}", point.column(), point.row_from_top())
}
