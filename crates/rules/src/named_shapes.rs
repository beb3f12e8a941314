//! Shapes under the names that players learn, for outlining on the board and for explanations.

use serde::{Deserialize, Serialize};

use crate::{Board, Color, Direction, Game, Moves, Point, Rule, Setup};

/// The most shapes that are outlined at once. More would be hard to read.
const MOST_SHOWN: usize = 3;

/// From weakest to strongest. Each counts only stones that could legally be added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum ShapeKind {
    /// Stones in a line that do not yet form a named shape.
    Loose,
    /// 活二: one more stone makes an open three.
    OpenTwo,
    /// 眠三: one more stone makes a four, but none an open four.
    ClosedThree,
    /// 跳三: an open three with a gap.
    SplitThree,
    OpenThree,
    Four,
    OpenFour,
    Five,
}

/// Stones of one colour in one line, in their order along it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shape {
    pub kind: ShapeKind,
    pub color: Color,
    pub stones: Moves,
}

/// Two threats in one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Fork {
    DoubleThree,
    FourThree,
    DoubleFour,
}

impl ShapeKind {
    /// Whether it must be answered.
    pub fn is_threat(self) -> bool {
        self >= Self::SplitThree
    }

    pub fn is_open_three(self) -> bool {
        matches!(self, Self::SplitThree | Self::OpenThree)
    }
}

impl Board {
    /// The strongest shape in each line through `point`, taking it to hold a stone of `color`.
    /// The strongest comes first.
    pub fn shapes(&self, rule: Rule, point: Point, color: Color) -> Vec<Shape> {
        let board = self.with(point, color);
        let along = |&direction| board.shapes_along(rule, point, color, direction);
        let mut shapes: Vec<_> = Direction::ALL.iter().flat_map(along).collect();
        shapes.sort_by_key(|shape| std::cmp::Reverse(shape.kind));
        shapes
    }

    /// The stones of `whole` that are already on this board, named by the shape that they form
    /// here.
    pub fn part_of(&self, rule: Rule, whole: &Shape) -> Option<Shape> {
        let color = whole.color;
        let stones: Moves =
            whole.stones.iter().copied().filter(|&it| self[it] == Some(color)).collect();
        let mut known = stones.iter().flat_map(|&stone| self.shapes(rule, stone, color));
        let kind = known.find(|it| it.stones == stones).map_or(ShapeKind::Loose, |it| it.kind);
        (!stones.is_empty()).then_some(Shape { kind, color, stones })
    }

    /// Whether `color` may play the free `point`, whoever is to move.
    pub fn allows(&self, rule: Rule, point: Point, color: Color) -> bool {
        !rule.has_fouls(color) || self.forbidden(point).is_none()
    }

    /// The fork that `color` could legally make on the free `point`, unless that move makes five.
    pub fn fork(&self, rule: Rule, point: Point, color: Color) -> Option<Fork> {
        let threes = self.open_threes(rule, point, color).len();
        let fork = match (self.fours(rule, point, color).len(), threes) {
            (2.., _) => Fork::DoubleFour,
            (1, 1..) => Fork::FourThree,
            (0, 2..) => Fork::DoubleThree,
            _ => return None,
        };
        (self.allows(rule, point, color) && !self.makes_five(rule, point, color)).then_some(fork)
    }

    /// The fours and open threes of `color`, the strongest first.
    pub fn threats(&self, rule: Rule, color: Color) -> Vec<Shape> {
        let own = self.stones().filter(|&(_, owner)| owner == color);
        let shapes = own.flat_map(|(stone, _)| self.shapes(rule, stone, color));
        let mut threats: Vec<_> = shapes.filter(|shape| shape.kind.is_threat()).collect();
        threats.sort_by_key(|shape| std::cmp::Reverse(shape.kind));
        without_repeats(threats.into_iter())
    }

    /// The strongest shape in one direction. It returns two only if the line holds two fours.
    fn shapes_along(
        &self,
        rule: Rule,
        point: Point,
        color: Color,
        direction: Direction,
    ) -> Vec<Shape> {
        let shape = |kind, stones| Shape { kind, color, stones: Moves(stones) };
        let row = self.row(point, color, direction);
        if rule.wins(color, row.len()) {
            return vec![shape(ShapeKind::Five, row)];
        }
        let fours = self.fours_along(rule, point, color, direction);
        if !fours.is_empty() {
            let kind = if fours[0].is_open() { ShapeKind::OpenFour } else { ShapeKind::Four };
            return fours.into_iter().map(|four| shape(kind, four.stones)).collect();
        }
        if let Some(three) = self.open_three_along(rule, point, color, direction) {
            let is_split = three.stones[0].distance(three.stones[2]) > 2;
            let kind = if is_split { ShapeKind::SplitThree } else { ShapeKind::OpenThree };
            return vec![shape(kind, three.stones)];
        }
        let near =
            [1, -1, 2, -2, 3, -3, 4, -4].into_iter().filter_map(|it| point.step(direction, it));
        let before = |kind, raised: &dyn Fn(Self) -> Option<Vec<Point>>| {
            near.clone().filter(|&next| self[next].is_none()).find_map(|next| {
                let mut stones = raised(self.with(next, color))?;
                stones.retain(|&stone| stone != next);
                self.allows(rule, next, color).then(|| shape(kind, stones))
            })
        };
        let four = |it: Self| Some(it.fours_along(rule, point, color, direction).pop()?.stones);
        let three = |it: Self| Some(it.open_three_along(rule, point, color, direction)?.stones);
        Vec::from_iter(
            before(ShapeKind::ClosedThree, &four).or_else(|| before(ShapeKind::OpenTwo, &three)),
        )
    }
}

impl Game {
    /// The fours and open threes that the last move is part of. None once the game is over.
    pub fn threats_of_last_move(&self) -> Vec<Shape> {
        let last = self.last_move().filter(|_| self.outcome().is_none());
        let shapes =
            last.into_iter().flat_map(|it| self.board().shapes(self.rule(), it, !self.turn()));
        shapes.filter(|shape| shape.kind.is_threat()).collect()
    }

    /// The same stones with the other side to move; `None` if that game is over.
    pub fn passed(&self) -> Option<Self> {
        let passed = Self::from_setup(self.rule(), Setup::of(self.board(), !self.turn())).ok();
        passed.filter(|passed| passed.outcome().is_none())
    }

    /// The first fork that the side to move makes in `line`, with its index, if each of its earlier
    /// moves makes a four or an open three, or blocks a four.
    pub fn forced_fork(&self, line: &[Point]) -> Option<(usize, Fork)> {
        let (rule, us, mut board) = (self.rule(), self.turn(), self.board().clone());
        for (round, pair) in line.chunks(2).enumerate() {
            if let Some(fork) = board.fork(rule, pair[0], us) {
                return Some((2 * round, fork));
            }
            let threatens = board.shapes(rule, pair[0], us).iter().any(|it| it.kind.is_threat());
            (threatens || board.makes_five(rule, pair[0], !us)).then_some(())?;
            pair.iter().zip([us, !us]).for_each(|(&point, color)| board[point] = Some(color));
        }
        None
    }

    /// The shapes already on the board that the side to move builds on in `line`. These are twos
    /// and threes, or single stones if there are none.
    pub fn supporting_shapes(&self, line: &[Point]) -> Vec<Shape> {
        let (rule, us) = (self.rule(), self.turn());
        let (mut board, mut parts) = (self.board().clone(), Vec::new());
        for pair in line.chunks(2) {
            let mut made = board.shapes(rule, pair[0], us);
            // If the move makes a threat, its weaker shapes do not matter.
            if made.first().is_some_and(|strongest| strongest.kind.is_threat()) {
                made.retain(|shape| shape.kind.is_threat());
            }
            parts.extend(made.iter().filter_map(|whole| self.board().part_of(rule, whole)));
            pair.iter().zip([us, !us]).for_each(|(&point, color)| board[point] = Some(color));
        }
        if parts.iter().any(|part| part.stones.len() > 1) {
            parts.retain(|part| part.stones.len() > 1);
        }
        without_repeats(parts.into_iter()).into_iter().take(MOST_SHOWN).collect()
    }
}

/// Drops each shape that contains an earlier one, or is contained in one.
fn without_repeats(shapes: impl Iterator<Item = Shape>) -> Vec<Shape> {
    let holds = |one: &Shape, other: &Shape| other.stones.iter().all(|it| one.stones.contains(it));
    let mut kept: Vec<Shape> = Vec::new();
    for shape in shapes {
        if !kept.iter().any(|it| holds(it, &shape) || holds(&shape, it)) {
            kept.push(shape);
        }
    }
    kept
}
