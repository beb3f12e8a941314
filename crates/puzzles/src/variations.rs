//! The answers that an author gives a puzzle: a tree of moves, each of the solver's right or wrong.

use rules::{Game, Moves, Node, Point};
use serde::{Deserialize, Serialize};

/// A comment that starts so gives its variation's verdict, as in books of problems.
const RIGHT: [&str; 6] = ["正解", "正确", "对了", "right", "correct", "✓"];
const WRONG: [&str; 7] = ["错", "失败", "不对", "wrong", "incorrect", "✗", "×"];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct VariationMove {
    /// How many moves come before it. The solver's have an even number.
    pub depth: u8,
    pub point: Point,
    /// Always false for the opponent's.
    #[serde(rename = "wrong")]
    pub is_wrong: bool,
    pub comment: String,
}

/// Depth first, each main line before its siblings. A move is named by its index.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Variations(pub Vec<VariationMove>);

impl Variations {
    pub const MOST_MOVES: usize = 2000;

    /// The legal moves that follow `node`, whose position is `game`. `None` if there are too many.
    ///
    /// Of the solver's moves in one position, those that are marked as right are right. If none
    /// is, the first is that is not marked as wrong.
    pub fn after(node: Node, game: &Game) -> Option<Self> {
        let mut variations = Self::default();
        (node.count().moves <= Self::MOST_MOVES).then(|| variations.add_after(node, game, 0))?;
        Some(variations)
    }

    fn add_after(&mut self, node: Node, game: &Game, depth: u8) {
        let played = |child| {
            let point = Node::step(child)?.point()?;
            Some((child, point, game.followed_by(&[point]).ok()?))
        };
        let children: Vec<_> = node.children().filter_map(played).collect();
        let mut verdicts: Vec<_> = children.iter().map(|it| stated_verdict(it.0)).collect();
        if !verdicts.contains(&Some(true)) {
            verdicts.iter_mut().filter(|it| it.is_none()).take(1).for_each(|it| *it = Some(true));
        }
        for ((child, point, after), verdict) in children.into_iter().zip(verdicts) {
            let is_wrong = depth.is_multiple_of(2) && verdict != Some(true);
            self.0.push(VariationMove { depth, point, is_wrong, comment: child.comment() });
            self.add_after(child, &after, depth + 1);
        }
    }

    /// Whether this is a tree of legal moves from `game`.
    pub fn fits(&self, game: &Game) -> bool {
        let (mut game, given) = (game.clone(), game.moves().len());
        self.0.len() <= Self::MOST_MOVES
            && self.0.iter().all(|it| {
                let count = given + usize::from(it.depth);
                (count..game.moves().len()).for_each(|_| _ = game.undo());
                game.moves().len() == count && game.play(it.point).is_ok()
            })
    }

    /// The moves that follow `parent`, or without one the first moves.
    pub fn children(&self, parent: Option<usize>) -> impl Iterator<Item = usize> {
        let (start, depth) = parent.map_or((0, 0), |it| (it + 1, self.0[it].depth + 1));
        let below = (start..self.0.len()).take_while(move |&it| self.0[it].depth >= depth);
        below.filter(move |&it| self.0[it].depth == depth)
    }

    /// The moves of `line`, as far as the tree has them.
    pub fn path(&self, line: &[Point]) -> Vec<usize> {
        let mut path = Vec::new();
        for &point in line {
            let next = self.children(path.last().copied()).find(|&it| self.0[it].point == point);
            let Some(next) = next else { break };
            path.push(next);
        }
        path
    }

    /// The moves that lead to the one with this index, and that one.
    pub fn line_to(&self, index: usize) -> Moves {
        let mut line = Moves::default();
        for earlier in &self.0[..=index] {
            line.truncate(earlier.depth.into());
            line.push(earlier.point);
        }
        line
    }

    /// The first line after `parent` that has no wrong move.
    pub fn main_line(&self, parent: Option<usize>) -> Moves {
        self.line_after(parent, false)
    }

    /// What the author shows after a wrong move.
    pub fn refutation(&self, wrong: usize) -> Moves {
        self.line_after(Some(wrong), true)
    }

    fn line_after(&self, parent: Option<usize>, may_be_wrong: bool) -> Moves {
        let next = |parent| self.children(parent).find(|&it| may_be_wrong || !self.0[it].is_wrong);
        std::iter::successors(next(parent), |&it| next(Some(it)))
            .map(|it| self.0[it].point)
            .collect()
    }

    /// The solver's moves that have a verdict worth asking about: those with a sibling, and the
    /// wrong ones. Moves after a wrong one are never judged.
    pub fn choices(&self) -> Vec<usize> {
        let (mut choices, mut open) = (Vec::new(), vec![None]);
        while let Some(parent) = open.pop() {
            let children: Vec<_> = self.children(parent).collect();
            for &child in &children {
                let VariationMove { depth, is_wrong, .. } = self.0[child];
                let is_choice = depth.is_multiple_of(2) && (is_wrong || children.len() > 1);
                choices.extend(is_choice.then_some(child));
                open.extend((!is_wrong).then_some(Some(child)));
            }
        }
        choices.sort_unstable();
        choices
    }
}

/// By SGF's signs for a good and a bad move, or by a comment there or at the end of a line from it.
fn stated_verdict(node: Node) -> Option<bool> {
    let has = |name| node.properties().any(|it| it.0 == name);
    let says = |node: Node, words: &[&str]| {
        let comment = node.comment().trim_start().to_lowercase();
        words.iter().any(|word| comment.starts_with(word))
    };
    if has("TE") || has("BM") {
        return Some(has("TE"));
    } else if says(node, &RIGHT) || says(node, &WRONG) {
        return Some(says(node, &RIGHT));
    }
    let (mut open, mut are_all_wrong) = (vec![node], true);
    while let Some(node) = open.pop() {
        open.extend(node.children());
        if node.children().next().is_none() {
            if says(node, &RIGHT) {
                return Some(true);
            }
            are_all_wrong &= says(node, &WRONG);
        }
    }
    are_all_wrong.then_some(false)
}
