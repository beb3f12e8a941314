//! How much a move has to do with the stones on a board.

use rules::{Board, Direction, Point};

/// The most stones in a row of five through `point` that holds only one colour.
pub fn fullest_row(board: &Board, point: Point) -> i32 {
    let rows = Direction::ALL.into_iter().flat_map(|it| (-4..=0).map(move |from| (it, from)));
    let counts = rows.filter_map(|(direction, from)| {
        let mut stones =
            (from..from + 5).filter_map(|steps| board[point.step(direction, steps)?]);
        let color = stones.next()?;
        stones.try_fold(1, |count, it| (it == color).then_some(count + 1))
    });
    counts.max().unwrap_or(0)
}
