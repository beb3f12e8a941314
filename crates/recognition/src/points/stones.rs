//! Which points have a stone, of what colour, and how certainly.

use std::f32::consts::TAU;

use glam::{IVec2, Mat2, Vec2};
use picture_reading::PointReading;
use rules::Color;

use crate::{
    grid::{Fit, Lattice},
    patch::{SIDE, View, brightness},
    point_network::{Estimate, Kind, PointNetwork},
};

/// A point is doubtful below this chance.
const CERTAIN: f32 = 0.85;

/// Likewise where the counts of stones could not come from a game, which hints at a mistake.
const CERTAIN_IF_UNEVEN: f32 = 0.95;

/// On a grid that fits badly, a point is doubtful if it was seen further away, in cells.
const MOST_MISS: f32 = 0.2;

/// How much likelier a picture is to have even counts than to be one stone away from them.
const EVEN_ODDS: f32 = 10.0;

/// What a point may hold. Each adds its index less one to Black's lead.
const CONTENTS: [Option<Color>; 3] = [Some(Color::White), None, Some(Color::Black)];

/// That of each of [`CONTENTS`].
type Chances = [f32; 3];

/// Each point without its number, and where exactly its centre is.
pub fn read(network: &PointNetwork, lattice: &Lattice) -> (Vec<PointReading>, Vec<Vec2>) {
    let points = lattice.points();
    let first = network.at_points(&lattice.projection, &points);
    // Centred and mirrored views follow a curved page, and err differently from the first.
    let again = |axes| {
        let view = |(point, estimate): (&IVec2, &Estimate)| {
            let offset = (estimate.centre - point.as_vec2()).clamp_length_max(0.25);
            View { centre: point.as_vec2() + offset, axes }
        };
        network
            .estimate(&lattice.projection, &points.iter().zip(&first).map(view).collect::<Vec<_>>())
    };
    let second = again(Mat2::from_cols(Vec2::Y, Vec2::X) * 0.95);
    let third = again(Mat2::from_cols(-Vec2::X, Vec2::Y) * 1.05);
    let chances: Vec<_> = (0..points.len())
        .map(|index| chances([first[index], second[index], third[index]]))
        .collect();
    let centres: Vec<_> =
        second.iter().zip(&third).map(|(a, b)| a.centre.midpoint(b.centre)).collect();

    let mut contents: Vec<_> = chances.iter().map(likeliest).collect();
    if let Some((index, content)) = evening_change(&chances, &contents) {
        contents[index] = content;
    }
    let is_even = is_even(lead(&contents));
    let least = if is_even { CERTAIN } else { CERTAIN_IF_UNEVEN };
    let read = |(&content, chances): (&usize, &Chances)| PointReading {
        stone: CONTENTS[content],
        number: 0,
        is_doubtful: chances[content] < least,
    };
    let mut readings: Vec<_> = contents.iter().zip(&chances).map(read).collect();
    if !is_even {
        doubt_odd_shades(network, lattice, &centres, &mut readings);
    }
    if !Fit::of(lattice, &first).is_good() {
        for ((read, point), centre) in readings.iter_mut().zip(points).zip(&centres) {
            read.is_doubtful |= centre.distance(point.as_vec2()) > MOST_MISS;
        }
    }
    (readings, centres)
}

fn chances(views: [Estimate; 3]) -> Chances {
    let mean = |kind| views.iter().map(|view| view.chance(kind)).sum::<f32>() / 3.0;
    // What looks like no part of a board is no stone either, unless it hides one.
    let empty = mean(Kind::Crossing) + mean(Kind::Cell) + 0.75 * mean(Kind::Nothing);
    [mean(Kind::White), empty, mean(Kind::Black)]
}

fn likeliest(chances: &Chances) -> usize {
    (0..CONTENTS.len()).max_by(|&a, &b| chances[a].total_cmp(&chances[b])).unwrap_or_default()
}

/// How many more stones Black has than White.
fn lead(contents: &[usize]) -> i32 {
    contents.iter().map(|&content| content as i32 - 1).sum()
}

/// Whether a game could have left these counts.
fn is_even(lead: i32) -> bool {
    (0..=1).contains(&lead)
}

/// The likeliest change of one point that makes uneven counts even, if it is likely enough.
fn evening_change(chances: &[Chances], contents: &[usize]) -> Option<(usize, usize)> {
    let lead = Some(lead(contents)).filter(|&lead| !is_even(lead))?;
    let odds = |&(index, content): &(usize, usize)| {
        chances[index][content] / chances[index][contents[index]]
    };
    (0..contents.len())
        .flat_map(|index| (0..CONTENTS.len()).map(move |content| (index, content)))
        .filter(|&(index, content)| is_even(lead + content as i32 - contents[index] as i32))
        .max_by(|a, b| odds(a).total_cmp(&odds(b)))
        .filter(|change| odds(change) * EVEN_ODDS > 1.0)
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
