//! The moves that a level chooses among.

use crate::{
    position::{Cell, Cells, Danger, LineShape, Position, Threat},
    search::Engine,
};

/// The points that block all the opponent's open threes. If there are none, those that block some.
pub fn blocks_of_threes(position: &Position) -> Cells {
    let them = !position.turn();
    let each = position
        .making(Threat::OpenFour, them)
        .map(|end| position.blocking_cells(end, them, LineShape::Four));
    each.reduce(|so_far, next| if (so_far & next).is_empty() { so_far } else { so_far & next })
        .unwrap_or_default()
}

/// The best `count` legal moves among `moves`, with their move scores, best first.
pub fn best_moves(
    engine: &mut Engine,
    danger: Danger,
    moves: Cells,
    count: usize,
) -> Vec<(Cell, i32)> {
    engine
        .evaluator
        .ranked(&engine.position, danger, moves)
        .into_iter()
        .filter(|&(cell, _)| engine.position.is_legal(cell))
        .take(count)
        .collect()
}
