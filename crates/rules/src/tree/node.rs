//! How a tree lies in its bytes.
//!
//! An entry is a tag, its whole size in four bytes, and a body. The body of a step holds the
//! entries of its notes and its children. So a library of millions of moves takes five bytes for
//! each, goes from a worker to the page as one copy, and is walked without recursion.

use std::{iter::successors, ops::Range};

use crate::{POINTS, Point, Step};

pub(super) const HEAD: usize = 5;

/// Below these, a tag is the index of a stone's point.
pub(super) const PASS: u8 = 250;
pub(super) const ROOT: u8 = 251;
/// Its body is text.
pub(super) const COMMENT: u8 = 252;
/// Its body is a point's index, and text.
pub(super) const LABEL: u8 = 253;

/// A position in a tree.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub(super) bytes: &'a [u8],
    pub(super) start: usize,
}

pub(super) fn tag_of(step: Step) -> u8 {
    step.point().map_or(PASS, |point| point.index() as u8)
}

pub(super) fn add_entry(bytes: &mut Vec<u8>, tag: u8, body: &[&[u8]]) {
    let size = HEAD + body.iter().map(|part| part.len()).sum::<usize>();
    let [a, b, c, d] = (size as u32).to_le_bytes();
    bytes.extend_from_slice(&[tag, a, b, c, d]);
    body.iter().for_each(|part| bytes.extend_from_slice(part));
}

/// A label on `point`, or without one a comment. An empty text adds nothing.
pub(super) fn add_note(bytes: &mut Vec<u8>, point: Option<Point>, text: &str) {
    match point {
        _ if text.is_empty() => {}
        Some(point) => add_entry(bytes, LABEL, &[&[point.index() as u8], text.as_bytes()]),
        None => add_entry(bytes, COMMENT, &[text.as_bytes()]),
    }
}

pub(super) fn set_size(bytes: &mut [u8], start: usize, size: usize) {
    bytes[start + 1..start + HEAD].copy_from_slice(&(size as u32).to_le_bytes());
}

impl<'a> Node<'a> {
    /// The one that leads here; the root has none.
    pub fn step(self) -> Option<Step> {
        let stone = Point::from_index(self.tag()).map(Step::Stone);
        stone.or((self.tag() == PASS).then_some(Step::Pass))
    }

    /// The main line's first.
    pub fn children(self) -> impl Iterator<Item = Self> + Clone {
        self.entries().filter(|entry| !entry.is_note())
    }

    /// Labels with their points, and comments without. Of two labels on a point, the later counts.
    pub fn notes(self) -> impl Iterator<Item = (Option<Point>, &'a str)> {
        self.entries().filter_map(Self::note)
    }

    /// Empty if there is none.
    pub fn comment(self) -> String {
        let comments = self.notes().filter(|(point, _)| point.is_none());
        comments.map(|(_, text)| text).collect::<Vec<_>>().join("\n")
    }

    /// One for each point at most, in the order in which they were written.
    pub fn labels(self) -> Vec<(Point, &'a str)> {
        let all: Vec<_> = self.notes().filter_map(|(point, text)| Some((point?, text))).collect();
        let mut is_taken = [false; POINTS];
        let is_latest =
            |label: &(Point, _)| !std::mem::replace(&mut is_taken[label.0.index()], true);
        let mut labels: Vec<_> = all.into_iter().rev().filter(is_latest).collect();
        labels.reverse();
        labels
    }

    pub(super) fn tag(self) -> u8 {
        self.bytes[self.start]
    }

    pub(super) fn is_note(self) -> bool {
        self.tag() >= COMMENT
    }

    pub(super) fn span(self) -> Range<usize> {
        let (bytes, at) = (self.bytes, self.start);
        let size = u32::from_le_bytes([bytes[at + 1], bytes[at + 2], bytes[at + 3], bytes[at + 4]]);
        at..at + size as usize
    }

    /// Where the next entry of the whole tree starts, at whatever depth.
    pub(super) fn next_start(self) -> usize {
        if self.is_note() { self.span().end } else { self.start + HEAD }
    }

    pub(super) fn note(self) -> Option<(Option<Point>, &'a str)> {
        let body = self.is_note().then(|| &self.bytes[self.span()][HEAD..])?;
        let (point, text) = match self.tag() {
            LABEL => (Point::from_index(body[0]), &body[1..]),
            _ => (None, body),
        };
        Some((point, str::from_utf8(text).ok()?))
    }

    pub(super) fn entries(self) -> impl Iterator<Item = Self> + Clone {
        let end = self.span().end;
        let at = move |start| (start < end).then_some(Self { start, ..self });
        successors(at(self.start + HEAD), move |entry| at(entry.span().end))
    }
}
