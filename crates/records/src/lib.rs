//! Game records: move text as people type it, SGF and psq. Internal to this workspace.
//!
//! One skipped move would swap every later colour, so whatever is in doubt is refused.

mod decode;
mod psq;
mod record;
mod refusal;
mod sgf;
mod text;

pub use self::{
    decode::{decode, text_of},
    record::{Record, Replay},
    refusal::Refusal,
    sgf::write_sgf,
};

/// Larger input is refused before it is looked at.
pub const MOST_BYTES: usize = 8 << 20;

/// Every game in `text`, each either legal or refused. The format is told by the content.
pub fn read(text: &str) -> Result<Vec<Result<Record, Refusal>>, Refusal> {
    let games = if let Some(start) = sgf::start(text) {
        sgf::read(&text[start..])?
    } else if let Some(game) = psq::read(text) {
        vec![game]
    } else {
        text::read(text)
    };
    if games.is_empty() {
        return Err(Refusal::NoMoves);
    }
    Ok(games.into_iter().map(|game| game.and_then(Record::checked)).collect())
}

/// A plain move string, as a link holds it. It is not checked against any rule.
pub fn read_move_string(text: &str) -> Result<Record, Refusal> {
    if text.len() > MOST_BYTES {
        return Err(Refusal::TooLarge);
    }
    match text.parse::<rules::Moves>() {
        Ok(moves) if moves.is_empty() => Err(Refusal::NoMoves),
        Ok(moves) => Ok(Record { moves, ..Record::default() }),
        Err(bad) => Err(Refusal::OffBoard(bad.number, refusal::quote(&bad.text))),
    }
}
