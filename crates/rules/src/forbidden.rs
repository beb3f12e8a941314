//! Forbidden moves (禁手): what Black may not play under renju.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Board, Color::Black, Direction, Point, Rule::Renju, board::distinct};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Foul {
    /// 三三
    DoubleThree,
    /// 四四
    DoubleFour,
    /// 长连
    Overline,
}

/// Why a point is forbidden.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Forbidden {
    pub foul: Foul,
    /// The stones already on the board that cause it.
    pub stones: Vec<Point>,
}

impl Board {
    /// Why Black may not play the free `point` under 有禁手, if so.
    pub fn forbidden(&self, point: Point) -> Option<Forbidden> {
        if self.has_too_few_stones_in_line(point) || self.makes_five(Renju, point, Black) {
            return None;
        }
        let because = |foul, rows: Vec<Vec<Point>>| {
            let stones = distinct(rows.into_iter().flatten().filter(|&stone| stone != point));
            Some(Forbidden { foul, stones })
        };

        let overlines: Vec<_> = Direction::ALL
            .into_iter()
            .filter(|&direction| self.span(point, Black, direction).count() > 5)
            .map(|direction| self.row(point, Black, direction))
            .collect();
        if !overlines.is_empty() {
            return because(Foul::Overline, overlines);
        }
        let fours = self.fours(Renju, point, Black);
        if fours.len() > 1 {
            return because(Foul::DoubleFour, fours.into_iter().map(|it| it.stones).collect());
        }
        let threes = self.open_threes(Renju, point, Black);
        if threes.len() > 1 {
            return because(Foul::DoubleThree, threes.into_iter().map(|it| it.stones).collect());
        }
        None
    }

    /// A forbidden point always has at least four black stones in line with it. Most points do not,
    /// and testing that first makes replaying a game several times quicker.
    fn has_too_few_stones_in_line(&self, point: Point) -> bool {
        let mut stones = 0;
        for direction in Direction::ALL {
            for steps in -4..5 {
                stones += u8::from(
                    point.step(direction, steps).is_some_and(|it| self[it] == Some(Black)),
                );
            }
        }
        stones < 4
    }
}

impl fmt::Display for Foul {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::DoubleThree => "double three",
            Self::DoubleFour => "double four",
            Self::Overline => "overline",
        })
    }
}
