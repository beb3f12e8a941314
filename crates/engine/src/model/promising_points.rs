//! The attributes of the promising points, where a stone would make an open three, a four or two
//! open twos. Attacks start from these points, so the evaluation looks at each one's surroundings.

use std::sync::LazyLock;

use super::line_density::LineDensity;
use crate::position::{KINDS, LineShape, Position, Threat, kinds};

/// How many attributes a promising point has.
pub const PER_POINT: usize = 6;

// Attributes are numbered in this order: the counts of promising points in line, then these ranges.
const SHAPES: usize = 2048;
const ROOM: usize = SHAPES + 512;

/// Calls `visit` for each promising point. Every attribute includes whose point it is. Four join its
/// class to the line densities, one is its two best shapes, and one joins its class to its distance
/// from the edge and to what the other side would make there.
#[inline]
pub fn promising_points(
    position: &Position,
    density: &LineDensity,
    mut visit: impl FnMut([usize; PER_POINT]),
) {
    let summaries = &*SUMMARIES;
    for (side, color) in [position.turn(), !position.turn()].into_iter().enumerate() {
        let (own, other) = (position.patterns(color), position.patterns(!color));
        (position.forcing(color) | position.making(Threat::DoubleTwo, color)).for_each(|cell| {
            let KindSummary { class, best_two, .. } = summaries[own[cell.index()].kind()];
            let class = 16 * side + usize::from(class % 16);
            let room =
                (summaries[other[cell.index()].kind()].contest + FROM_EDGE[cell.index()]) % 32;
            let [ours, theirs] = density.at(cell);
            visit([
                64 * class + ours % 16,
                64 * class + 16 + ours / 16,
                64 * class + 32 + theirs % 16,
                64 * class + 48 + theirs / 16,
                SHAPES + 256 * side + usize::from(best_two),
                ROOM + 32 * class + usize::from(room),
            ]);
        });
    }
}

#[derive(Clone, Copy, Default)]
#[repr(align(4))]
struct KindSummary {
    /// Below 16. It roughly describes the two best shapes.
    class: u8,
    /// Those shapes, four bits each.
    best_two: u8,
    /// How much the point is worth to this side, in steps that leave room for [`FROM_EDGE`].
    contest: u8,
}

const FARTHEST: u8 = 4;

/// Each cell's distance from the nearest edge, up to [`FARTHEST`].
static FROM_EDGE: [u8; 256] = {
    let mut table = [0; 256];
    let mut cell = 0;
    while cell < 256 {
        let (x, y) = ((cell as u8 % 16).abs_diff(7), (cell as u8 / 16).abs_diff(7));
        let distance = 7_u8.saturating_sub(if x > y { x } else { y });
        table[cell] = if distance < FARTHEST { distance } else { FARTHEST };
        cell += 1;
    }
    table
};

static SUMMARIES: LazyLock<[KindSummary; KINDS]> = LazyLock::new(|| {
    let steps = [
        LineShape::Two,
        LineShape::OpenTwo,
        LineShape::Three,
        LineShape::OpenThree,
        LineShape::Four,
    ];
    let rank = |shape: LineShape| steps.iter().filter(|&&step| shape >= step).count() as u8;
    let mut summaries = [KindSummary::default(); KINDS];
    for (summary, [first, second, ..]) in summaries.iter_mut().zip(kinds()) {
        let (class, contest) = match (rank(first), rank(second)) {
            (5, second) => (10 + second, 5),
            (4, second) => (5 + second, 4),
            (first, second @ 2..) => (first + second - 4, 3),
            (first, _) => (0, first.min(2)),
        };
        let best_two = 16 * first as u8 + second as u8;
        *summary = KindSummary { class, best_two, contest: contest * (FARTHEST + 1) };
    }
    summaries
});
