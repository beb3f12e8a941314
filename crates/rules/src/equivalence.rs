//! Decides whether two fifth moves offered under 五手两打 count as the same move.

use crate::{Game, Point};

/// Whether some reflection or rotation maps every stone onto a stone of its own colour, and maps
/// `one` onto `other`. The symmetry is that of the stones, not of the board, so its axis may lie
/// anywhere.
pub fn are_equivalent(game: &Game, one: Point, other: Point) -> bool {
    (0..8).any(|symmetry| {
        let from = one.mirrored(symmetry);
        game.board().stones().all(|(stone, color)| {
            let turned = stone.mirrored(symmetry);
            let column = turned.column() - from.column() + other.column();
            let image = Point::new(column, turned.row() - from.row() + other.row());
            image.is_some_and(|image| game.board()[image] == Some(color))
        })
    })
}
