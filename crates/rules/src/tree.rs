use std::{collections::BTreeMap, iter::successors};

use crate::{BadGame, Game, IllegalGame, Point, Rule, Setup};

/// A set-up and its variations, with comments, labels and passes. Not checked against any rule.
///
/// Nodes lie in one list and nothing recurses, since an opening book has millions of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    setup: Setup,
    nodes: Vec<Node>,
    // Few nodes have either, so they are kept apart.
    comments: BTreeMap<NodeId, String>,
    labels: BTreeMap<NodeId, Vec<(Point, String)>>,
}

/// A position in the tree that gave it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Stone(Point),
    Pass,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Node {
    /// The parent, and the step that leads here from it.
    origin: Option<(NodeId, Step)>,
    first_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
    depth: u32,
}

impl Tree {
    /// The set-up, before any step.
    pub const ROOT: NodeId = NodeId(0);

    pub fn new(setup: Setup) -> Self {
        let nodes = vec![Node::default()];
        Self { setup, nodes, comments: BTreeMap::new(), labels: BTreeMap::new() }
    }

    /// A tree of one line.
    pub fn of(setup: Setup, moves: &[Point]) -> Self {
        let mut tree = Self::new(setup);
        moves.iter().fold(Self::ROOT, |node, &point| tree.add(node, Step::Stone(point)));
        tree
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The child that `step` leads to. If it is new, it comes after the others.
    pub fn add(&mut self, parent: NodeId, step: Step) -> NodeId {
        if let Some(known) = self.children(parent).find(|&child| self.step(child) == Some(step)) {
            return known;
        }
        let new = NodeId(self.nodes.len().try_into().expect("a tree has under 2^32 nodes"));
        match self.children(parent).last() {
            Some(sibling) => self.nodes[sibling.0 as usize].next_sibling = Some(new),
            None => self.nodes[parent.0 as usize].first_child = Some(new),
        }
        let depth = self.node(parent).depth + 1;
        self.nodes.push(Node { origin: Some((parent, step)), depth, ..Node::default() });
        new
    }

    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.node(node).origin.map(|(parent, _)| parent)
    }

    /// The main line's first.
    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.node(node).first_child, |&child| self.node(child).next_sibling)
    }

    /// The step that leads to `node`; the root has none.
    pub fn step(&self, node: NodeId) -> Option<Step> {
        self.node(node).origin.map(|(_, step)| step)
    }

    /// The number of steps from the root.
    pub fn depth(&self, node: NodeId) -> usize {
        self.node(node).depth as usize
    }

    /// The root, its first child, and so on.
    pub fn main_line(&self) -> impl Iterator<Item = NodeId> {
        successors(Some(Self::ROOT), |&node| self.node(node).first_child)
    }

    /// The steps from the root to `node`.
    pub fn line(&self, node: NodeId) -> Vec<Step> {
        let upwards = successors(Some(node), |&node| self.parent(node));
        let mut steps: Vec<_> = upwards.filter_map(|node| self.step(node)).collect();
        steps.reverse();
        steps
    }

    /// The game at `node`. A game has no passes, so one folds the stones so far into the set-up.
    /// An illegal move is numbered by its depth.
    pub fn game(&self, rule: Rule, node: NodeId) -> Result<Game, BadGame> {
        let mut game = Game::from_setup(rule, self.setup.clone())?;
        for (step, number) in self.line(node).into_iter().zip(1..) {
            match step {
                Step::Stone(point) => {
                    game.play(point).map_err(|why| IllegalGame { number, point, why })?;
                }
                Step::Pass => game = Game::from_setup(rule, Setup::of(game.board(), !game.turn()))?,
            }
        }
        Ok(game)
    }

    /// Empty if there is none.
    pub fn comment(&self, node: NodeId) -> &str {
        self.comments.get(&node).map_or("", String::as_str)
    }

    /// An empty text removes the comment.
    pub fn set_comment(&mut self, node: NodeId, text: impl Into<String>) {
        match text.into() {
            text if text.is_empty() => self.comments.remove(&node),
            text => self.comments.insert(node, text),
        };
    }

    /// The texts that are written on points, the latest last.
    pub fn labels(&self, node: NodeId) -> &[(Point, String)] {
        self.labels.get(&node).map_or(&[], Vec::as_slice)
    }

    /// An empty text removes the label.
    pub fn set_label(&mut self, node: NodeId, point: Point, text: impl Into<String>) {
        let mut labels = self.labels.remove(&node).unwrap_or_default();
        labels.retain(|(labelled, _)| *labelled != point);
        labels.extend(Some((point, text.into())).filter(|(_, text)| !text.is_empty()));
        if !labels.is_empty() {
            self.labels.insert(node, labels);
        }
    }

    fn node(&self, node: NodeId) -> &Node {
        &self.nodes[node.0 as usize]
    }
}
