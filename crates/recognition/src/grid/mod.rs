//! Finds the board's grid.
//!
//! `seeds` proposes places where lines repeat in two directions. `growth` extends one, line by
//! line, as far as the network sees a board. `extent` decides what board that is.

mod extent;
mod growth;
mod lattice;
mod ridges;
mod seeds;

use glam::Vec2;
use picture_reading::PictureError;

pub use self::{extent::Board, lattice::Lattice};
use crate::{point_network::PointNetwork, projection::Projection};

/// How many seeds are tried, which bounds the time for a picture without a board.
const MOST_TRIALS: usize = 40;

/// Likewise, how many of them are grown.
const MOST_GROWN: usize = 5;

/// The largest whole board in the picture, or else the largest grid.
pub fn find(network: &PointNetwork) -> Result<Board, PictureError> {
    let mut grown: Vec<Lattice> = Vec::new();
    let mut best = (Err(PictureError::NoBoard), (false, 0.0));
    for seed in seeds::find(network.pyramid).into_iter().take(MOST_TRIALS) {
        if grown.iter().any(|lattice| is_needless(&seed, lattice)) {
            continue;
        }
        let Some(lattice) = growth::grow(network, seed) else { continue };
        let board = extent::settle(network, lattice);
        let rank = (board.as_ref().is_ok_and(|it| it.lattice.is_whole()), lattice.area());
        if board.as_ref().err() != Some(&PictureError::NoBoard) && rank > best.1 {
            best = (board, rank);
        }
        grown.push(lattice);
        if grown.len() == MOST_GROWN {
            break;
        }
    }
    best.0
}

/// Whether `seed` can only lead to `found` again, or to something less.
fn is_needless(seed: &Projection, found: &Lattice) -> bool {
    let is_smaller = seed.scale_at(Vec2::ZERO) < 0.9 * found.cell();
    let is_large = found.size.min_element() >= 5;
    is_large && found.contains(seed.at(Vec2::ZERO)) || found.is_whole() && is_smaller
}

/// The board at a lattice that was placed roughly. It moves by less than a cell.
pub fn snap(network: &PointNetwork, rough: Lattice) -> Board {
    let snapped = (0..4).fold(rough, |lattice, _| lattice.refitted(network).0);
    let inverse = rough.projection.inverse();
    let stayed = |corner| inverse.at(snapped.projection.at(corner)).distance(corner) < 0.9;
    Board::new(network, if rough.corners().into_iter().all(stayed) { snapped } else { rough })
}
