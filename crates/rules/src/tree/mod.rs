mod builder;
mod node;

use std::{iter::successors, ops::Range};

use serde::{Deserialize, Serialize};

use self::node::{HEAD, LABEL, add_entry, add_note, set_size, tag_of};
pub use self::{builder::TreeBuilder, node::Node};
use crate::{Line, Point, Setup, Step};

/// A set-up and its variations, with comments, labels and passes. Not checked against any rule.
///
/// A position is named by its *place*: which child to take at each step from the root, where 0 is
/// the main line. A place that leads too far stands for as much of it as there is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tree {
    pub setup: Setup,
    #[serde(with = "serde_bytes")]
    bytes: Vec<u8>,
}

impl From<&Line> for Tree {
    fn from(line: &Line) -> Self {
        let mut tree = TreeBuilder::default();
        line.steps.iter().for_each(|&step| tree.step(step));
        tree.finish(line.setup.clone())
    }
}

impl Tree {
    /// The memory that it takes.
    pub fn size(&self) -> usize {
        self.bytes.len()
    }

    pub fn root(&self) -> Node<'_> {
        Node { bytes: &self.bytes, start: 0 }
    }

    /// The root, and each node from there to `place`.
    pub fn path(&self, place: &[usize]) -> impl Iterator<Item = Node<'_>> {
        let mut turns = place.iter();
        successors(Some(self.root()), move |node| node.children().nth(*turns.next()?))
    }

    pub fn node(&self, place: &[usize]) -> Node<'_> {
        self.path(place).last().unwrap_or(self.root())
    }

    pub fn line(&self, place: &[usize]) -> Line {
        Line { setup: self.setup.clone(), steps: self.path(place).filter_map(Node::step).collect() }
    }

    /// The end of the line that goes through `place` and on by main lines.
    pub fn end_from(&self, place: &[usize]) -> Vec<usize> {
        let known = &place[..self.path(place).count() - 1];
        let onwards = successors(self.node(known).children().next(), |it| it.children().next());
        known.iter().copied().chain(onwards.map(|_| 0)).collect()
    }

    /// Every node with its depth, from the root on, each before its children.
    pub fn walk(&self) -> impl Iterator<Item = (usize, Node<'_>)> {
        let mut ends = Vec::new();
        self.entries().filter(|entry| !entry.is_note()).map(move |node| {
            while ends.pop_if(|end| *end <= node.start).is_some() {}
            ends.push(node.span().end);
            (ends.len() - 1, node)
        })
    }

    /// The text of some comment or label, if there is any.
    pub fn any_note(&self) -> Option<&str> {
        self.entries().find_map(Node::note).map(|(_, text)| text)
    }

    /// The index of the child that `step` leads to. If it is new, it comes after the others.
    pub fn add(&mut self, place: &[usize], step: Step) -> usize {
        let node = self.node(place);
        if let Some(known) = node.children().position(|child| child.step() == Some(step)) {
            return known;
        }
        let (index, end, mut entry) = (node.children().count(), node.span().end, Vec::new());
        add_entry(&mut entry, tag_of(step), &[]);
        self.replace(place, end..end, &entry);
        index
    }

    /// The step to `place`, with all that follows it.
    pub fn remove(&mut self, place: &[usize]) {
        let Some((&index, parent)) = place.split_last() else { return };
        let child = self.node(parent).children().nth(index).map(Node::span);
        child.into_iter().for_each(|span| self.replace(parent, span, &[]));
    }

    /// Makes the line to `place` the main line.
    pub fn promote(&mut self, place: &[usize]) {
        let path: Vec<_> = self.path(place).map(Node::span).collect();
        // From the end, so that the spans above stay where they are.
        for pair in path.windows(2).rev() {
            self.bytes[pair[0].start + HEAD..pair[1].end].rotate_right(pair[1].len());
        }
    }

    /// The label on `point`, or without one the comment. An empty text removes it.
    pub fn set_note(&mut self, place: &[usize], point: Option<Point>, text: &str) {
        let is_old = |entry: &Node| entry.note().is_some_and(|note| note.0 == point);
        let old: Vec<_> = self.node(place).entries().filter(is_old).map(Node::span).collect();
        old.into_iter().rev().for_each(|span| self.replace(place, span, &[]));
        let (end, mut entry) = (self.node(place).span().end, Vec::new());
        add_note(&mut entry, point, text);
        self.replace(place, end..end, &entry);
    }

    /// Moves every stone and label by a symmetry of [`Point::mirrored`].
    pub fn mirror(&mut self, symmetry: u8) {
        for stone in self.setup.black.iter_mut().chain(self.setup.white.iter_mut()) {
            *stone = stone.mirrored(symmetry);
        }
        let mut start = 0;
        while start < self.bytes.len() {
            let entry = Node { bytes: &self.bytes, start };
            let at = if entry.tag() == LABEL { start + HEAD } else { start };
            start = entry.next_start();
            if let Some(point) = Point::from_index(self.bytes[at]) {
                self.bytes[at] = point.mirrored(symmetry).index() as u8;
            }
        }
    }

    fn entries(&self) -> impl Iterator<Item = Node<'_>> {
        successors(Some(self.root()), |entry| {
            Some(Node { start: entry.next_start(), ..*entry }).filter(|it| it.start < self.size())
        })
    }

    /// `span` lies in the body of the node at `place`.
    fn replace(&mut self, place: &[usize], span: Range<usize>, new: &[u8]) {
        let path: Vec<_> = self.path(place).map(Node::span).collect();
        for node in path {
            set_size(&mut self.bytes, node.start, node.len() + new.len() - span.len());
        }
        // Doubling a library's room would take tens of megabytes.
        self.bytes.reserve_exact(new.len());
        self.bytes.splice(span, new.iter().copied());
    }
}
