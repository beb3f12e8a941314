//! The Gomocup protocol, over any reader and writer. Internal to this workspace.

use std::cell::RefCell;
mod command;
mod coordinates;
mod error;
mod info;
mod interrupts;
mod options;
mod player;
mod report;
mod search;
mod stones;
mod swap2;
mod yixin;

use std::{
    io::{self, BufRead, Write},
    sync::{Arc, atomic::Ordering::Relaxed, mpsc},
    thread,
};

use self::{
    command::{CommandReader, ManagerCommand},
    error::CommandError,
    interrupts::Interrupts,
    player::GomocupPlayer,
};
pub use self::{
    coordinates::{coordinates, read_point},
    options::PlayerOptions,
};

/// Answers commands until `END` or the end of input.
pub fn run(
    input: impl BufRead + Send + 'static,
    output: impl Write,
    options: PlayerOptions,
) -> io::Result<()> {
    let interrupts = Arc::new(Interrupts::default());
    let (sender, commands) = mpsc::channel();
    let seen = Arc::clone(&interrupts);
    // Input is read on a thread of its own so that it can interrupt a search.
    thread::spawn(move || {
        for command in
            CommandReader::new(input).take_while(|command| command != &Ok(ManagerCommand::End))
        {
            if command == Ok(ManagerCommand::Stop) {
                seen.stops.fetch_add(1, Relaxed);
            }
            if sender.send(command).is_err() {
                break;
            }
        }
        seen.ending.store(true, Relaxed);
    });

    let output = RefCell::new(output);
    let write = |line: &str| {
        let mut output = output.borrow_mut();
        writeln!(output, "{line}").and_then(|()| output.flush())
    };
    // If the output has failed, the reply that follows will say so.
    let say = |line: &str| drop(write(line));
    let mut player = GomocupPlayer::new(options, &interrupts, &say);
    for command in commands {
        match command.and_then(|command| player.execute(command)) {
            Ok(None) => {}
            Ok(Some(reply)) => write(&reply)?,
            Err(error @ CommandError::Unknown(_)) => write(&format!("UNKNOWN {error}"))?,
            Err(error) => write(&format!("ERROR {error}"))?,
        }
    }
    Ok(())
}
