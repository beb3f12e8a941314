//! Which points have a stone, of what colour, and how certainly.

use std::f32::consts::TAU;

use glam::{Mat2, Vec2};
use picture_reading::PointReading;
use rules::Color;

use crate::{
    grid::Lattice,
    patch::{SIDE, View, brightness},
    point_network::{Estimate, Kind, PointNetwork},
};

/// A point is doubtful below this chance.
const CERTAIN: f32 = 0.9;

/// Likewise where the counts of stones could not come from a game, which hints at a mistake.
const CERTAIN_IF_UNEVEN: f32 = 0.98;

/// Each point without its number, and where exactly its centre is.
pub fn read(network: &PointNetwork, lattice: &Lattice) -> (Vec<PointReading>, Vec<Vec2>) {
    let points = lattice.points();
    let first = network.at_points(&lattice.projection, &points);
    // Centred and mirrored views follow a curved page, and err differently from the first.
    let again = |axes| {
        let view = |(point, estimate): (&glam::IVec2, &Estimate)| {
            let offset = (estimate.centre - point.as_vec2()).clamp_length_max(0.25);
            View { centre: point.as_vec2() + offset, axes }
        };
        network
            .estimate(&lattice.projection, &points.iter().zip(&first).map(view).collect::<Vec<_>>())
    };
    let second = again(Mat2::from_cols(Vec2::Y, Vec2::X) * 0.95);
    let third = again(Mat2::from_cols(-Vec2::X, Vec2::Y) * 1.05);
    let verdicts: Vec<_> = (0..points.len())
        .map(|index| verdict([first[index], second[index], third[index]]))
        .collect();
    let centres: Vec<_> =
        second.iter().zip(&third).map(|(a, b)| a.centre.midpoint(b.centre)).collect();

    let count = |color| verdicts.iter().filter(|it| it.0 == Some(color)).count() as i32;
    let is_even = (0..=1).contains(&(count(Color::Black) - count(Color::White)));
    let least = if is_even { CERTAIN } else { CERTAIN_IF_UNEVEN };
    let read = |&(stone, chance)| PointReading { stone, number: 0, is_doubtful: chance < least };
    let mut readings: Vec<_> = verdicts.iter().map(read).collect();
    if !is_even {
        doubt_odd_shades(network, lattice, &centres, &mut readings);
    }
    (readings, centres)
}

/// The likeliest content of a point, and its chance.
fn verdict(views: [Estimate; 3]) -> (Option<Color>, f32) {
    let mean = |kind| views.iter().map(|view| view.chance(kind)).sum::<f32>() / 3.0;
    let (black, white, nothing) = (mean(Kind::Black), mean(Kind::White), mean(Kind::Nothing));
    // What looks like no part of a board is no stone either, unless it hides one.
    let empty = mean(Kind::Crossing) + mean(Kind::Cell) + 0.75 * nothing;
    if empty >= black.max(white) {
        (None, empty)
    } else if black > white {
        (Some(Color::Black), black)
    } else {
        (Some(Color::White), white)
    }
}

/// The network sees each stone alone. This compares them: one that is nearer in shade to the
/// other colour's stones is doubtful, and so is each of one colour that has two distinct shades.
fn doubt_odd_shades(
    network: &PointNetwork,
    lattice: &Lattice,
    centres: &[Vec2],
    readings: &mut [PointReading],
) {
    let shade_of = |(read, &centre): (&PointReading, _)| {
        read.stone.map(|color| (color, shade(network, lattice, centre)))
    };
    let shades: Vec<_> = readings.iter().zip(centres).map(shade_of).collect();
    let of = |color| shades.iter().flatten().filter(move |it| it.0 == color).map(|it| it.1);
    let typical = Color::BOTH.map(|color| median(of(color).collect()));
    for (read, &(color, shade)) in
        readings.iter_mut().zip(&shades).filter_map(|(read, shade)| Some((read, shade.as_ref()?)))
    {
        let distance = |color: Color| typical[color as usize].map(|it| (it - shade).abs());
        let own = distance(color).unwrap_or_default();
        read.is_doubtful |= distance(!color).map_or(own > 0.15, |other| other < own);
    }
}

/// The brightness of a stone between its number and its rim.
fn shade(network: &PointNetwork, lattice: &Lattice, centre: Vec2) -> f32 {
    let patch = View::upright(centre).cut(network.pyramid, &lattice.projection, 1.0);
    let sample = |step: u8| {
        let at = (Vec2::from_angle(TAU * f32::from(step) / 16.0) * 0.29 + 0.5) * SIDE as f32;
        brightness(&patch.get_pixel(at.x as u32, at.y as u32).0)
    };
    median((0..16).map(sample).collect()).unwrap_or_default()
}

fn median(mut values: Vec<f32>) -> Option<f32> {
    values.sort_unstable_by(f32::total_cmp);
    values.get(values.len() / 2).copied()
}
