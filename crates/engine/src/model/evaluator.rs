use std::{cmp::Reverse, sync::Arc};

use rules::{Color, Rule};

use super::{
    line_density::{LineDensity, Marks},
    move_attributes::{crossing_attributes, move_attributes},
    side_weights::{FirstLayerOutput, MoveFeatures, PointFeatures, SideWeights},
    weights::Model,
};
use crate::{
    heap::boxed_array,
    position::{Cell, Cells, Danger, Position},
    score::Score,
};

/// Runs the network on a position, and updates its inputs incrementally as moves are made. It is
/// separate from [`Position`] so that the VCF solver, which needs no evaluation, does not pay for
/// it.
pub struct Evaluator {
    sides: [Arc<SideWeights>; 2],
    /// Each colour's features, summed over the free points. Indexed by the number of stones, so
    /// that undoing a move costs nothing.
    sums: Box<[[PointFeatures; 2]; 256]>,
    /// Indexed by the number of stones. Evaluating a position and scoring its moves share this
    /// work.
    cache: Box<[CachedPosition; 256]>,
    marks: Box<Marks>,
    /// Scratch space for `score_moves`, by cell.
    move_features: Box<[MoveFeatures; 256]>,
}

#[derive(Clone, Copy)]
struct CachedPosition {
    /// The key of the position that this entry was computed for.
    key: u64,
    density: LineDensity,
    summary: FirstLayerOutput,
}

impl Evaluator {
    pub fn new(model: &Model, rule: Rule) -> Self {
        let sides = Color::BOTH.map(|color| model.side(rule, color));
        Self {
            sides,
            sums: boxed_array([PointFeatures::ZERO; 2]),
            cache: boxed_array(CachedPosition {
                key: 0,
                density: LineDensity::NONE,
                summary: FirstLayerOutput::ZERO,
            }),
            marks: Box::default(),
            move_features: boxed_array(MoveFeatures::ZERO),
        }
    }

    /// Recomputes the sums from `position`. Needed after any change that did not go through
    /// [`Self::play`].
    pub(crate) fn refresh(&mut self, position: &Position) {
        self.sums[position.stones()] = Color::BOTH.map(|color| {
            self.sides[color as usize].sum(position.free().map(|cell| position.kind(cell, color)))
        });
    }

    /// Plays `cell` and updates the sums. [`Position::undo`] takes the move back.
    pub(crate) fn play(&mut self, position: &mut Position, cell: Cell) {
        let (us, them) = (position.turn() as usize, !position.turn() as usize);
        let running = |side: usize| self.sides[side].running(self.sums[position.stones()][side]);
        let running = [running(us), running(them)];
        let [ours, theirs] = position.play_summing(cell, running);
        let sums = &mut self.sums[position.stones()];
        (sums[us], sums[them]) = (ours.sum, theirs.sum);
    }

    /// The estimate for the side to move. The sums must be up to date.
    #[inline]
    pub(crate) fn evaluate(&mut self, position: &Position) -> Score {
        self.update_cache(position);
        self.sides[position.turn() as usize].evaluate(&self.cache[position.stones()].summary)
    }

    fn update_cache(&mut self, position: &Position) {
        let (us, cached) = (position.turn(), &mut self.cache[position.stones()]);
        if cached.key != position.key() {
            let sums = [us, !us].map(|color| &self.sums[position.stones()][color as usize]);
            cached.key = position.key();
            cached.density.count(position, &mut self.marks);
            cached.summary = self.sides[us as usize].summary(position, sums, &cached.density);
        }
    }

    /// Returns `moves` with their scores, best first, and equal ones in board order. It refreshes
    /// the sums first.
    pub fn ranked(
        &mut self,
        position: &Position,
        danger: Danger,
        moves: Cells,
    ) -> Vec<(Cell, i32)> {
        self.refresh(position);
        let mut ranked = Vec::new();
        self.score_moves(position, danger, moves, |cell, score| ranked.push((cell, score)));
        ranked.sort_by_key(|&(_, score)| Reverse(score));
        ranked
    }

    /// Passes each of `moves` to `take` with its score: the log-odds that the search would choose
    /// it, in units of [`super::layout::MOVE_SCALE`]. The sums must be up to date.
    #[inline]
    pub(crate) fn score_moves(
        &mut self,
        position: &Position,
        danger: Danger,
        moves: Cells,
        mut take: impl FnMut(Cell, i32),
    ) {
        self.update_cache(position);
        let CachedPosition { summary, density, .. } = &self.cache[position.stones()];
        let (side, features) = (&*self.sides[position.turn() as usize], &mut *self.move_features);
        set_features(features, side, position, density, moves);
        add_crossings(features, side, position);
        let score = side.scorer(summary, danger);
        moves.for_each(|cell| take(cell, score(&features[cell.index()])));
    }
}

// Browsers run short of registers if these two steps are inlined.

#[inline(never)]
fn set_features(
    features: &mut [MoveFeatures; 256],
    side: &SideWeights,
    position: &Position,
    density: &LineDensity,
    moves: Cells,
) {
    let (attributes, table) = (move_attributes(position, density), &*side.attributes);
    moves.for_each(|cell| {
        let rows = attributes(cell).into_iter();
        features[cell.index()] =
            rows.fold(MoveFeatures::ZERO, |sum, index| sum.plus(&table[index]));
    });
}

#[inline(never)]
fn add_crossings(features: &mut [MoveFeatures; 256], side: &SideWeights, position: &Position) {
    let table = &*side.attributes;
    crossing_attributes(position, |cell, index| {
        features[cell.index()] = features[cell.index()].plus(&table[index]);
    });
}

#[cfg(test)]
mod tests {
    use rules::Game;

    use super::*;
    use crate::model::Network;

    #[test]
    fn sums_kept_move_by_move_equal_fresh_ones() {
        let mut rng = fastrand::Rng::with_seed(1);
        for &rule in Rule::ALL {
            let [mut kept, mut fresh] =
                [(); 2].map(|()| Evaluator::new(Model::built_in(Network::Large), rule));
            let mut position = Position::new(rule);
            position.set(&Game::read(rule, "setup.h8i8.j9.w.").unwrap());
            kept.refresh(&position);
            for _ in 0..150 {
                let free: Vec<_> = position.free().collect();
                kept.play(&mut position, rng.choice(free).unwrap());
                if rng.u8(..4) == 0 {
                    position.undo();
                }
                fresh.refresh(&position);
                let stones = position.stones();
                assert!(kept.sums[stones] == fresh.sums[stones]);
                assert!(kept.sums[stones] != [PointFeatures::ZERO; 2]);
            }
        }
    }
}
