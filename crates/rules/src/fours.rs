//! Questions about fours and open threes that need no search.

use crate::{Board, Color, Four, Game, Moves, Point, Rule};

impl Board {
    pub fn makes_open_four(&self, rule: Rule, point: Point, color: Color) -> bool {
        self.fours(rule, point, color).iter().any(Four::is_open)
    }

    /// Whether `color` could legally make an open four.
    pub fn has_open_three(&self, rule: Rule, color: Color) -> bool {
        self.free_points()
            .any(|end| self.makes_open_four(rule, end, color) && self.allows(rule, end, color))
    }
}

impl Game {
    /// Whether the side to move would make a four on `point`.
    pub fn makes_four(&self, point: Point) -> bool {
        !self.board().fours(self.rule(), point, self.turn()).is_empty()
    }

    /// A point on which `color` would make five.
    pub fn five_point(&self, color: Color) -> Option<Point> {
        self.board().five_points(self.rule(), color).next()
    }

    /// The point where the side to move must stop a five, if it may play there.
    pub fn forced_block(&self) -> Option<Point> {
        self.board().five_points(self.rule(), !self.turn()).find(|&point| self.check(point).is_ok())
    }

    /// Extends a VCF up to its five, so that a beginner sees it win.
    pub fn vcf_to_five(&self, mut line: Moves) -> Moves {
        if let Ok(end) = self.followed_by(&line)
            && end.outcome().is_none()
        {
            let fives: Vec<_> = end.board().five_points(self.rule(), self.turn()).collect();
            // Black may be forbidden to block, and then plays the nearest point that it may.
            let reply = end
                .legal_points()
                .min_by_key(|point| fives.iter().map(|five| five.distance(*point)).min());
            line.extend(reply);
            line.extend(fives.into_iter().find(|&five| Some(five) != reply));
        }
        line
    }
}
