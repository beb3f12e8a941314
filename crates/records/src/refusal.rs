use rules::{BadGame, BadMoveText, BadSetup, IllegalGame};
use serde::{Deserialize, Serialize};

use crate::format::Format;

/// Why a file, or one game in it, cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Refusal {
    /// Holds its format's [`size_limit`](crate::size_limit), in megabytes.
    #[error("the record is larger than {0} MB")]
    TooLarge(usize),
    /// More than [`MOST_GAMES`](crate::MOST_GAMES).
    #[error("the record holds more than 100,000 games")]
    TooManyGames,
    #[error("the record marks more than 2,500,000 points")]
    TooManyLabels,
    /// SGF that is nested without reason.
    #[error("variations are nested deeper than 1,000")]
    TooDeep,
    /// More steps than [`rules::Line::LONGEST`].
    #[error("a line has more than 999 moves")]
    TooLong,
    /// A binary file, with the offset at which it stops making sense.
    #[error("the file is damaged at byte {0}")]
    Damaged(usize),
    /// A kind of file that is known, but not read.
    #[error("this is {0}, which cannot be read as a record")]
    Format(Format),
    /// Nothing in it is a move.
    #[error("no moves were found")]
    NoMoves,
    /// An SGF game is never closed, or a file ends within a value or a text.
    #[error("the record is cut short")]
    CutShort,
    /// Holds the size, such as `19x19`.
    #[error("the board is {0}, and only 15x15 is supported")]
    BoardSize(String),
    /// Holds the SGF property, such as `AB`.
    #[error("set-up stones ({0}) after the first move are not supported")]
    LateSetUp(String),
    #[error(
        "set-up stones must be written as setup.BLACK.WHITE.TURN.MOVES, with b or w as the turn"
    )]
    SetUpForm,
    #[error("the set-up stone {0} is not on the board")]
    SetUpPoint(String),
    #[error(transparent)]
    SetUp(#[from] BadSetup),
    /// What stands where move `number` should. Both numbers count from 1.
    #[error("{}move {number}, {text}, {error}", line.map_or(String::new(), |it| format!("line {it}: ")))]
    Move {
        /// Not given for a bare move string.
        line: Option<usize>,
        number: usize,
        text: String,
        error: MoveError,
    },
    /// Every move was read, but one breaks the rule.
    #[error(transparent)]
    Illegal(#[from] IllegalGame),
}

impl From<BadGame> for Refusal {
    fn from(bad: BadGame) -> Self {
        match bad {
            BadGame::Form => Self::SetUpForm,
            BadGame::Text(BadMoveText { number, text }) => {
                MoveError::OffBoard.at(None, number, &text)
            }
            BadGame::Setup(bad) => bad.into(),
            BadGame::Illegal(illegal) => illegal.into(),
        }
    }
}

impl Refusal {
    /// If it is about a move.
    pub(crate) fn on_line(mut self, number: usize) -> Self {
        if let Self::Move { line, .. } = &mut self {
            *line = Some(number);
        }
        self
    }
}

/// What is wrong at one move's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum MoveError {
    /// A damaged move, or something else that is not known.
    #[error("cannot be read")]
    Unreadable,
    /// Shaped like a point, but not one.
    #[error("is off the board")]
    OffBoard,
    /// A turn without a stone.
    #[error("is a pass, which is not supported")]
    Pass,
    /// An empty cell, a mark such as `--`, or word of a move forgotten or taken back.
    #[error("may stand for a move that is missing or was taken back")]
    Gap,
    /// Its colour is not that of the side to move.
    #[error("has the wrong colour; a move may be missing or out of turn")]
    WrongColor,
    /// Its number is not that of its place.
    #[error("has the wrong number; a move may be missing")]
    WrongNumber,
    /// A point amid words or in brackets.
    #[error("may be a move or part of a title or remark; number the moves, or remove the remark")]
    MoveOrRemark,
    /// A move after a blank line, a title or a result.
    #[error("may start another game; join the lines, or put ----- between the games")]
    SameGameOrNext,
}

impl MoveError {
    /// Whether it is a fault only if another move follows.
    pub(crate) fn matters_only_before_a_move(self) -> bool {
        matches!(self, Self::Gap | Self::SameGameOrNext)
    }

    pub(crate) fn at(self, line: Option<usize>, number: usize, text: &str) -> Refusal {
        Refusal::Move { line, number, text: quote(text), error: self }
    }
}

/// The start of some input, short and plain enough to quote in a message.
pub(crate) fn quote(text: &str) -> String {
    clip(text, 20)
}

pub(crate) fn clip(text: &str, length: usize) -> String {
    let plain = |c: char| if c.is_control() { ' ' } else { c };
    text.trim_matches(' ').chars().take(length).map(plain).collect()
}
