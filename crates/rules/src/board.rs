use std::ops::{Index, IndexMut, RangeInclusive};

use crate::{Color, Direction, POINTS, Point, Rule};

/// Stones on points, with no notion of whose turn it is.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board([Option<Color>; POINTS]);

impl Default for Board {
    fn default() -> Self {
        Self([None; POINTS])
    }
}

impl Board {
    /// A copy with one more stone.
    #[must_use]
    pub fn with(&self, point: Point, color: Color) -> Self {
        let mut board = self.clone();
        board[point] = Some(color);
        board
    }

    pub fn stones(&self) -> impl Iterator<Item = (Point, Color)> {
        Point::all().filter_map(|point| Some((point, self[point]?)))
    }

    pub fn free_points(&self) -> impl Iterator<Item = Point> {
        Point::all().filter(|&point| self[point].is_none())
    }

    /// The steps from `point` that the unbroken row of `color` through it covers.
    /// `point` itself counts as a stone of that colour.
    pub(crate) fn span(
        &self,
        point: Point,
        color: Color,
        direction: Direction,
    ) -> RangeInclusive<i32> {
        let reach = |sign: i32| {
            let own =
                |&n: &i32| point.step(direction, sign * n).is_some_and(|p| self[p] == Some(color));
            (1..).take_while(own).count() as i32
        };
        -reach(-1)..=reach(1)
    }

    /// The unbroken row that a stone of `color` on `point` is part of.
    pub(crate) fn row(&self, point: Point, color: Color, direction: Direction) -> Vec<Point> {
        self.span(point, color, direction)
            .filter_map(|steps| point.step(direction, steps))
            .collect()
    }

    /// Whether a stone of `color` on `point` wins.
    pub fn makes_five(&self, rule: Rule, point: Point, color: Color) -> bool {
        Direction::ALL
            .iter()
            .any(|&direction| rule.wins(color, self.span(point, color, direction).count()))
    }

    /// The free points on which `color` would win at once.
    pub fn five_points(&self, rule: Rule, color: Color) -> impl Iterator<Item = Point> {
        self.free_points().filter(move |&point| self.makes_five(rule, point, color))
    }

    /// Every stone of every winning row through `point`.
    pub fn winning_stones(&self, rule: Rule, point: Point, color: Color) -> Vec<Point> {
        let rows = Direction::ALL.map(|direction| self.row(point, color, direction));
        distinct(rows.into_iter().filter(|row| rule.wins(color, row.len())).flatten())
    }
}

/// The given points once each, in board order.
pub(crate) fn distinct(points: impl Iterator<Item = Point>) -> Vec<Point> {
    let mut is_given = [false; POINTS];
    points.for_each(|point| is_given[point.index()] = true);
    Point::all().filter(|point| is_given[point.index()]).collect()
}

impl Index<Point> for Board {
    type Output = Option<Color>;

    fn index(&self, point: Point) -> &Option<Color> {
        &self.0[point.index()]
    }
}

impl IndexMut<Point> for Board {
    fn index_mut(&mut self, point: Point) -> &mut Option<Color> {
        &mut self.0[point.index()]
    }
}
