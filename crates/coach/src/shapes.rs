//! What a stone makes, in the rulebook's terms. The engine's shapes would be quicker, but they
//! count threes and twos that only a forbidden move could carry on.

use rules::{Board, Color, Direction, Four, Point, Rule};

/// From weakest to strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Made {
    Nothing,
    OpenTwo,
    OpenThree,
    DoubleThree,
    Four,
}

/// The most that `color` would make on the free `point`, short of five; nothing if it is forbidden.
pub fn made(board: &Board, rule: Rule, point: Point, color: Color) -> Made {
    match board.open_threes(rule, point, color).len() {
        _ if !may_play(board, rule, point, color) => Made::Nothing,
        _ if !board.fours(rule, point, color).is_empty() => Made::Four,
        2.. => Made::DoubleThree,
        1 => Made::OpenThree,
        _ if makes_open_two(board, rule, point, color) => Made::OpenTwo,
        _ => Made::Nothing,
    }
}

pub fn makes_open_four(board: &Board, rule: Rule, point: Point, color: Color) -> bool {
    board.fours(rule, point, color).iter().any(Four::is_open)
}

/// Whether `color` could legally make an open four.
pub fn has_open_three(board: &Board, rule: Rule, color: Color) -> bool {
    board
        .free_points()
        .any(|end| makes_open_four(board, rule, end, color) && may_play(board, rule, end, color))
}

/// Whether a five could hold `point` and a stone that `color` already has.
pub fn is_linked(board: &Board, point: Point, color: Color) -> bool {
    let has_room = |way, first: i32| {
        let row: Option<Vec<_>> =
            (first..first + 5).map(|steps| Some(board[point.step(way, steps)?])).collect();
        row.is_some_and(|row| row.contains(&Some(color)) && !row.contains(&Some(!color)))
    };
    Direction::ALL.into_iter().any(|way| (-4..=0).any(|first| has_room(way, first)))
}

fn makes_open_two(board: &Board, rule: Rule, point: Point, color: Color) -> bool {
    let board = board.with(point, color);
    board.free_points().filter(|next| next.distance(point) <= 3).any(|next| {
        board.open_threes(rule, next, color).iter().any(|three| three.stones.contains(&point))
            && may_play(&board, rule, next, color)
    })
}

fn may_play(board: &Board, rule: Rule, point: Point, color: Color) -> bool {
    !rule.has_fouls(color) || board.forbidden(point).is_none()
}
