//! Move scores: softmax regression on the moves that search chose.

use engine::{
    model::{layout::*, move_traits},
    position::{Cell, Cells, KINDS, Position},
};
use fastrand::Rng;

use super::{optimizer::Example, values::KIND_ROWS};

pub struct Choice {
    /// Where the weights for this side and danger start.
    weights_at: usize,
    /// Each move's traits in turn, the chosen move's first.
    traits: Box<[u16]>,
    /// How many traits each move has.
    lengths: Box<[u8]>,
}

impl Choice {
    /// `None` where there was nothing to choose, or `best` is not among the usual candidates.
    pub fn new(position: &mut Position, best: Cell) -> Option<Self> {
        let (danger, moves) = position.defences();
        let moves: Cells =
            (moves & position.linked()).filter(|&cell| position.is_legal(cell)).collect();
        if !moves.has(best) || moves.count() < 2 {
            return None;
        }
        let mut by_cell = [([0; 48], 0); 256];
        move_traits(position, moves, |cell, index| {
            let (traits, length) = &mut by_cell[cell.index()];
            if let Some(slot) = traits.get_mut(*length) {
                *slot = index as u16;
                *length += 1;
            }
        });
        let order = [best].into_iter().chain(moves.filter(|&cell| cell != best));
        let lists = order.map(|cell| &by_cell[cell.index()].0[..by_cell[cell.index()].1]);
        Some(Self {
            weights_at: side_of(position.rule(), position.turn()) * Self::WEIGHTS
                + danger as usize * MOVE_WEIGHTS,
            traits: lists.clone().flatten().copied().collect(),
            lengths: lists.map(|traits| traits.len() as u8).collect(),
        })
    }

    fn moves(&self) -> impl Iterator<Item = &[u16]> {
        let mut rest = &self.traits[..];
        self.lengths.iter().filter_map(move |&length| rest.split_off(..usize::from(length)))
    }
}

/// Calls `visit` with each weight that counts towards a move with these traits.
fn each_weight(traits: &[u16], mut visit: impl FnMut(usize)) {
    for index in traits.iter().map(|&index| usize::from(index)) {
        match index.checked_sub(2 * KINDS) {
            Some(plain) => visit(2 * ROWS + plain),
            None => {
                KIND_ROWS[index % KINDS].iter().for_each(|row| visit(index / KINDS * ROWS + row))
            }
        }
    }
}

impl Example for Choice {
    const NAME: &str = "moves";
    const WEIGHTS: usize = SIDE_WEIGHTS - MOVES_AT;

    /// Before any learning, a move is as good as its two strongest shapes, for either side.
    fn initial(index: usize, _: &mut Rng) -> f32 {
        let index = index % MOVE_WEIGHTS;
        let pairs = (0..16).flat_map(|high| (0..=high).map(move |low| high + low));
        let strength = pairs.into_iter().nth(index % ROWS).filter(|_| index < 2 * ROWS);
        strength.map_or(0.0, |strength| strength as f32 / 4.0)
    }

    fn scale(_: usize) -> f32 {
        MOVE_SCALE as f32
    }

    fn learn(&self, weights: &[f32], gradient: &mut [f32]) -> f32 {
        let (weights, gradient) = (&weights[self.weights_at..], &mut gradient[self.weights_at..]);
        let mut odds = [0.0; 256];
        for (traits, odds) in self.moves().zip(&mut odds) {
            let mut score: f32 = 0.0;
            each_weight(traits, |index| score += weights[index]);
            *odds = score.exp();
        }
        let total: f32 = odds.iter().sum();
        for (number, traits) in self.moves().enumerate() {
            let error = odds[number] / total - f32::from(number == 0);
            if error.abs() > 1e-4 {
                each_weight(traits, |index| gradient[index] += error);
            }
        }
        -(odds[0] / total).ln()
    }
}
