//! What a stone makes, in the rulebook's terms. The engine's shapes would be quicker, but they
//! count threes and twos that only a forbidden move could carry on.

use rules::{Board, Color, Direction, Point};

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
