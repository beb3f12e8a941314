//! Tells a file's format by its content.

use crate::{
    encoding::to_text,
    format::Format,
    limits::{MOST_BYTES, MOST_PICTURE_BYTES, MOST_RENLIB_BYTES, MOST_TEXT_BYTES},
    lines::lines,
    pos, psq,
    refusal::Refusal,
    renlib, sgf,
};

/// A text format shows itself within so many bytes.
const HEAD: usize = 4096;

pub enum TextFormat {
    Sgf,
    Psq,
    /// Moves as people type them, and links.
    MoveText,
}

/// The most bytes that are read of a file that starts with `head`. Its first 4 KB are enough.
pub fn size_limit(head: &[u8]) -> usize {
    if head.starts_with(renlib::SIGNATURE) {
        return MOST_RENLIB_BYTES;
    }
    if is_picture(head) {
        return MOST_PICTURE_BYTES;
    }
    let head = String::from_utf8_lossy(&head[..head.len().min(HEAD)]);
    let is_sgf = sgf::start(&head).is_some() && !head.starts_with('{');
    if is_sgf { MOST_BYTES } else { MOST_TEXT_BYTES }
}

/// Whether a file that starts with `head` is a PNG, JPEG, WebP or GIF. Twelve bytes are enough.
pub fn is_picture(head: &[u8]) -> bool {
    let signatures: [&[u8]; 4] = [b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff", b"GIF87a", b"GIF89a"];
    signatures.iter().any(|signature| head.starts_with(signature))
        || head.starts_with(b"RIFF") && head.get(8..12) == Some(b"WEBP")
}

pub fn binary_format(bytes: &[u8]) -> Option<Format> {
    if bytes.starts_with(renlib::SIGNATURE) {
        Some(Format::RenLib)
    } else if is_picture(bytes) {
        Some(Format::Picture)
    } else {
        pos::read(bytes).map(|_| Format::Pos)
    }
}

pub fn text_format(text: &str) -> Result<TextFormat, Refusal> {
    if let Some(format) = unsupported_format(text) {
        Err(Refusal::Format(format))
    } else if sgf::start(text).is_some() {
        Ok(TextFormat::Sgf)
    } else {
        Ok(if psq::is_psq(text) { TextFormat::Psq } else { TextFormat::MoveText })
    }
}

pub fn too_large(head: &[u8]) -> Refusal {
    Refusal::TooLarge(size_limit(head) >> 20)
}

/// Why a text that starts with `head` and is over its limit is refused. A backup or a database may
/// well be that large, and its name is of more use than its size.
pub fn refuse_large_text(head: &[u8]) -> Refusal {
    unsupported_format(&to_text(&head[..HEAD])).map_or(too_large(head), Refusal::Format)
}

fn unsupported_format(text: &str) -> Option<Format> {
    let text = text.trim_start_matches(|c: char| c == '\u{feff}' || c.is_whitespace());
    let head = &text[..text.floor_char_boundary(HEAD)];
    let first_line = lines(head).next()?.1.trim_end();
    let bdt_fields = first_line.split_once("=[").and_then(|(_, rest)| rest.strip_suffix(']'));
    if head.starts_with('{') && text.contains("\"gomoku-backup\"") {
        Some(Format::Backup)
    } else if head.starts_with('<') && is_rif(head) {
        Some(Format::Rif)
    } else {
        bdt_fields.is_some_and(is_bdt).then_some(Format::Bdt)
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
