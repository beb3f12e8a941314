//! Fours and threes, as the Renju International Federation defines them.
//!
//! Each function looks at the rows through one point, taking it to hold a stone of the given
//! colour whether or not it is there yet.

use crate::{Board, Color, Direction, Point, Rule};

/// A row that one more stone makes five.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Four {
    pub stones: Vec<Point>,
    /// Where the five can be made: two points for 活四, one for 冲四.
    pub five_points: Vec<Point>,
}

impl Four {
    pub fn is_open(&self) -> bool {
        self.five_points.len() == 2
    }
}

/// 活三: a row that one more stone, legally played, makes an open four.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Three {
    pub stones: Vec<Point>,
}

impl Board {
    pub fn fours(&self, rule: Rule, point: Point, color: Color) -> Vec<Four> {
        let board = self.with(point, color);
        Direction::ALL
            .iter()
            .flat_map(|&direction| board.fours_along(rule, point, color, direction))
            .collect()
    }

    pub fn open_threes(&self, rule: Rule, point: Point, color: Color) -> Vec<Three> {
        let board = self.with(point, color);
        let directions = Direction::ALL.iter();
        directions
            .filter_map(|&direction| board.open_three_along(rule, point, color, direction))
            .collect()
    }

    /// The free points at the two ends of the unbroken row through `point`.
    fn ends(
        &self,
        point: Point,
        color: Color,
        direction: Direction,
    ) -> impl Iterator<Item = Point> {
        let span = self.span(point, color, direction);
        [span.start() - 1, span.end() + 1]
            .into_iter()
            .filter_map(move |steps| point.step(direction, steps))
            .filter(|&end| self[end].is_none())
    }

    pub(crate) fn fours_along(
        &self,
        rule: Rule,
        point: Point,
        color: Color,
        direction: Direction,
    ) -> Vec<Four> {
        let mut fours: Vec<Four> = Vec::new();
        for end in self.ends(point, color, direction) {
            if rule.wins(color, self.span(end, color, direction).count()) {
                let mut stones = self.row(end, color, direction);
                stones.retain(|&stone| stone != end);
                fours.push(Four { stones, five_points: vec![end] });
            }
        }
        // Both ends of four in a row complete the same stones: that is one open four.
        if fours.len() == 2 && self.span(point, color, direction).count() == 4 {
            let five_points = fours.iter().map(|four| four.five_points[0]).collect();
            return vec![Four { stones: self.row(point, color, direction), five_points }];
        }
        fours
    }

    pub(crate) fn open_three_along(
        &self,
        rule: Rule,
        point: Point,
        color: Color,
        direction: Direction,
    ) -> Option<Three> {
        if !self.fours_along(rule, point, color, direction).is_empty() {
            return None;
        }
        self.ends(point, color, direction).find_map(|next| {
            if self.span(next, color, direction).count() != 4 {
                return None;
            }
            let fours = self.with(next, color).fours_along(rule, point, color, direction);
            let mut stones = fours.into_iter().find(Four::is_open)?.stones;
            stones.retain(|&stone| stone != next);
            let playable = !rule.has_fouls(color)
                || (!self.makes_five(rule, next, color) && self.forbidden(next).is_none());
            playable.then_some(Three { stones })
        })
    }
}
