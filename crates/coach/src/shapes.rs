//! What a stone makes, in the rulebook's terms. The engine's shapes would be quicker, but they
//! count threes and twos that only a forbidden move could carry on.

use rules::{Board, Color, Direction, Four, Game, Point, Rule};

/// Whether the side to move would make a four on `point`.
pub fn is_four(game: &Game, point: Point) -> bool {
    !game.board().fours(game.rule(), point, game.turn()).is_empty()
}

pub fn makes_open_four(board: &Board, rule: Rule, point: Point, color: Color) -> bool {
    board.fours(rule, point, color).iter().any(Four::is_open)
}

/// Whether `color` could legally make an open four.
pub fn has_open_three(board: &Board, rule: Rule, color: Color) -> bool {
    board
        .free_points()
        .any(|end| makes_open_four(board, rule, end, color) && board.allows(rule, end, color))
}

/// The stones of `color` that a five could hold together with `point`.
pub fn linked_stones(board: &Board, point: Point, color: Color) -> Vec<Point> {
    let in_room = |way, first: i32| {
        let row: Vec<_> =
            (first..first + 5).map(|it| point.step(way, it)).collect::<Option<_>>()?;
        let own: Vec<_> = row.iter().copied().filter(|&it| board[it] == Some(color)).collect();
        row.iter().all(|&it| board[it] != Some(!color)).then_some(own)
    };
    let rows = Direction::ALL.into_iter().flat_map(|way| (-4..=0).map(move |first| (way, first)));
    rows.filter_map(|(way, first)| in_room(way, first)).max_by_key(Vec::len).unwrap_or_default()
}
