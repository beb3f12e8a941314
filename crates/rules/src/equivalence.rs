//! When two fifth moves are the same offer.

use crate::{Game, Point};

/// Whether a mirror or turn that maps the stones onto themselves, colour on colour, takes `one` to
/// `other`. Its axis belongs to the stones, so any shift may follow it, and edges do not matter.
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
