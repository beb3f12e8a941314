//! Finds the board's grid.
//!
//! `seeds` proposes places where lines repeat in two directions. `growth` extends one, line by
//! line, as far as the network sees a board. `extent` decides what board that is.

mod extent;
mod fit;
mod growth;
mod lattice;
mod ridges;
mod seeds;

use glam::Vec2;
use picture_reading::PictureError;

pub use self::{extent::Board, fit::Fit, lattice::Lattice};
use crate::{point_network::PointNetwork, projection::Projection};

/// How many seeds are tried, how many of those also as harmonics, and how many are grown. They
/// bound the time for a picture without a board.
const MOST_TRIALS: usize = 32;
const MOST_HARMONICS: usize = 8;
const MOST_GROWN: usize = 7;

/// A whole board is preferred to another grid up to so many times as large.
const WHOLE_WEIGHT: f32 = 4.0;

/// The largest and clearest board in the picture.
pub fn find(network: &PointNetwork) -> Result<Board, PictureError> {
    let mut seeds = seeds::find(network.pyramid);
    seeds.truncate(MOST_TRIALS);
    let coarser: Vec<_> = seeds.iter().take(MOST_HARMONICS).flat_map(seeds::coarser).collect();
    let mut grown: Vec<(Lattice, Fit)> = Vec::new();
    let mut best = (Err(PictureError::NoBoard), 0.0);
    for seed in seeds.into_iter().chain(coarser) {
        if grown.iter().any(|(lattice, fit)| is_needless(&seed, lattice, fit)) {
            continue;
        }
        let Some((lattice, fit)) = growth::grow(network, seed) else { continue };
        let board = extent::settle(network, lattice);
        let is_whole = board.as_ref().is_ok_and(|it| it.lattice.is_whole());
        let rank = lattice.area() * fit.quality() * if is_whole { WHOLE_WEIGHT } else { 1.0 };
        if board.as_ref().err() != Some(&PictureError::NoBoard) && rank > best.1 {
            best = (board, rank);
        }
        grown.push((lattice, fit));
        if grown.len() == MOST_GROWN {
            break;
        }
    }
    best.0
}

/// Whether `seed` can only lead to `found` again, or to something less.
fn is_needless(seed: &Projection, found: &Lattice, fit: &Fit) -> bool {
    let is_smaller = seed.scale_at(Vec2::ZERO) < 0.9 * found.cell();
    let is_inside = found.size.min_element() >= 5 && found.contains(seed.at(Vec2::ZERO));
    fit.is_good() && (is_inside || found.is_whole() && is_smaller)
}

/// The board at a lattice that was placed roughly. It moves by less than a cell.
pub fn snap(network: &PointNetwork, rough: Lattice) -> Board {
    let snapped = (0..5).fold(rough, |lattice, _| lattice.refitted(network).0);
    let inverse = rough.projection.inverse();
    let stayed = |corner| inverse.at(snapped.projection.at(corner)).distance(corner) < 0.9;
    Board::new(network, if rough.corners().into_iter().all(stayed) { snapped } else { rough })
}
