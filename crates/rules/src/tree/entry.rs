//! How a tree is laid out in its buffer.
//!
//! An entry is a tag, its whole size in four bytes, and a body. The body of a step holds the
//! entries of its annotations and its children. So a library of millions of moves takes five bytes
//! for each, goes from a worker to the page as one copy, and is walked without recursion.

use std::{
    iter::{from_fn, successors},
    ops::Range,
};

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
const SGF_EMPTY_VARIATION: u8 = 248;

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
            SGF_MAIN_NODE => Annotation::SgfMainNode,
            _ => Annotation::SgfEmptyVariation,
        })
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

    /// The comments, labels and marks in its body at any depth, each with the number of nodes that
    /// stand between it and the last. The final item has only such a number.
    pub fn notes_below(self) -> impl Iterator<Item = (usize, Option<Self>)> {
        let bytes = &self.bytes[..self.span().end];
        let mut next = Some(self.start + HEAD);
        from_fn(move || {
            let (mut start, mut nodes) = (next.take()?, 0);
            loop {
                let annotation = skip_nodes(bytes, start);
                nodes += (annotation - start) / HEAD;
                if annotation == bytes.len() {
                    return Some((nodes, None));
                }
                let entry = Self { start: annotation, ..self };
                start = entry.span().end;
                if matches!(entry.tag(), COMMENT | LABEL | MARK) {
                    next = Some(start);
                    return Some((nodes, Some(entry)));
                }
            }
        })
    }
}

/// Where the next annotation starts, or the end. The page is compiled for size, where iterators
/// would take a large library ten times as long as this loop.
fn skip_nodes(bytes: &[u8], mut start: usize) -> usize {
    while start < bytes.len() && bytes[start] < COMMENT {
        start += HEAD;
    }
    start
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
        Annotation::SgfEmptyVariation => (SGF_EMPTY_VARIATION, &[]),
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
    let mut images: [u8; 256] = std::array::from_fn(|tag| tag as u8);
    Point::all().for_each(|point| images[point.index()] = point.mirrored(symmetry).index() as u8);
    let mut start = 0;
    while start < bytes.len() {
        let tag = bytes[start];
        if tag < COMMENT {
            bytes[start] = images[tag as usize];
            start += HEAD;
            continue;
        }
        let end = Entry { bytes, start }.span().end;
        let body = &mut bytes[start + HEAD..end];
        if matches!(tag, LABEL | MARK) {
            body[0] = images[usize::from(body[0])];
        } else if tag == PROPERTY {
            let mut parts = body.splitn_mut(2, |&byte| byte == b'[');
            if let (Some(name), Some(value)) = (parts.next(), parts.next()) {
                mirror_property(name, value, symmetry);
            }
        }
        start = end;
    }
}
