use super::{
    Tree,
    annotation::Annotation,
    entry::{Entry, push_annotation, push_node, set_size},
    node::note,
};
use crate::{Point, Setup, Step};

/// Makes a tree depth first, as files hold it, in a time that grows in line with its size.
pub struct TreeBuilder {
    bytes: Vec<u8>,
    /// From the root to the latest step: where each starts, and its number of children so far.
    open: Vec<(usize, usize)>,
}

impl Default for TreeBuilder {
    fn default() -> Self {
        Self::with_room(0)
    }
}

impl TreeBuilder {
    /// With room for so many bytes, of which a step takes five.
    pub fn with_room(room: usize) -> Self {
        let mut bytes = Vec::with_capacity(room);
        push_node(&mut bytes, None);
        Self { bytes, open: vec![(0, 0)] }
    }

    /// The number of steps from the root.
    pub fn depth(&self) -> usize {
        self.open.len() - 1
    }

    /// The place of the latest step.
    pub fn place(&self) -> Vec<usize> {
        self.open[..self.depth()].iter().map(|(_, children)| children - 1).collect()
    }

    /// The steps from the root to the latest one.
    pub fn steps(&self) -> Vec<Step> {
        self.open
            .iter()
            .filter_map(|&(start, _)| Entry { bytes: &self.bytes, start }.step())
            .collect()
    }

    pub fn step(&mut self, step: Step) {
        let depth = self.depth();
        self.open[depth].1 += 1;
        self.open.push((self.bytes.len(), 0));
        push_node(&mut self.bytes, Some(step));
    }

    /// A label on `point`, or without one a comment.
    pub fn note(&mut self, point: Option<Point>, text: &str) {
        self.annotate(note(point, text));
    }

    /// Adds to the node of the latest step.
    pub fn annotate(&mut self, annotation: Annotation) {
        push_annotation(&mut self.bytes, annotation);
    }

    /// Goes back to where the next variation branches off.
    pub fn back_to(&mut self, depth: usize) {
        self.close(depth + 1);
    }

    pub fn finish(mut self, setup: Setup) -> Tree {
        self.close(0);
        Tree { setup, bytes: self.bytes }
    }

    fn close(&mut self, left_open: usize) {
        let end = self.bytes.len();
        for (start, _) in self.open.drain(left_open.min(self.open.len())..) {
            set_size(&mut self.bytes, start, end - start);
        }
    }
}
