use serde::{Deserialize, Serialize};

/// A question for the worker that reads files.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ReadRequest<'a> {
    /// Answered with what `records::open` makes of it, as is the next.
    Pasted(&'a str),
    File(#[serde(with = "serde_bytes")] &'a [u8]),
    /// A stored tree, answered with what `records::read_library` makes of it.
    Library(&'a str),
    /// Answered with its text.
    Text(#[serde(with = "serde_bytes")] &'a [u8]),
}
