//! Reading a picture where nobody can confirm the result.

use picture_reading::{PictureError, Reading};
use rules::{Line, Point};

use crate::decode;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LineError {
    #[error(transparent)]
    Picture(#[from] PictureError),
    #[error("the picture shows part of a board, and its edges do not tell which")]
    Unplaced,
    #[error("these points or their numbers are in doubt: {}", list(.0))]
    Doubtful(Vec<Point>),
}

fn list(points: &[Point]) -> String {
    points.iter().map(Point::to_string).collect::<Vec<_>>().join(" ")
}

/// The game or position in a picture file, if nothing in it is in doubt.
pub fn read_line(bytes: &[u8]) -> Result<Line, LineError> {
    certain_line(&decode(bytes)?.read()?)
}

fn certain_line(reading: &Reading) -> Result<Line, LineError> {
    let line = reading.line(reading.likely_turn()).ok_or(LineError::Unplaced)?;
    let doubtful: Vec<_> = reading.doubtful().iter().filter_map(|&it| reading.point(it)).collect();
    if doubtful.is_empty() { Ok(line) } else { Err(LineError::Doubtful(doubtful)) }
}
