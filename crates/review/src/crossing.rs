//! The pictures behind a long attack: where the attacker's lines cross, and what a block gave it.

use rules::{Board, Color, Game, Point, Rule, Shape, ShapeKind};

/// How many of an attack's first moves may be its key point.
const EARLY_MOVES: usize = 3;

/// The lines of `color` through the free `point` that hold two stones or more, and have room for five.
pub fn lines_through(board: &Board, rule: Rule, point: Point, color: Color) -> Vec<Shape> {
    let made = board.shapes(rule, point, color);
    let parts = made.iter().filter_map(|whole| board.part_of(rule, whole));
    parts.filter(|part| part.stones.len() > 1 && board.allows(rule, point, color)).collect()
}

/// The early moves of the side to move in `attack` on which two of its lines already cross.
pub fn key_points(game: &Game, attack: &[Point]) -> Vec<Point> {
    let crosses =
        |&point: &Point| lines_through(game.board(), game.rule(), point, game.turn()).len() > 1;
    attack.iter().copied().step_by(2).take(EARLY_MOVES).filter(crosses).collect()
}

/// Whether `defence` takes `key_point`, or leaves the opponent fewer than two lines through it.
pub fn spoils(game: &Game, defence: Point, key_point: Point) -> bool {
    let board = game.board().with(defence, game.turn());
    defence == key_point || lines_through(&board, game.rule(), key_point, !game.turn()).len() < 2
}

/// The threes and fours that the first move of `win` makes, if it threatens by itself or the rest of
/// the win builds on it.
pub fn gained_by_block(game: &Game, win: &[Point]) -> Vec<Shape> {
    let Some((start, rest)) = win.split_at_checked(2) else { return Vec::new() };
    let used = game.followed_by(start).map(|it| it.supporting_shapes(rest)).unwrap_or_default();
    let is_used = |shape: &Shape| {
        shape.kind.is_threat()
            || used.iter().any(|it| shape.stones.iter().all(|stone| it.stones.contains(stone)))
    };
    let mut made = game.board().shapes(game.rule(), win[0], game.turn());
    made.retain(|shape| shape.kind >= ShapeKind::ClosedThree && is_used(shape));
    made
}
