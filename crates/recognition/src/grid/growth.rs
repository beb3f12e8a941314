//! Extends a seed to the whole grid, correcting its perspective on the way.

use glam::{IVec2, Vec2};

use super::{
    fit::Fit,
    lattice::{Lattice, mean},
};
use crate::{
    point_network::{Estimate, Kind, PointNetwork, SIDES},
    projection::Projection,
};

/// No board has more lines, so squared paper is not followed any further.
pub const MOST_LINES: i32 = 27;

/// The lattice on which the stones stand: that of the crossings, or that of the cells' middles.
pub fn grow(network: &PointNetwork, seed: Projection) -> Option<(Lattice, Fit)> {
    // Rows of stones can shift a seed by half a cell.
    let shifts = [Vec2::ZERO, Vec2::splat(0.5), Vec2::X / 2.0, Vec2::Y / 2.0];
    let start =
        shifts.into_iter().find_map(|shift| confirmed(network, seed.shifted(shift - 1.0)))?;
    let first = extended(network, start);
    if first.size.min_element() < 4 {
        return None;
    }
    let between = first.projection.shifted(Vec2::splat(0.5));
    let second = extended(network, Lattice { projection: between, size: first.size - 1 });
    let [first, second] = [first, second].map(|lattice| {
        let (lattice, estimates) = lattice.refitted(network);
        ((lattice, Fit::of(&lattice, &estimates)), evidence(&lattice, &estimates))
    });
    Some(if second.1 > first.1 { second.0 } else { first.0 })
}

/// Three points each way, if the network agrees that they are a board's.
fn confirmed(network: &PointNetwork, projection: Projection) -> Option<Lattice> {
    let mut lattice = Lattice { projection, size: IVec2::splat(3) };
    for least in [0.35, 0.6, 0.8] {
        let (moved, estimates) = lattice.refitted(network);
        let on_board = mean(&estimates, Estimate::on_board);
        (on_board > least).then_some(())?;
        // One that overhangs the board's edge steps inwards.
        let points = lattice.points().into_iter().zip(&estimates);
        let pull: Vec2 = points.map(|(point, it)| (point - 1).as_vec2() * it.on_board()).sum();
        let step = if on_board < 0.8 { (pull / 3.0).round() } else { Vec2::ZERO };
        lattice.projection = moved.projection.shifted(step);
    }
    Some(lattice)
}

/// Adds whole lines, so that a few points under glare or a hand do not stop it.
fn extended(network: &PointNetwork, mut lattice: Lattice) -> Lattice {
    let points = lattice.points();
    let mut landmarks =
        lattice.landmarks(&points, &network.at_points(&lattice.projection, &points));
    // A side that failed is tried again once its line is longer.
    let mut failed_at = [0; 4];
    loop {
        let before = lattice.size;
        for (side, failed_at) in failed_at.iter_mut().enumerate() {
            let line = lattice.line(side, 1);
            if line.len() == *failed_at || lattice.size[side % 2] == MOST_LINES {
                continue;
            }
            let estimates = network.at_points(&lattice.projection, &line);
            if mean(&estimates, Estimate::on_board) < 0.5 {
                *failed_at = line.len();
                continue;
            }
            landmarks.extend(lattice.landmarks(&line, &estimates));
            lattice = lattice.extended(side, 1);
            let moved = SIDES[side].min(IVec2::ZERO).as_vec2();
            landmarks.iter_mut().for_each(|landmark| landmark.point -= moved);
            lattice.projection = lattice.projection.refitted(&landmarks);
        }
        if lattice.size == before {
            return lattice;
        }
    }
}

/// How much speaks for the stones being on this lattice. Without stones, the usual size decides,
/// and then the usual way of playing.
fn evidence(lattice: &Lattice, estimates: &[Estimate]) -> f32 {
    let stones = estimates.iter().filter(|it| it.stone() > 0.8).count() as f32;
    stones
        + 0.6 * f32::from(lattice.is_whole())
        + 0.3 * mean(estimates, |it| it.chance(Kind::Crossing))
}
