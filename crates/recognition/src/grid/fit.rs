//! How well a lattice lies on the picture's lines.

use super::lattice::{Lattice, mean};
use crate::point_network::Estimate;

/// A lattice that misses by more cells than this on average is probably askew.
const MOST_MISS: f32 = 0.08;

#[derive(Clone, Copy)]
pub struct Fit {
    /// The share of its points that look like a board's.
    on_board: f32,
    /// The mean distance in cells from a point to where it was seen.
    miss: f32,
}

impl Fit {
    /// `estimates` are those of the lattice's points.
    pub fn of(lattice: &Lattice, estimates: &[Estimate]) -> Self {
        let points = lattice.points().into_iter().zip(estimates);
        let misses: f32 =
            points.map(|(point, it)| it.bare() * it.centre.distance(point.as_vec2())).sum();
        let miss = misses / estimates.iter().map(Estimate::bare).sum::<f32>();
        Self { on_board: mean(estimates, Estimate::on_board), miss }
    }

    pub fn is_good(&self) -> bool {
        self.on_board > 0.9 && self.miss < MOST_MISS
    }

    /// From 0 to 1.
    pub fn quality(&self) -> f32 {
        self.on_board.powi(4) * (-(self.miss / MOST_MISS).powi(2)).exp()
    }
}
