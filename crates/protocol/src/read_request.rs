use picture_reading::{Grid, PictureError, Reading};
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
    /// With the grid that the player has placed, if they have. Answered with a [`PictureReply`], or
    /// a [`PictureError`] if the file cannot be decoded.
    Picture(#[serde(with = "serde_bytes")] &'a [u8], Option<Grid>),
}

/// The two pictures in it are JPEG files.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PictureReply {
    /// All of the picture, and its width and height.
    pub preview: (Vec<u8>, [u32; 2]),
    /// With its grid as seen from straight above.
    pub reading: Result<(Reading, Vec<u8>), PictureError>,
}
