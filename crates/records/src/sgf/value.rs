//! Where a property's value ends. Real files leave brackets unescaped, as in `PB[[队]名]`.

use super::{
    escape::may_have_lost_bracket,
    points::area,
    tree_start::{split_name, start},
};
use crate::refusal::Refusal;

/// The value whose `[` was just read, with its escapes, or else the part of it that may be a
/// swallowed move. Only free text may hold an unescaped `]`.
pub fn read<'a>(text: &mut &'a str, is_free: bool) -> Result<Result<&'a str, &'a str>, Refusal> {
    let (all, mut swallowed) = (*text, None);
    let mut bytes = all.bytes().enumerate();
    // How many unescaped `[` are still open, and where the last of them stands.
    let (mut open, mut opened_at) = (0_usize, 0);
    loop {
        match bytes.next().ok_or(Refusal::CutShort)? {
            (_, b'\\') => {
                if let Some((_, b']')) = bytes.next() {
                    (open, opened_at) = (open.saturating_sub(1), 0);
                }
            }
            (at, b'[') => (open, opened_at) = (open + 1, at),
            (at, b']') => {
                let rest = &all[at + 1..];
                let is_suspect = open > 0 && may_have_lost_bracket(&all[..opened_at]);
                // In `C[good;W[ig]`, this bracket is the next property's and ours was lost.
                if is_suspect && ends_in_node_start(&all[..opened_at]) {
                    return Err(Refusal::CutShort);
                }
                let more = if is_free { unopened(rest) } else { None };
                let ends = !is_free || more.is_none() && (open == 0 || goes_on_as_sgf(rest));
                if is_suspect && (ends || rest.trim_start().starts_with('[')) {
                    swallowed = swallowed.or(stone_at_end(&all[..at], opened_at));
                }
                if ends {
                    *text = rest;
                    return Ok(swallowed.map_or(Ok(&all[..at]), Err));
                }
                swallowed = swallowed.or(more.filter(|more| may_hold_move(more)));
                (open, opened_at) = (open.saturating_sub(1), 0);
            }
            _ => {}
        }
    }
}

/// The text up to a `]` that no `[` precedes, which sound SGF never has after a value.
pub fn unopened(text: &str) -> Option<&str> {
    let (before, rest) = text.split_at(text.find(['[', ']'])?);
    rest.starts_with(']').then_some(before)
}

/// The text from the first node in it that starts with a move.
pub fn move_in(text: &str) -> Option<&str> {
    text.split(';').skip(1).find(|node| {
        let (name, rest) = split_name(node.trim_start());
        is_color(name) && rest.starts_with('[')
    })
}

fn is_color(name: &str) -> bool {
    matches!(name, "B" | "W" | "b" | "w")
}

/// Whether a `;` stands before the name that `text` ends with.
fn ends_in_node_start(text: &str) -> bool {
    text.trim_end_matches(|c: char| c.is_ascii_uppercase()).trim_end().ends_with(';')
}

/// The `AB[hh` of `C[good AB[hh]`, where the comment has lost its `]`. A wrong encoding causes this
/// when it takes that bracket for the second byte of a character.
fn stone_at_end(value: &str, opened_at: usize) -> Option<&str> {
    let (before, point) = (&value[..opened_at], value[opened_at..].strip_prefix('[')?);
    let start = before.trim_end_matches(|c: char| c.is_ascii_alphabetic()).len();
    let is_stone = matches!(&before[start..], "B" | "W" | "AB" | "AW" | "AE");
    (is_stone && area(point).is_some()).then(|| &value[start..])
}

fn goes_on_as_sgf(rest: &str) -> bool {
    let ahead = &rest[..rest.find(['[', ']']).map_or(rest.len(), |at| at + 1)];
    let (name, after) = split_name(ahead.trim_start());
    let is_name = !name.is_empty() && name.starts_with(char::is_uppercase);
    let is_property = is_name && after.trim_start().starts_with('[');
    is_property || name.is_empty() && (after.starts_with([';', ')']) || start(ahead).is_some())
}

/// As `;Bii` and `W ig` do: moves that have lost their `[`.
fn may_hold_move(text: &str) -> bool {
    let last = text.rsplit(';').next().unwrap_or(text).trim();
    let is_short = last.len() <= 4 && last.is_ascii();
    text.split(';').skip(1).any(|node| node.trim_start().starts_with(['B', 'W']))
        || is_short && (last.starts_with(['B', 'W']) || text.contains(';'))
}
