use rules::IllegalGame;
use serde::{Deserialize, Serialize};

/// Why a record cannot be read. Move and line numbers count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Refusal {
    #[error("the record is larger than 8 MB")]
    TooLarge,
    #[error("variations are nested deeper than 1,000")]
    TooDeep,
    #[error("no moves were found")]
    NoMoves,
    #[error("the record is cut short")]
    CutShort,
    #[error("the board is {0}, and only 15x15 is supported")]
    BoardSize(String),
    #[error("set-up stones ({0}) are not supported")]
    SetUpStones(String),
    #[error("move {0} is a pass, which is not supported")]
    Pass(usize),
    #[error("move {0}, {1}, is off the board")]
    OffBoard(usize, String),
    #[error("move {0}, {1}, cannot be read")]
    Unreadable(usize, String),
    #[error("move {0} has the wrong colour; a move may be missing or out of turn")]
    WrongColor(usize),
    #[error("move {0} is numbered {1}; a move may be missing")]
    WrongNumber(usize, String),
    #[error("line {0} may be a title or moves; remove it, or leave only its moves")]
    TitleOrMoves(usize),
    #[error("move {0}, {1}, may be part of a remark; put the remark in brackets, or remove it")]
    RemarkOrMove(usize, String),
    #[error(transparent)]
    Illegal(#[from] IllegalGame),
}

/// The start of some input, short and plain enough to quote in a message.
pub(crate) fn quote(text: &str) -> String {
    text.chars().take(20).map(|c| if c.is_control() { ' ' } else { c }).collect()
}
