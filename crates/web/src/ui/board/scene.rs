//! What a board shows: stones and marks, with no rules behind them.

use std::ops::{Index, IndexMut};

use rules::{Color, Game, POINTS, Point, Shape, ShapeKind};
use yew::Html;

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
    /// Its place among the winning stones, from 1; 0 for any other.
    pub winning: u8,
    /// A stone to look at: part of a threat, or of the reason for a refusal.
    pub outlined: bool,
    /// The strongest of the shown shapes that the stone is part of.
    pub shape: Option<ShapeKind>,
    /// A point to play.
    pub suggested: bool,
    /// Where a mistake was played.
    pub is_mistake: bool,
    /// Its rank among the moves that analysis suggests, from 1; 0 for none.
    pub candidate: u8,
    /// A variation goes on here.
    pub branches: bool,
}

#[derive(Clone, PartialEq)]
pub struct Scene {
    spots: Vec<Spot>,
    /// Each with whether it is the opponent's.
    pub(super) shapes: Vec<(Shape, bool)>,
    /// Drawn beforehand, so that the code for them is not in the first download.
    pub(super) marks: Html,
}

impl Scene {
    pub fn empty() -> Self {
        Self { spots: vec![Spot::default(); POINTS], shapes: Vec::new(), marks: Html::default() }
    }

    /// The stones of `game`, numbered from 1 after its first `unnumbered` moves.
    pub fn of(game: &Game, unnumbered: usize) -> Self {
        let mut scene = Self::empty();
        game.board().stones().for_each(|(point, color)| scene[point].stone = Some(color));
        for (index, &point) in game.moves().iter().enumerate() {
            scene[point].number = (index + 1).saturating_sub(unnumbered) as u8;
            scene[point].last = index + 1 == game.moves().len();
        }
        let winning = game.winning_stones();
        let in_order = Point::all().filter(|it| winning.contains(it));
        in_order.zip(1..).for_each(|(point, place)| scene[point].winning = place);
        if game.rule().has_fouls(game.turn()) {
            game.forbidden_points().for_each(|point| scene[point].forbidden = true);
        }
        scene
    }

    pub fn outline(&mut self, stones: &[Point]) {
        stones.iter().for_each(|&point| self[point].outlined = true);
    }

    /// Outlines and names `shapes`, as the player of `us` sees them.
    pub fn show(&mut self, shapes: &[Shape], us: Color) {
        for shape in shapes {
            for &stone in shape.stones.iter() {
                self[stone].shape = self[stone].shape.max(Some(shape.kind));
            }
            self.shapes.push((shape.clone(), shape.color != us));
        }
    }
}

impl Index<Point> for Scene {
    type Output = Spot;

    fn index(&self, point: Point) -> &Spot {
        &self.spots[point.index()]
    }
}

impl IndexMut<Point> for Scene {
    fn index_mut(&mut self, point: Point) -> &mut Spot {
        &mut self.spots[point.index()]
    }
}
