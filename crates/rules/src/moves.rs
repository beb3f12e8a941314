use std::{
    fmt,
    ops::{Deref, DerefMut},
    str::FromStr,
};

use serde::{Deserialize, Serialize};

use crate::Point;

/// Points in playing order, written as a move string: `h8i9j10`. Not checked against any rule.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Moves(pub Vec<Point>);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {number}, {text}, is not a point on the board")]
pub struct BadMoveText {
    pub number: usize,
    pub text: String,
}

impl FromStr for Moves {
    type Err = BadMoveText;

    fn from_str(mut text: &str) -> Result<Self, BadMoveText> {
        let mut points = Vec::new();
        while let Some(first) = text.chars().next() {
            let rest = text[first.len_utf8()..].trim_start_matches(|c: char| c.is_ascii_digit());
            let name = &text[..text.len() - rest.len()];
            let bad = |_| BadMoveText { number: points.len() + 1, text: name.to_owned() };
            points.push(name.parse().map_err(bad)?);
            text = rest;
        }
        Ok(Self(points))
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|point| point.fmt(f))
    }
}

impl Deref for Moves {
    type Target = Vec<Point>;

    fn deref(&self) -> &Vec<Point> {
        &self.0
    }
}

impl DerefMut for Moves {
    fn deref_mut(&mut self) -> &mut Vec<Point> {
        &mut self.0
    }
}

impl From<&[Point]> for Moves {
    fn from(points: &[Point]) -> Self {
        Self(points.to_vec())
    }
}

impl FromIterator<Point> for Moves {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        Self(points.into_iter().collect())
    }
}

impl TryFrom<String> for Moves {
    type Error = BadMoveText;

    fn try_from(text: String) -> Result<Self, BadMoveText> {
        text.parse()
    }
}

impl From<Moves> for String {
    fn from(moves: Moves) -> Self {
        moves.to_string()
    }
}
