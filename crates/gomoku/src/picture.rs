//! A picture as the input of `convert`.

use anyhow::Result;
use records::{Library, MOST_PICTURE_BYTES, Refusal};
use rules::Tree;

/// The game or position that the picture shows. Nobody confirms it here, so any doubt refuses it.
pub fn read(bytes: &[u8]) -> Result<Library> {
    if bytes.len() > MOST_PICTURE_BYTES {
        return Err(Refusal::TooLarge(MOST_PICTURE_BYTES >> 20).into());
    }
    Ok(Tree::from(&recognition::read_line(bytes)?).into())
}
