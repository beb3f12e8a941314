//! Links that hold more than a game's moves: those to a study, and those of renju-note.

mod renju_note;
mod route;
mod tail;

use std::ops::Range;

pub use self::route::{copied_study, read_line, read_move_string};
use crate::{opened::Opened, refusal::Refusal};

/// Text sets a link off with these, and none of these links contains one.
const DELIMITERS: [char; 9] = ['(', ')', '[', ']', '<', '>', '"', '\'', ';'];

/// The first such link in `text`: where it stands, and what it holds.
pub fn find(text: &str) -> Option<(Range<usize>, Result<Opened, Refusal>)> {
    let is_outside = |c: char| !c.is_ascii_graphic() || DELIMITERS.contains(&c);
    text.match_indices('#').find_map(|(at, _)| {
        let rest = &text[at + 1..];
        let read = [route::reader_of, renju_note::reader_of].iter().find_map(|it| it(rest))?;
        // The dots of an address that was shortened belong to it.
        let ends = |&(at, c): &(usize, char)| {
            c != '…' && is_outside(c) || c == '#' || rest[at..].starts_with(",http")
        };
        let end = rest.char_indices().find(ends).map_or(rest.len(), |(at, _)| at);
        let start = text[..at].trim_end_matches(|c| !is_outside(c) && c != ',').len();
        Some((start..at + 1 + end, read(&rest[..end])))
    })
}
