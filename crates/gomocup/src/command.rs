//! Reading commands.

use std::io::{BufRead, Read};

use rules::{POINTS, Point, SIZE};

use crate::{
    stones::Owner,
    yixin::{self, Extent},
};

/// In bytes. A whole board on one line takes a thirtieth of it.
const LONGEST_LINE: usize = 1 << 16;

#[derive(Debug, PartialEq, Eq)]
pub enum Command {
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
    ShowForbidden,
    About,
    Stop,
    /// Not supported, and no reply is expected.
    Ignored,
    End,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("{0:?} is not a command")]
    Unknown(String),
    #[error("the line is longer than 64 KB")]
    TooLong,
    #[error("only a 15x15 board is supported, not {0:?}")]
    Size(String),
    #[error("{0:?} is not a point: expected x,y, each from 0 to 14")]
    Point(String),
    #[error("{0:?} is not a stone: expected x,y,1 or x,y,2")]
    Stone(String),
    #[error("{} is occupied", crate::coordinates(*.0))]
    Occupied(Point),
    #[error("there is no stone on {}", crate::coordinates(*.0))]
    Empty(Point),
    #[error("rule {0:?} is not supported: use 0 (freestyle), 1 (exactly five) or 4 (renju)")]
    Rule(String),
    #[error("SWAP2BOARD takes 0, 3 or 5 stones, not {0}")]
    Swap2Stones(usize),
    #[error("there is no legal move")]
    NoMove,
}

pub struct Commands<R>(R);

impl<R: BufRead> Commands<R> {
    pub fn new(input: R) -> Self {
        Self(input)
    }

    /// `None` at the end of input.
    fn line(&mut self) -> Option<Result<String, Refusal>> {
        let mut bytes = Vec::new();
        let mut start = self.0.by_ref().take(LONGEST_LINE as u64 + 1);
        start.read_until(b'\n', &mut bytes).ok().filter(|&length| length > 0)?;
        if bytes.len() > LONGEST_LINE && !bytes.ends_with(b"\n") {
            self.0.skip_until(b'\n').ok()?;
            return Some(Err(Refusal::TooLong));
        }
        let line = String::from_utf8_lossy(&bytes).to_ascii_uppercase();
        // Some managers put spaces after the commas.
        let fields: Vec<_> =
            line.trim_start_matches('\u{feff}').split(',').map(str::trim).collect();
        Some(Ok(fields.join(",")))
    }

    /// Gives `take` each word up to `DONE`. False if `END` or the end of input came first.
    fn block(&mut self, first_line: &str, mut take: impl FnMut(Result<&str, Refusal>)) -> bool {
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
            line = next.map_err(|refusal| take(Err(refusal))).unwrap_or_default();
        }
    }

    /// Reads on to `DONE` even after a bad stone, so that the rest is not taken for commands.
    fn stones<T>(
        &mut self,
        first_line: &str,
        read: fn(&str) -> Result<T, Refusal>,
        command: impl FnOnce(Vec<T>) -> Command,
    ) -> Result<Command, Refusal> {
        let mut stones = Vec::new();
        let is_whole = self.block(first_line, |word| {
            // One stone more than the board holds is enough to refuse it.
            if stones.len() <= POINTS {
                stones.push(word.and_then(read));
            }
        });
        if !is_whole {
            return Ok(Command::End);
        }
        stones.into_iter().collect::<Result<_, _>>().map(command)
    }

    /// Reads all of a command that is not supported, so that it gets one reply at most.
    fn unsupported(&mut self, name: &str, argument: &str) -> Result<Command, Refusal> {
        let is_whole = match Extent::of(name) {
            Extent::Block => self.block(argument, |_| {}),
            Extent::TwoLines => self.line().is_some(),
            Extent::Line => true,
        };
        match is_whole {
            false => Ok(Command::End),
            true if yixin::is_silent(name) => Ok(Command::Ignored),
            true => Err(Refusal::Unknown(name.chars().take(40).collect())),
        }
    }
}

impl<R: BufRead> Iterator for Commands<R> {
    type Item = Result<Command, Refusal>;

    fn next(&mut self) -> Option<Self::Item> {
        let line =
            match std::iter::from_fn(|| self.line()).find(|line| line.as_deref() != Ok(""))? {
                Ok(line) => line,
                Err(refusal) => return Some(Err(refusal)),
            };
        let (name, argument) = first_word(&line);
        let point = || read_point(argument).ok_or_else(|| Refusal::Point(argument.to_owned()));
        Some(match name {
            "START" | "RECTSTART" => read_size(argument),
            "RESTART" => Ok(Command::Restart),
            "BEGIN" => Ok(Command::Begin),
            "TURN" => point().map(Command::Turn),
            "TAKEBACK" => point().map(Command::TakeBack),
            "BOARD" | "YXBOARD" => self.stones(argument, read_stone, |stones| Command::Board {
                stones,
                wants_move: name == "BOARD",
            }),
            "SWAP2BOARD" => self.stones(argument, read_laid, Command::Swap2),
            "INFO" => {
                let (key, value) = first_word(argument);
                Ok(Command::Info { key: key.to_owned(), value: value.to_owned() })
            }
            "YXSHOWFORBID" => Ok(Command::ShowForbidden),
            "ABOUT" => Ok(Command::About),
            "YXSTOP" => Ok(Command::Stop),
            "END" => Ok(Command::End),
            _ => self.unsupported(name, argument),
        })
    }
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}

fn read_size(text: &str) -> Result<Command, Refusal> {
    let sizes: Vec<_> = text.split([' ', '\t', ',']).filter(|size| !size.is_empty()).collect();
    let fits = matches!(sizes.len(), 1 | 2) && sizes.iter().all(|size| size.parse() == Ok(SIZE));
    if fits { Ok(Command::Start) } else { Err(Refusal::Size(text.to_owned())) }
}

/// Reads `x,y`.
pub fn read_point(text: &str) -> Option<Point> {
    let (x, y) = text.split_once(',')?;
    Point::from_top(x.trim().parse().ok()?, y.trim().parse().ok()?)
}

/// Some programs add a third field, which the order of the stones makes needless.
fn read_laid(text: &str) -> Result<Point, Refusal> {
    let point = read_point(text).or_else(|| read_point(text.rsplit_once(',')?.0));
    point.ok_or_else(|| Refusal::Point(text.to_owned()))
}

fn read_stone(text: &str) -> Result<(Point, Owner), Refusal> {
    let stone = match text.rsplit_once(',') {
        Some((point, "1")) => read_point(point).zip(Some(Owner::Us)),
        Some((point, "2")) => read_point(point).zip(Some(Owner::Them)),
        _ => None,
    };
    stone.ok_or_else(|| Refusal::Stone(text.to_owned()))
}
