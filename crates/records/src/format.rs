//! Files that are told from records, so that a refusal can name them.

use serde::{Deserialize, Serialize};

use crate::{lines::lines, pos, renlib};

/// A kind of file that is known, but holds no records. The first two are read as libraries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Format {
    #[error("a RenLib library (.lib)")]
    RenLib,
    #[error("a binary position (.pos)")]
    Pos,
    #[error("a .bdt game list")]
    Bdt,
    #[error("the RIF database")]
    Rif,
    /// The page's own, which it can restore.
    #[error("a backup of the game's saved data")]
    Backup,
}

/// A text format shows itself within so many bytes.
pub(crate) const HEAD: usize = 4096;

impl Format {
    pub(crate) fn of_bytes(bytes: &[u8]) -> Option<Self> {
        if bytes.starts_with(renlib::SIGNATURE) {
            Some(Self::RenLib)
        } else {
            pos::read(bytes).map(|_| Self::Pos)
        }
    }

    pub(crate) fn of_text(text: &str) -> Option<Self> {
        let text = text.trim_start_matches(|c: char| c == '\u{feff}' || c.is_whitespace());
        let head = &text[..text.floor_char_boundary(HEAD)];
        let first_line = lines(head).next()?.1.trim_end();
        let bdt_fields = first_line.split_once("=[").and_then(|(_, rest)| rest.strip_suffix(']'));
        if head.starts_with('{') && text.contains("\"gomoku-backup\"") {
            Some(Self::Backup)
        } else if head.starts_with('<') && is_rif(head) {
            Some(Self::Rif)
        } else {
            bdt_fields.is_some_and(is_bdt).then_some(Self::Bdt)
        }
    }
}

fn is_rif(head: &str) -> bool {
    ["<database", "<players", "<tournaments", "<games"].iter().any(|tag| head.contains(tag))
}

/// The fourth of seven fields holds the moves, in hexadecimal pairs.
fn is_bdt(fields: &str) -> bool {
    let are_moves =
        |it: &str| it.len().is_multiple_of(2) && it.bytes().all(|c| c.is_ascii_hexdigit());
    let fields: Vec<_> = fields.split(',').collect();
    fields.len() >= 7 && are_moves(fields[3]) && fields.iter().any(|it| it.len() != 2)
}
