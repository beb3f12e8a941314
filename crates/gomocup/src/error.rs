use rules::Point;

use crate::coordinates::coordinates;

/// Why a command is answered with `ERROR` or `UNKNOWN`.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum CommandError {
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
    #[error("{} is occupied", coordinates(*.0))]
    Occupied(Point),
    #[error("there is no stone on {}", coordinates(*.0))]
    Empty(Point),
    #[error("rule {0:?} is not supported: use 0 (freestyle), 1 (exactly five) or 4 (renju)")]
    Rule(String),
    #[error("SWAP2BOARD takes 0, 3 or 5 stones, not {0}")]
    Swap2Stones(usize),
    #[error("there is no legal move")]
    NoMove,
    #[error("{0:?} is not a number of candidates, which starts at 1")]
    Count(String),
}
