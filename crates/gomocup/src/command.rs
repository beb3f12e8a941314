//! Parses the commands that a manager program sends.

use std::io::{BufRead, Read};

use rules::{POINTS, Point, SIZE};

use crate::{
    coordinates::read_point,
    error::CommandError,
    stones::Owner,
    yixin::{self, Extent},
};

/// The limit in bytes. A whole board on one line takes a thirtieth of it.
const LONGEST_LINE: usize = 1 << 16;

#[derive(Debug, PartialEq, Eq)]
pub enum ManagerCommand {
    Start,
    Restart,
    Begin,
    Turn(Point),
    TakeBack(Point),
    Board {
        stones: Vec<(Point, Owner)>,
        wants_move: bool,
    },
    /// The stones so far, in playing order.
    Swap2(Vec<Point>),
    Info {
        key: String,
        value: String,
    },
    /// A move, after reporting so many candidates.
    Candidates(usize),
    ShowForbidden,
    About,
    Stop,
    /// Not supported, and no reply is expected.
    Ignored,
    End,
}

pub struct CommandReader<R>(R);

impl<R: BufRead> CommandReader<R> {
    pub fn new(input: R) -> Self {
        Self(input)
    }

    /// Reads the next line, in upper case. Returns `None` at the end of input.
    fn line(&mut self) -> Option<Result<String, CommandError>> {
        let mut bytes = Vec::new();
        let mut start = self.0.by_ref().take(LONGEST_LINE as u64 + 1);
        start.read_until(b'\n', &mut bytes).ok().filter(|&length| length > 0)?;
        if bytes.len() > LONGEST_LINE && !bytes.ends_with(b"\n") {
            self.0.skip_until(b'\n').ok()?;
            return Some(Err(CommandError::TooLong));
        }
        let line = String::from_utf8_lossy(&bytes).to_ascii_uppercase();
        // Some managers put spaces after the commas.
        let fields: Vec<_> =
            line.trim_start_matches('\u{feff}').split(',').map(str::trim).collect();
        Some(Ok(fields.join(",")))
    }

    /// Passes each word up to `DONE` to `take`. Returns false if `END` or the end of input comes
    /// first.
    fn block(
        &mut self,
        first_line: &str,
        mut take: impl FnMut(Result<&str, CommandError>),
    ) -> bool {
        let mut line = first_line.to_owned();
        loop {
            for word in line.split_whitespace() {
                match word {
                    "DONE" => return true,
                    "END" => return false,
                    _ => take(Ok(word)),
                }
            }
            let Some(next) = self.line() else { return false };
            line = next.map_err(|error| take(Err(error))).unwrap_or_default();
        }
    }

    /// Reads on to `DONE` even after a bad stone, so that the rest is not taken for commands.
    fn stones<T>(
        &mut self,
        first_line: &str,
        read: fn(&str) -> Result<T, CommandError>,
        command: impl FnOnce(Vec<T>) -> ManagerCommand,
    ) -> Result<ManagerCommand, CommandError> {
        let mut stones = Vec::new();
        let is_whole = self.block(first_line, |word| {
            // One stone more than the board holds is enough to refuse it.
            if stones.len() <= POINTS {
                stones.push(word.and_then(read));
            }
        });
        if !is_whole {
            return Ok(ManagerCommand::End);
        }
        stones.into_iter().collect::<Result<_, _>>().map(command)
    }

    /// Reads all of a command that is not supported, so that it gets one reply at most.
    fn unsupported(&mut self, name: &str, argument: &str) -> Result<ManagerCommand, CommandError> {
        let is_whole = match Extent::of(name) {
            Extent::Block => self.block(argument, |_| {}),
            Extent::TwoLines => self.line().is_some(),
            Extent::Line => true,
        };
        match is_whole {
            false => Ok(ManagerCommand::End),
            true if yixin::is_silent(name) => Ok(ManagerCommand::Ignored),
            true => Err(CommandError::Unknown(name.chars().take(40).collect())),
        }
    }
}

impl<R: BufRead> Iterator for CommandReader<R> {
    type Item = Result<ManagerCommand, CommandError>;

    fn next(&mut self) -> Option<Self::Item> {
        let line =
            match std::iter::from_fn(|| self.line()).find(|line| line.as_deref() != Ok(""))? {
                Ok(line) => line,
                Err(error) => return Some(Err(error)),
            };
        let (name, argument) = first_word(&line);
        let point = || read_point(argument).ok_or_else(|| CommandError::Point(argument.to_owned()));
        Some(match name {
            "START" | "RECTSTART" => read_size(argument),
            "RESTART" => Ok(ManagerCommand::Restart),
            "BEGIN" => Ok(ManagerCommand::Begin),
            "TURN" => point().map(ManagerCommand::Turn),
            "TAKEBACK" => point().map(ManagerCommand::TakeBack),
            "BOARD" | "YXBOARD" => self.stones(argument, read_stone, |stones| {
                ManagerCommand::Board { stones, wants_move: name == "BOARD" }
            }),
            "SWAP2BOARD" => self.stones(argument, read_swap2_stone, ManagerCommand::Swap2),
            "INFO" => {
                let (key, value) = first_word(argument);
                Ok(ManagerCommand::Info { key: key.to_owned(), value: value.to_owned() })
            }
            "YXNBEST" => match argument.parse::<usize>() {
                Ok(count @ 1..) => Ok(ManagerCommand::Candidates(count.min(POINTS))),
                _ => Err(CommandError::Count(argument.chars().take(40).collect())),
            },
            "YXSHOWFORBID" => Ok(ManagerCommand::ShowForbidden),
            "ABOUT" => Ok(ManagerCommand::About),
            "YXSTOP" => Ok(ManagerCommand::Stop),
            "END" => Ok(ManagerCommand::End),
            _ => self.unsupported(name, argument),
        })
    }
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}

fn read_size(text: &str) -> Result<ManagerCommand, CommandError> {
    let sizes: Vec<_> = text.split([' ', '\t', ',']).filter(|size| !size.is_empty()).collect();
    let fits = matches!(sizes.len(), 1 | 2) && sizes.iter().all(|size| size.parse() == Ok(SIZE));
    if fits { Ok(ManagerCommand::Start) } else { Err(CommandError::Size(text.to_owned())) }
}

/// Some programs add a third field. It is ignored, since the order of the stones gives their
/// colours.
fn read_swap2_stone(text: &str) -> Result<Point, CommandError> {
    let point = read_point(text).or_else(|| read_point(text.rsplit_once(',')?.0));
    point.ok_or_else(|| CommandError::Point(text.to_owned()))
}

fn read_stone(text: &str) -> Result<(Point, Owner), CommandError> {
    let stone = match text.rsplit_once(',') {
        Some((point, "1")) => read_point(point).zip(Some(Owner::Us)),
        Some((point, "2")) => read_point(point).zip(Some(Owner::Them)),
        _ => None,
    };
    stone.ok_or_else(|| CommandError::Stone(text.to_owned()))
}
