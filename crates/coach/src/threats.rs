//! The shapes that a move makes, according to `rules`. The engine's shapes would be quicker, but
//! they include threes and twos that only a forbidden move could extend.

use rules::{Board, Color, Game, Point, Rule, Shape, ShapeKind};

/// The fours and open threes that the side to move makes on `point`, or its five.
pub fn threats_made(game: &Game, point: Point) -> Vec<Shape> {
    made(game.board(), game.rule(), point, game.turn(), ShapeKind::SplitThree)
}

/// The shapes of kind `least` or stronger that `color` could legally make on `point`.
pub fn made(board: &Board, rule: Rule, point: Point, color: Color, least: ShapeKind) -> Vec<Shape> {
    let mut shapes = board.shapes(rule, point, color);
    shapes.retain(|shape| shape.kind >= least && board.allows(rule, point, color));
    shapes
}
