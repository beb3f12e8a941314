//! The attributes of a move, which are the network's inputs for scoring it.

use rules::Point;

use super::{layout::MOVE_DENSITY_AT, line_density::LineDensity};
use crate::position::{Cell, KINDS, LineShape, Position};

// Attributes are numbered in this order: our kind on the point, the opponent's kind, then these
// ranges.
const OFFSETS: usize = 2 * KINDS;
const CROSSINGS: usize = OFFSETS + 256;
const DENSITIES: usize = OFFSETS + MOVE_DENSITY_AT;

/// Returns a function that gives a move's seven fixed attributes: its two kinds, its offsets from
/// the last two moves and from the centre, and both sides' line densities.
#[inline]
pub fn move_attributes(position: &Position, density: &LineDensity) -> impl Fn(Cell) -> [usize; 7] {
    let (us, centre) = (position.turn(), Cell::from(Point::CENTER));
    let marks = [position.recent(1), position.recent(2), None].map(|it| it.unwrap_or(centre));
    let offsets = marks.map(offsets_from);
    move |cell| {
        let offset = |mark: usize| OFFSETS + 64 * mark + usize::from(offsets[mark](cell));
        let (ours, theirs) = (position.kind(cell, us), KINDS + position.kind(cell, !us));
        let around = density.at(cell);
        [
            ours,
            theirs,
            offset(0),
            offset(1),
            offset(2),
            DENSITIES + around[0],
            DENSITIES + 256 + around[1],
        ]
    }
}

/// Calls `visit` with an extra attribute for each cell that would prepare or spoil a fork on
/// another point. The cell's own shapes do not show that.
#[inline]
pub fn crossing_attributes(position: &Position, mut visit: impl FnMut(Cell, usize)) {
    for (index, color) in [position.turn(), !position.turn()].into_iter().enumerate() {
        position.forcing_and_building(color).for_each(|fork| {
            let shapes = position.shapes(fork, color);
            let across = |direction: usize| {
                shapes[direction ^ 1].max(shapes[direction ^ 2]).max(shapes[direction ^ 3])
            };
            let crosses = |direction| {
                (shapes[direction] >= LineShape::OpenTwo)
                    & (across(direction) >= LineShape::OpenThree)
            };
            let mut directions = (0..4).fold(0_u32, |directions, direction| {
                directions | u32::from(crosses(direction)) << direction
            });
            while directions != 0 {
                let direction = directions.trailing_zeros() as usize & 3;
                directions &= directions - 1;
                let first = CROSSINGS + 256 * index + 16 * across(direction) as usize;
                position.for_each_changed(fork, direction, color, |cell, to| {
                    visit(cell, first + to as usize)
                });
            }
        });
    }
}

/// A cell's offset from `mark`, as a number below 64 that is the same under every symmetry.
#[inline]
fn offsets_from(mark: Cell) -> impl Fn(Cell) -> u8 {
    // The mark is at the middle of a square of 32 by 32.
    static OFFSETS: [u8; 1024] = {
        let mut table = [0; 1024];
        let mut i = 0;
        while i < 1024 {
            let (x, y) = (((i % 32) as u8).abs_diff(16), ((i / 32) as u8).abs_diff(16));
            let (far, near) = if x > y { (x, y) } else { (y, x) };
            table[i] = if far > 7 { 63 } else { far * 8 + near };
            i += 1;
        }
        table
    };
    let widened = |cell: Cell| cell.index() + (cell.index() & 0xf0);
    let corner = 16 * 32 + 16 - widened(mark);
    move |cell| OFFSETS[(corner + widened(cell)) % 1024] & 63
}
