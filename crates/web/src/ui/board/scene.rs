//! What a board shows: stones and marks, with no rules behind them.

use std::ops::{Index, IndexMut};

use play::input::Aim;
use rules::{Color, Game, POINTS, Point};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Spot {
    pub stone: Option<Color>,
    /// A stone that is only shown: a preview, or part of a line.
    pub ghost: Option<Color>,
    /// On the stone or ghost; 0 for none.
    pub number: u8,
    pub preview: bool,
    pub forbidden: bool,
    pub last: bool,
    pub winning: bool,
    /// A stone to look at: part of a threat, or of the reason for a refusal.
    pub outlined: bool,
    /// A point to play.
    pub suggested: bool,
    /// Where a mistake was played.
    pub faulted: bool,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Scene(Vec<Spot>);

impl Scene {
    pub fn empty() -> Self {
        Self(vec![Spot::default(); POINTS])
    }

    /// The stones of `game`, numbered from 1 after its first `unnumbered` moves.
    pub fn of(game: &Game, unnumbered: usize) -> Self {
        let mut scene = Self::empty();
        game.board().stones().for_each(|(point, color)| scene[point].stone = Some(color));
        for (index, &point) in game.moves().iter().enumerate() {
            scene[point].number = (index + 1).saturating_sub(unnumbered) as u8;
            scene[point].last = index + 1 == game.moves().len();
        }
        game.winning_stones().into_iter().for_each(|point| scene[point].winning = true);
        if game.rule().has_fouls(game.turn()) {
            game.forbidden_points().for_each(|point| scene[point].forbidden = true);
        }
        scene
    }

    /// The preview of a stone of `color`, or the stones that make a point forbidden.
    pub fn aim(&mut self, aim: &Aim, color: Color) {
        match aim {
            Aim::Nowhere => {}
            Aim::Preview(point) => (self[*point].ghost, self[*point].preview) = (Some(color), true),
            Aim::Refused(_, why) => self.outline(&why.stones),
        }
    }

    pub fn outline(&mut self, stones: &[Point]) {
        stones.iter().for_each(|&point| self[point].outlined = true);
    }

    /// Numbered ghosts of alternating colours.
    pub fn line(&mut self, points: &[Point], first: Color) {
        for (index, &point) in points.iter().enumerate() {
            self[point].ghost = Some(if index % 2 == 0 { first } else { !first });
            self[point].number = index as u8 + 1;
        }
    }
}

impl Index<Point> for Scene {
    type Output = Spot;

    fn index(&self, point: Point) -> &Spot {
        &self.0[point.index()]
    }
}

impl IndexMut<Point> for Scene {
    fn index_mut(&mut self, point: Point) -> &mut Spot {
        &mut self.0[point.index()]
    }
}
