use std::{cmp::Reverse, sync::Arc};

use rules::{Color, Rule};

use super::{
    moves::move_traits,
    side::{Side, Sum},
    weights::Model,
};
use crate::{
    heap::filled,
    position::{Cell, Cells, Danger, Position},
    score::Score,
};

/// A model applied under one rule. It lies beside a position, which knows nothing of it.
pub struct Evaluator {
    sides: [Arc<Side>; 2],
    /// Each colour's features, summed over the free points. Indexed by the number of stones, so
    /// that undoing a move costs nothing.
    sums: Box<[[Sum; 2]; 256]>,
}

impl Evaluator {
    pub fn new(model: &Model, rule: Rule) -> Self {
        let sides = Color::BOTH.map(|color| model.side(rule, color));
        Self { sides, sums: filled(Default::default()) }
    }

    /// Takes up `position` as it is now, however it came about.
    pub(crate) fn follow(&mut self, position: &Position) {
        self.sums[position.stones()] = Color::BOTH.map(|color| {
            self.sides[color as usize].sum(position.free().map(|cell| position.kind(cell, color)))
        });
    }

    /// Plays `cell` in the position that is followed. [`Position::undo`] takes it back.
    pub(crate) fn play(&mut self, position: &mut Position, cell: Cell) {
        let (us, them) = (position.turn() as usize, !position.turn() as usize);
        let [mut ours, mut theirs] = [us, them].map(|side| self.sums[position.stones()][side]);
        let (our_side, their_side) = (&*self.sides[us], &*self.sides[them]);
        position.play_watched(
            cell,
            |change| our_side.apply(change, &mut ours),
            |change| their_side.apply(change, &mut theirs),
        );
        let sums = &mut self.sums[position.stones()];
        (sums[us], sums[them]) = (ours, theirs);
    }

    /// The estimate for the side to move in the position that is followed.
    #[inline]
    pub(crate) fn evaluate(&self, position: &Position) -> Score {
        let (us, sums) = (position.turn(), &self.sums[position.stones()]);
        self.sides[us as usize].evaluate(&sums[us as usize], &sums[!us as usize])
    }

    /// `moves` with their scores: best first, and equal ones in board order.
    pub fn ranked(&self, position: &Position, danger: Danger, moves: Cells) -> Vec<(Cell, i32)> {
        let scores = self.move_scores(position, danger, moves);
        let mut ranked: Vec<_> = moves.map(|cell| (cell, scores[cell.index()].into())).collect();
        ranked.sort_unstable_by_key(|&(cell, score)| (Reverse(score), cell.index()));
        ranked
    }

    /// A score for each of `moves`, by cell, in units of [`super::layout::MOVE_SCALE`].
    #[inline]
    pub fn move_scores(&self, position: &Position, danger: Danger, moves: Cells) -> [i16; 256] {
        let weights = &self.sides[position.turn() as usize].moves[danger as usize];
        let mut scores = [0; 256];
        move_traits(position, moves, |cell, index| scores[cell.index()] += weights[index]);
        scores
    }
}

#[cfg(test)]
mod tests {
    use rules::Game;

    use super::*;

    #[test]
    fn sums_kept_move_by_move_equal_fresh_ones() {
        let mut rng = fastrand::Rng::with_seed(1);
        for &rule in Rule::ALL {
            let [mut kept, mut fresh] = [(); 2].map(|()| Evaluator::new(Model::built_in(), rule));
            let mut position = Position::new(rule);
            position.set(&Game::read(rule, "setup.h8i8.j9.w.").unwrap());
            kept.follow(&position);
            for _ in 0..150 {
                let free: Vec<_> = position.free().collect();
                kept.play(&mut position, rng.choice(free).unwrap());
                if rng.u8(..4) == 0 {
                    position.undo();
                }
                fresh.follow(&position);
                let stones = position.stones();
                assert!(kept.sums[stones] == fresh.sums[stones]);
                assert!(kept.sums[stones] != <[Sum; 2]>::default());
            }
        }
    }
}
