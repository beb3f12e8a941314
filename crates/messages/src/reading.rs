use serde::{Deserialize, Serialize};

/// A question for the worker that reads files.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reading<'a> {
    /// Answered with what `records::read` makes of it, as is the next.
    Pasted(&'a str),
    File(#[serde(with = "serde_bytes")] &'a [u8]),
    /// Answered with its text.
    Text(#[serde(with = "serde_bytes")] &'a [u8]),
}
