//! Rungs 5 to 8. They block every open three and see short wins by fours. Otherwise they evaluate
//! the position after each of a few likely moves.

use fastrand::Rng;

use super::candidates::{best_moves, blocks_of_threes};
use crate::{
    position::{Cell, Danger, Forced},
    score::Score,
    search::Engine,
};

const FOURS_BUDGET: u64 = 2000;
const REPLIES: usize = 3;

#[derive(Clone, Copy)]
pub struct ShallowSearch {
    /// The most fours in a win that it can see: its own win, and the opponent's after its move.
    pub own_fours: usize,
    pub their_fours: usize,
    /// Whether it also evaluates the opponent's likeliest replies, which lets it see forks coming.
    pub sees_replies: bool,
    /// How many of the best-scored moves it chooses among.
    pub candidate_count: usize,
    /// A random number up to this is added to each move's value.
    pub noise: i32,
}

impl ShallowSearch {
    pub fn choose(self, engine: &mut Engine, rng: &mut Rng) -> Option<Cell> {
        win_by_fours(engine, self.own_fours).or_else(|| {
            let candidates = likely_moves(engine, self.candidate_count).into_iter();
            candidates.max_by_key(|&cell| self.value_after(engine, cell) + rng.i32(0..=self.noise))
        })
    }

    /// The estimate once `cell` and any blocks that it forces are played.
    fn value_after(self, engine: &mut Engine, cell: Cell) -> Score {
        engine.evaluator.play(&mut engine.position, cell);
        let stones = engine.position.stones();
        let theirs = Self {
            own_fours: self.their_fours,
            // A rung that does not see the opponent's fours does not see its own later ones either.
            their_fours: self.own_fours.min(self.their_fours),
            sees_replies: false,
            ..self
        };
        let value = match engine.position.forced() {
            Forced::Five(_) => -Score::win_at(stones + 1),
            Forced::Lost => Score::win_at(stones + 2),
            Forced::Block(block) => -theirs.value_after(engine, block),
            Forced::Free if win_by_fours(engine, self.their_fours).is_some() => {
                -Score::win_at(engine.solver.end())
            }
            Forced::Free => {
                let replies =
                    if self.sees_replies { likely_moves(engine, REPLIES) } else { vec![] };
                let best = replies.into_iter().map(|reply| theirs.value_after(engine, reply)).max();
                -best.unwrap_or_else(|| engine.evaluator.evaluate(&engine.position))
            }
        };
        engine.position.undo();
        value
    }
}

/// The first move of the shortest win by fours, if that takes at most `most` fours.
fn win_by_fours(engine: &mut Engine, most: usize) -> Option<Cell> {
    let Engine { position, solver, .. } = engine;
    let line =
        (1..=most).find_map(|fours| solver.solve_within(position, fours, FOURS_BUDGET).line());
    line.map(|line| line[0].into())
}

/// The best-scored blocks if the opponent has an open three, and otherwise the best-scored moves.
fn likely_moves(engine: &mut Engine, count: usize) -> Vec<Cell> {
    let (blocks, linked) = (blocks_of_threes(&engine.position), engine.position.linked());
    let mut candidates = best_moves(engine, Danger::OpenFour, blocks, count);
    if candidates.is_empty() {
        candidates = best_moves(engine, Danger::None, linked, count);
    }
    candidates.into_iter().map(|(cell, _)| cell).collect()
}
