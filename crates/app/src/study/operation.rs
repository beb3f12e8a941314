//! The steps that a stored edit consists of. They are a format.
//!
//! Another tab or device may have made edits that an operation's author never saw. Each operation
//! says enough of what its author did see to leave the rest alone.

use rules::{Color, Point, Rule};
use serde::{Deserialize, Serialize};

use super::path::MovePath;
use crate::store::Stamp;

/// Its points are those of the study's first tree, however the board has been turned since.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Operation {
    Add(MovePath),
    /// The node and all below it, unless others have made more than `seen` additions there.
    Remove {
        path: MovePath,
        seen: u64,
    },
    /// Puts back what the edit `removal` took from `path`.
    Restore {
        path: MovePath,
        removal: Stamp,
    },
    /// Gives the node this index among its siblings.
    Order {
        path: MovePath,
        index: usize,
    },
    /// The label on `point`, or without one the comment. It adds the moves if they are gone.
    Note {
        path: MovePath,
        point: Option<Point>,
        old: String,
        new: String,
    },
    /// A set-up stone, or none.
    Stone(Point, Option<Color>),
    Turn(Color),
    Rule(Option<Rule>),
    /// A symmetry of [`Point::mirrored`], from the first tree.
    Orient(u8),
}

impl Operation {
    /// Where it puts something that a removal could take away.
    pub fn adds_at(&self) -> Option<&MovePath> {
        match self {
            Self::Add(path) | Self::Restore { path, .. } | Self::Note { path, .. } => Some(path),
            _ => None,
        }
    }
}

/// Changes `old` to `new` within `current`. Text that someone else wrote meanwhile is kept, with
/// `separator` between the two.
pub fn merge_text(current: &str, old: &str, new: &str, separator: char) -> String {
    let find = |text: &str| {
        let is_whole = |&(at, _): &(usize, &str)| {
            let (before, after) = (&current[..at], &current[at + text.len()..]);
            (before.is_empty() || before.ends_with(separator))
                && (after.is_empty() || after.starts_with(separator))
        };
        current.rmatch_indices(text).find(is_whole).filter(|_| !text.is_empty()).map(|it| it.0)
    };
    let pieces = match find(old) {
        _ if current == old => return new.to_owned(),
        Some(at) => {
            let (before, after) = (&current[..at], &current[at + old.len()..]);
            [
                before.strip_suffix(separator).unwrap_or(""),
                new,
                after.strip_prefix(separator).unwrap_or(""),
            ]
        }
        None if find(new).is_some() => return current.to_owned(),
        None => [current, new, ""],
    };
    pieces.into_iter().filter(|it| !it.is_empty()).collect::<Vec<_>>().join(&separator.to_string())
}

#[test]
fn a_change_of_text_keeps_what_its_author_had_not_seen() {
    for (current, old, new, expected) in [
        ("a\n", "a\n", "", ""),
        ("theirs", "", "ours", "theirs\nours"),
        ("theirs\nour", "our", "ours", "theirs\nours"),
        ("our\nhour", "our", "", "hour"),
        ("ours, theirs", "ours", "", "ours, theirs"),
        ("same", "", "same", "same"),
        ("", "gone", "gone on", "gone on"),
    ] {
        assert_eq!(merge_text(current, old, new, '\n'), expected);
    }
}
