mod annotation;
mod builder;
mod entry;
mod node;

use std::{
    iter::{from_fn, successors},
    ops::Range,
};

use serde::{Deserialize, Serialize};

pub use self::{
    annotation::{Annotation, Mark},
    builder::TreeBuilder,
    node::{Node, NodeCount},
};
use self::{
    entry::{Entry, HEAD, push_annotation, push_node, set_size},
    node::{as_note, note},
};
use crate::{Line, Point, Setup, Step};

/// The most spare room that an edit reserves. Doubling a library would take tens of megabytes.
const MOST_SPARE_BYTES: usize = 1 << 20;

/// A set-up and its variations, with passes and [`Annotation`]s. Not checked against any rule.
///
/// A position is named by its *place*: which child to take at each step from the root, where 0 is
/// the main line. A place that leads too far stands for as much of it as there is.
///
/// Its serde form is for messages between threads. To store a tree, write it as SGF.
#[derive(Debug, Serialize, Deserialize)]
pub struct Tree {
    pub setup: Setup,
    #[serde(with = "serde_bytes")]
    bytes: Vec<u8>,
}

/// A copy is made to be edited, so it gets spare room at once and is not copied a second time.
impl Clone for Tree {
    fn clone(&self) -> Self {
        let mut bytes = Vec::with_capacity(self.size() + self.size().min(MOST_SPARE_BYTES));
        bytes.extend_from_slice(&self.bytes);
        Self { setup: self.setup.clone(), bytes }
    }
}

/// How far a walk through a tree has come. It borrows nothing, so the walk can be paused, but it
/// holds only for as long as the tree is not edited.
#[derive(Clone, Debug, Default)]
pub struct TreeCursor {
    start: usize,
    /// Where each node from the root to the latest ends.
    ends: Vec<usize>,
}

impl TreeCursor {
    /// The next node and its depth. Each node comes before its children.
    pub fn advance<'a>(&mut self, tree: &'a Tree) -> Option<(usize, Node<'a>)> {
        while self.start < tree.bytes.len() {
            let entry = Entry { bytes: &tree.bytes, start: self.start };
            self.start = entry.next_start();
            if !entry.is_annotation() {
                while self.ends.pop_if(|end| *end <= entry.start).is_some() {}
                self.ends.push(entry.span().end);
                return Some((self.ends.len() - 1, Node(entry)));
            }
        }
        None
    }
}

impl From<&Line> for Tree {
    fn from(line: &Line) -> Self {
        let mut tree = TreeBuilder::default();
        line.steps.iter().for_each(|&step| tree.step(step));
        tree.finish(line.setup.clone())
    }
}

/// The order in which a node's annotations were added does not count.
impl PartialEq for Tree {
    fn eq(&self, other: &Self) -> bool {
        let has_same_nodes = || {
            let mut theirs = other.walk();
            self.walk().all(|(depth, node)| {
                theirs.next().is_some_and(|their| their.0 == depth && their.1.holds_same_as(node))
            }) && theirs.next().is_none()
        };
        self.setup == other.setup && (self.bytes == other.bytes || has_same_nodes())
    }
}

impl Eq for Tree {}

impl Tree {
    /// The memory that it takes.
    pub fn size(&self) -> usize {
        self.bytes.len()
    }

    pub fn root(&self) -> Node<'_> {
        Node(Entry { bytes: &self.bytes, start: 0 })
    }

    /// The root, and each node from there to `place`.
    pub fn path(&self, place: &[usize]) -> impl Iterator<Item = Node<'_>> {
        let mut turns = place.iter();
        successors(Some(self.root()), move |node| node.children().nth(*turns.next()?))
    }

    /// The root, and each first child from there on.
    pub fn main_line(&self) -> impl Iterator<Item = Node<'_>> {
        successors(Some(self.root()), |node| node.children().next())
    }

    pub fn node(&self, place: &[usize]) -> Node<'_> {
        self.path(place).last().unwrap_or(self.root())
    }

    pub fn line(&self, place: &[usize]) -> Line {
        Line { setup: self.setup.clone(), steps: self.path(place).filter_map(Node::step).collect() }
    }

    /// Where `steps` lead from the root. Of two children with the same step, as merged games may
    /// have, it takes the first through which all of the steps can be followed.
    pub fn place_of(&self, steps: &[Step]) -> Option<Vec<usize>> {
        let mut place = Vec::new();
        let mut untried = vec![self.root().children().enumerate()];
        while let Some(&step) = steps.get(place.len()) {
            if let Some((index, child)) = untried.last_mut()?.find(|it| it.1.step() == Some(step)) {
                place.push(index);
                untried.push(child.children().enumerate());
            } else {
                place.pop()?;
                untried.pop();
            }
        }
        Some(place)
    }

    /// The end of the line that goes through `place` and on by main lines.
    pub fn end_from(&self, place: &[usize]) -> Vec<usize> {
        let known = &place[..self.path(place).count() - 1];
        let onwards = successors(self.node(known).children().next(), |it| it.children().next());
        known.iter().copied().chain(onwards.map(|_| 0)).collect()
    }

    /// Every node with its depth, from the root on, each before its children.
    pub fn walk(&self) -> impl Iterator<Item = (usize, Node<'_>)> {
        let mut cursor = TreeCursor::default();
        from_fn(move || cursor.advance(self))
    }

    /// The text of some comment or label, if there is any.
    pub fn any_note(&self) -> Option<&str> {
        let (_, note) = self.root().0.notes_below().next()?;
        as_note(note?.annotation()?).map(|(_, text)| text)
    }

    /// The main line with its annotations.
    pub fn without_variations(&self) -> Self {
        let mut tree = TreeBuilder::default();
        for node in self.main_line() {
            node.step().into_iter().for_each(|step| tree.step(step));
            // Where no move follows, the first variation without one is the main line's end.
            let mut variations = usize::from(node.children().next().is_some());
            for annotation in node.annotations() {
                variations += usize::from(annotation == Annotation::SgfEmptyVariation);
                if variations > 1 {
                    break;
                }
                tree.annotate(annotation);
            }
        }
        tree.finish(self.setup.clone())
    }

    /// A copy of the node at `place` with all that follows it, as the only child of an empty board.
    /// For the root, that board has all of the root's children.
    pub fn subtree(&self, place: &[usize]) -> Self {
        let (node, mut bytes) = (self.node(place), Vec::new());
        push_node(&mut bytes, None);
        let mut copy = |node: Node| bytes.extend_from_slice(&self.bytes[node.0.span()]);
        if node.step().is_some() {
            copy(node)
        } else {
            node.children().for_each(copy)
        }
        let size = bytes.len();
        set_size(&mut bytes, 0, size);
        Self { setup: Setup::default(), bytes }
    }

    /// Puts a [`Self::subtree`] under the node at `place`, as child number `index` or as the last.
    pub fn insert(&mut self, place: &[usize], index: usize, subtree: &Self) {
        let children: Vec<_> = subtree.root().children().collect();
        for child in children.into_iter().enumerate() {
            let parent = self.node(place);
            let next = parent.children().nth(index.saturating_add(child.0));
            let at = next.map_or(parent.0.span().end, |next| next.0.start);
            self.replace(place, at..at, &subtree.bytes[child.1.0.span()]);
        }
    }

    /// The index of the child that `step` leads to. If it is new, it comes after the others.
    pub fn add(&mut self, place: &[usize], step: Step) -> usize {
        let node = self.node(place);
        if let Some(known) = node.children().position(|child| child.step() == Some(step)) {
            return known;
        }
        let (index, end, mut entry) = (node.children().count(), node.0.span().end, Vec::new());
        push_node(&mut entry, Some(step));
        self.replace(place, end..end, &entry);
        index
    }

    /// Removes the step to `place`, with all that follows it.
    pub fn remove(&mut self, place: &[usize]) {
        let Some((&index, parent)) = place.split_last() else { return };
        let child = self.node(parent).children().nth(index).map(|child| child.0.span());
        child.into_iter().for_each(|span| self.replace(parent, span, &[]));
    }

    /// Makes child number `from` of the node at `place` its child number `to`, if it has both.
    pub fn move_child(&mut self, place: &[usize], from: usize, to: usize) {
        let span = |index| self.node(place).children().nth(index).map(|child| child.0.span());
        let Some((moved, target)) = span(from).zip(span(to)) else { return };
        if to < from {
            self.bytes[target.start..moved.end].rotate_right(moved.len());
        } else {
            self.bytes[moved.start..target.end].rotate_left(moved.len());
        }
    }

    /// Makes the line to `place` the main line.
    pub fn promote(&mut self, place: &[usize]) {
        for depth in (0..self.path(place).count() - 1).rev().filter(|&depth| place[depth] > 0) {
            self.move_child(&place[..depth], place[depth], 0);
        }
    }

    /// Sets the label on `point`, or without one the comment. An empty text removes it.
    pub fn set_note(&mut self, place: &[usize], point: Option<Point>, text: &str) {
        let is_old =
            |entry: &Entry| entry.annotation().and_then(as_note).is_some_and(|it| it.0 == point);
        let old: Vec<_> = self.node(place).0.contents().filter(is_old).map(Entry::span).collect();
        old.into_iter().rev().for_each(|span| self.replace(place, span, &[]));
        let (node, mut entry) = (self.node(place).0, Vec::new());
        let variation =
            node.contents().find(|it| it.annotation() == Some(Annotation::SgfEmptyVariation));
        let end = variation.map_or(node.span().end, |variation| variation.start);
        push_annotation(&mut entry, note(point, text));
        self.replace(place, end..end, &entry);
    }

    /// Puts `annotations` before those that the root has.
    pub fn prepend_to_root(&mut self, annotations: &[Annotation]) {
        let mut entries = Vec::new();
        annotations.iter().for_each(|&annotation| push_annotation(&mut entries, annotation));
        self.replace(&[], HEAD..HEAD, &entries);
    }

    /// Moves every stone, label and mark, and the points in SGF properties such as arrows, by a
    /// symmetry of [`Point::mirrored`].
    pub fn mirror(&mut self, symmetry: u8) {
        for stone in self.setup.black.iter_mut().chain(self.setup.white.iter_mut()) {
            *stone = stone.mirrored(symmetry);
        }
        entry::mirror(&mut self.bytes, symmetry);
    }

    /// `span` lies in the body of the node at `place`.
    fn replace(&mut self, place: &[usize], span: Range<usize>, new: &[u8]) {
        let path: Vec<_> = self.path(place).map(|node| node.0.span()).collect();
        for node in path {
            set_size(&mut self.bytes, node.start, node.len() + new.len() - span.len());
        }
        let old_size = self.bytes.len();
        let size = old_size + new.len() - span.len();
        if size > self.bytes.capacity() {
            self.bytes.reserve_exact(size - old_size + size.min(MOST_SPARE_BYTES));
        }
        // `splice` would copy a large subtree a byte at a time.
        self.bytes.resize(size.max(old_size), 0);
        self.bytes.copy_within(span.end..old_size, span.start + new.len());
        self.bytes[span.start..][..new.len()].copy_from_slice(new);
        self.bytes.truncate(size);
    }
}
