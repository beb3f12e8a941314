//! RenLib's `.lib`: a header, then the nodes of a tree, depth first, in pairs of bytes.

use std::borrow::Cow;

use rules::{Line, Point, Setup, Step, TreeBuilder};

use crate::{encoding::detect_encoding, library::Library, refusal::Refusal};

pub const SIGNATURE: &[u8] = b"\xffRenLib\xff";
const HEADER: usize = 20;

const HAS_LATER_SIBLING: u8 = 0x80;
const IS_LEAF: u8 = 0x40;
const HAS_OLD_COMMENT: u8 = 0x20;
const IS_MARKED: u8 = 0x10;
const HAS_COMMENT: u8 = 0x08;
const OPENS_HERE: u8 = 0x04;
const IS_ONLY_A_LABEL: u8 = 0x02;
const IS_EXTENDED: u8 = 0x01;
/// In the second byte of the extension.
const HAS_LABEL: u8 = 0x01;

/// Separates a comment's title from its body.
const TITLE_END: char = '\u{8}';

struct Entry<'a> {
    /// `None` for a pass, or in the first entry for the empty board.
    point: Option<Point>,
    flags: u8,
    comment: Cow<'a, [u8]>,
    label: &'a [u8],
}

/// `bytes` start with the signature.
pub fn read(bytes: &[u8]) -> Result<Library, Refusal> {
    // Short texts in one encoding are often valid in another, so all of them decide together.
    let (mut texts, mut room) = (Vec::new(), 0);
    for_each_entry(bytes, |entry| {
        for text in [&entry.comment, entry.label].into_iter().filter(|text| !text.is_empty()) {
            // ASCII reads the same in all of them.
            if !text.is_ascii() {
                texts.extend_from_slice(text);
                texts.push(b'\n');
            }
            room += 6 + text.len();
        }
        room += 5;
        Ok(())
    })?;
    let encoding = detect_encoding(&texts);
    let mut tree = TreeBuilder::with_room(room + texts.len() / 2 + 5);
    let (mut forks, mut start, mut is_first) = (Vec::new(), None, true);
    for_each_entry(bytes, |Entry { point, flags, comment, label }| {
        let has = |flag: u8| flags & flag != 0;
        if has(HAS_LATER_SIBLING) {
            forks.push(tree.depth());
        }
        // A label is seen before its move is played.
        if point.is_some() && !label.is_empty() {
            tree.note(point, &encoding.decode_without_bom_handling(label).0);
        } else if point.is_some() && has(IS_MARKED) {
            tree.note(point, "*");
        }
        let is_root = std::mem::take(&mut is_first) && point.is_none();
        if !is_root && !has(IS_ONLY_A_LABEL) {
            tree.step(point.map_or(Step::Pass, Step::Stone));
        }
        if !comment.is_empty() {
            let text = encoding.decode_without_bom_handling(&comment).0;
            tree.note(None, text.replace("\r\n", "\n").replace(TITLE_END, "\n").trim());
        }
        if has(OPENS_HERE) && start.is_none() {
            start = Some(tree.place());
        }
        if tree.depth() > Line::LONGEST {
            return Err(Refusal::TooLong);
        }
        if has(IS_LEAF) {
            tree.back_to(forks.pop().unwrap_or(0));
        }
        Ok(())
    })?;
    let library = Library::from(tree.finish(Setup::default()));
    Ok(Library { start: start.unwrap_or(library.start), ..library })
}

/// A real file may end although a node announced a further sibling, or after one stray byte.
fn for_each_entry<'a>(
    bytes: &'a [u8],
    mut take: impl FnMut(Entry<'a>) -> Result<(), Refusal>,
) -> Result<(), Refusal> {
    let mut rest = bytes.get(HEADER..).ok_or(Refusal::CutShort)?;
    // How many variations have been begun or announced, and have not ended.
    let mut unfinished = 1_usize;
    while let [point, flags, after @ ..] = rest {
        let offset = bytes.len() - rest.len();
        if unfinished == 0 {
            // Transfers and disks pad files.
            let is_padding = rest.iter().all(|byte| matches!(byte, 0 | 0x1a));
            return if is_padding { Ok(()) } else { Err(Refusal::Damaged(offset)) };
        }
        let (column, row, has) = (point & 15, point >> 4, |flag: u8| flags & flag != 0);
        let point = match point {
            0 => None,
            _ => Some(
                Point::from_top(i32::from(column) - 1, row.into())
                    .ok_or(Refusal::Damaged(offset))?,
            ),
        };
        rest = after;
        let mut entry = Entry { point, flags: *flags, comment: Cow::Borrowed(&[]), label: &[] };
        let extension = rest.split_off(..2 * usize::from(has(IS_EXTENDED)));
        let has_label =
            matches!(extension.ok_or(Refusal::CutShort)?, [_, it] if it & HAS_LABEL != 0);
        if has(HAS_COMMENT) {
            entry.comment = text(&mut rest, |byte| byte == 0)?.into();
        } else if has(HAS_OLD_COMMENT) {
            let written = text(&mut rest, |byte| byte == 0 || byte >= 0x80)?;
            entry.comment = written.iter().map(|byte| byte & 0x7f).collect();
        }
        if has_label {
            entry.label = text(&mut rest, |byte| byte == 0)?;
        }
        unfinished = unfinished + usize::from(has(HAS_LATER_SIBLING)) - usize::from(has(IS_LEAF));
        take(entry)?;
    }
    Ok(())
}

/// Takes a text and its padding off `rest`. A zero at its end is no part of it.
fn text<'a>(rest: &mut &'a [u8], is_last: fn(u8) -> bool) -> Result<&'a [u8], Refusal> {
    let length = rest.iter().position(|&byte| is_last(byte)).ok_or(Refusal::CutShort)? + 1;
    let text = &rest[..length];
    *rest = rest.get(length.next_multiple_of(2)..).unwrap_or_default();
    Ok(text.strip_suffix(&[0]).unwrap_or(text))
}
