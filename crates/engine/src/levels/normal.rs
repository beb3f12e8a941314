//! 普通: it sees two fours of its own ahead, answers every three, and otherwise weighs a few
//! moves by the position that each leaves.

use fastrand::Rng;

use super::candidates::{best_few, blocks_of_threes};
use crate::{
    position::{Cell, Danger, Forced},
    score::Score,
    search::Engine,
};

const FOURS_AHEAD: usize = 2;
const FOURS_BUDGET: u64 = 2000;
const FEW: usize = 5;
/// The most that chance adds to a move's value.
const WHIM: i32 = 140;

pub fn choose(engine: &mut Engine, rng: &mut Rng) -> Option<Cell> {
    let position = &mut engine.position;
    let wins = (1..=FOURS_AHEAD)
        .find_map(|fours| engine.solver.solve_within(position, fours, FOURS_BUDGET).line());
    if let Some(line) = wins {
        return Some(line[0].into());
    }
    let (blocks, linked) = (blocks_of_threes(position), position.linked());
    let mut few = best_few(engine, Danger::OpenFour, blocks, FEW);
    if few.is_empty() {
        few = best_few(engine, Danger::None, linked, FEW);
    }
    few.into_iter()
        .map(|(cell, _)| cell)
        .max_by_key(|&cell| value_after(engine, cell) + rng.i32(0..=WHIM))
}

/// The estimate once `cell` and any blocks that it forces are played.
fn value_after(engine: &mut Engine, cell: Cell) -> Score {
    let Engine { position, evaluator, .. } = engine;
    evaluator.play(position, cell);
    let value = match position.forced() {
        Forced::Five(_) => -Score::win_at(position.stones() + 1),
        Forced::Lost => Score::win_at(position.stones() + 2),
        Forced::Block(block) => -value_after(engine, block),
        Forced::Free => -evaluator.evaluate(position),
    };
    engine.position.undo();
    value
}
