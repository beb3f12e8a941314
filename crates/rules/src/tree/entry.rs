//! How a tree is laid out in its buffer.
//!
//! An entry is a tag, its whole size in four bytes, and a body. The body of a step holds the
//! entries of its annotations and its children. So a library of millions of moves takes five bytes
//! for each, goes from a worker to the page as one copy, and is walked without recursion.

use std::{iter::successors, ops::Range};

use super::annotation::{Annotation, Mark, mirror_property};
use crate::{Point, Step};

/// The bytes of an entry before its body.
pub(super) const HEAD: usize = 5;

/// Below this, a tag is the index of a stone's point.
const PASS: u8 = 240;
const ROOT: u8 = 241;
/// Its body is text. This and all later tags are annotations.
const COMMENT: u8 = 242;
/// Its body is a point's index, and text.
const LABEL: u8 = 243;
/// Its body is a point's index and the shape's.
const MARK: u8 = 244;
/// Its body is the name, `[`, and the value.
const PROPERTY: u8 = 245;
const SGF_NODE_BREAK: u8 = 246;
const SGF_MAIN_NODE: u8 = 247;

#[derive(Clone, Copy)]
pub(super) struct Entry<'a> {
    /// The whole tree's.
    pub bytes: &'a [u8],
    pub start: usize,
}

impl<'a> Entry<'a> {
    fn tag(self) -> u8 {
        self.bytes[self.start]
    }

    pub fn step(self) -> Option<Step> {
        let stone = Point::from_index(self.tag()).map(Step::Stone);
        stone.or((self.tag() == PASS).then_some(Step::Pass))
    }

    pub fn is_annotation(self) -> bool {
        self.tag() >= COMMENT
    }

    pub fn annotation(self) -> Option<Annotation<'a>> {
        let body = self.is_annotation().then(|| &self.bytes[self.span()][HEAD..])?;
        let text = |from: usize| str::from_utf8(&body[from..]).ok();
        Some(match self.tag() {
            COMMENT => Annotation::Comment(text(0)?),
            LABEL => Annotation::Label(Point::from_index(body[0])?, text(1)?),
            MARK => Annotation::Mark(Point::from_index(body[0])?, Mark::ALL[usize::from(body[1])]),
            PROPERTY => {
                let (name, value) = text(0)?.split_once('[')?;
                Annotation::Property { name, value }
            }
            SGF_NODE_BREAK => Annotation::SgfNodeBreak,
            _ => Annotation::SgfMainNode,
        })
    }

    /// Whether it is a comment, a label or a mark.
    pub fn is_note(self) -> bool {
        matches!(self.tag(), COMMENT | LABEL | MARK)
    }

    pub fn span(self) -> Range<usize> {
        let (bytes, at) = (self.bytes, self.start);
        let size = u32::from_le_bytes([bytes[at + 1], bytes[at + 2], bytes[at + 3], bytes[at + 4]]);
        at..at + size as usize
    }

    /// Where the next entry of the whole tree starts, at whatever depth.
    pub fn next_start(self) -> usize {
        if self.is_annotation() { self.span().end } else { self.start + HEAD }
    }

    /// The entries directly in its body.
    pub fn contents(self) -> impl Iterator<Item = Self> + Clone {
        let end = self.span().end;
        let at = move |start| (start < end).then_some(Self { start, ..self });
        successors(at(self.start + HEAD), move |entry| at(entry.span().end))
    }

    /// Itself, and the entries in its body at any depth.
    pub fn with_descendants(self) -> impl Iterator<Item = Self> {
        let end = self.span().end;
        successors(Some(self), move |entry| {
            Some(Self { start: entry.next_start(), ..self }).filter(|next| next.start < end)
        })
    }
}

/// Appends a node with an empty body. Only the root has no step.
pub(super) fn push_node(bytes: &mut Vec<u8>, step: Option<Step>) {
    let tag = step.map_or(ROOT, |step| step.point().map_or(PASS, |point| point.index() as u8));
    bytes.extend_from_slice(&[tag, HEAD as u8, 0, 0, 0]);
}

/// An empty comment or label adds nothing.
pub(super) fn push_annotation(bytes: &mut Vec<u8>, annotation: Annotation) {
    let (tag, body): (u8, &[&[u8]]) = match annotation {
        Annotation::Comment("") | Annotation::Label(_, "") => return,
        Annotation::Comment(text) => (COMMENT, &[text.as_bytes()]),
        Annotation::Label(point, text) => (LABEL, &[&[point.index() as u8], text.as_bytes()]),
        Annotation::Mark(point, mark) => (MARK, &[&[point.index() as u8, mark as u8]]),
        Annotation::Property { name, value } => {
            (PROPERTY, &[name.as_bytes(), b"[", value.as_bytes()])
        }
        Annotation::SgfNodeBreak => (SGF_NODE_BREAK, &[]),
        Annotation::SgfMainNode => (SGF_MAIN_NODE, &[]),
    };
    let size = HEAD + body.iter().map(|part| part.len()).sum::<usize>();
    bytes.push(tag);
    bytes.extend_from_slice(&(size as u32).to_le_bytes());
    body.iter().for_each(|part| bytes.extend_from_slice(part));
}

pub(super) fn set_size(bytes: &mut [u8], start: usize, size: usize) {
    bytes[start + 1..start + HEAD].copy_from_slice(&(size as u32).to_le_bytes());
}

/// Mirrors every point that the entries name.
pub(super) fn mirror(bytes: &mut [u8], symmetry: u8) {
    let images: Vec<u8> =
        Point::all().map(|point| point.mirrored(symmetry).index() as u8).collect();
    let mirror_index = |index: &mut u8| *index = *images.get(usize::from(*index)).unwrap_or(index);
    let mut start = 0;
    while start < bytes.len() {
        let end = Entry { bytes, start }.next_start();
        match bytes[start] {
            LABEL | MARK => mirror_index(&mut bytes[start + HEAD]),
            PROPERTY => {
                let mut parts = bytes[start + HEAD..end].splitn_mut(2, |&byte| byte == b'[');
                if let (Some(name), Some(value)) = (parts.next(), parts.next()) {
                    mirror_property(name, value, symmetry);
                }
            }
            _ => mirror_index(&mut bytes[start]),
        }
        start = end;
    }
}
