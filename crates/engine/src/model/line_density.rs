//! Counts, for each point, the promising points near it on its four lines. A point is *promising*
//! if a stone there would make an open three, a four or two open twos. A point's own shapes do not
//! show whether one threat can lead to another, but these counts do.

use std::{array::from_fn, sync::LazyLock};

use rules::Color;
use wide::u8x16;

use crate::position::{Cell, KINDS, LineShape, Position, Threat, kinds};

/// How far along a line points are counted.
const REACH: usize = 3;

/// The counts for the side to move and for its opponent, by cell. The low four bits count the
/// points where that side would make an open three or a four, and the high four those for two open
/// twos.
#[derive(Clone, Copy)]
pub struct LineDensity([[u8; 256]; 2]);

impl LineDensity {
    pub const NONE: Self = Self([[0; 256]; 2]);

    #[inline]
    pub fn count(&mut self, position: &Position) {
        for (counts, color) in self.0.iter_mut().zip([position.turn(), !position.turn()]) {
            count_around(&marks(position, color), counts);
        }
    }

    /// The counts at `cell`, for the side to move and for its opponent.
    #[inline]
    pub fn at(&self, cell: Cell) -> [usize; 2] {
        [0, 1].map(|side| self.0[side][cell.index()].into())
    }

    /// Calls `visit` with four attributes for each promising point. Each combines whose point it is
    /// and its class with one of the four counts at that point.
    #[inline]
    pub fn attributes(&self, position: &Position, mut visit: impl FnMut([usize; 4])) {
        let classes = &*CLASSES;
        for (side, color) in [position.turn(), !position.turn()].into_iter().enumerate() {
            (position.forcing(color) | position.making(Threat::DoubleTwo, color)).for_each(
                |cell| {
                    let class = usize::from(classes[position.kind(cell, color)] % 16);
                    let [ours, theirs] = self.at(cell);
                    let counts = [ours % 16, ours / 16, theirs % 16, theirs / 16];
                    visit(from_fn(|which| ((16 * side + class) * 4 + which) * 16 + counts[which]));
                },
            );
        }
    }
}

/// For each kind, a class below 16 that roughly describes its two best shapes.
static CLASSES: LazyLock<[u8; KINDS]> = LazyLock::new(|| {
    let steps = [
        LineShape::Two,
        LineShape::OpenTwo,
        LineShape::Three,
        LineShape::OpenThree,
        LineShape::Four,
    ];
    let rank = |shape: LineShape| steps.iter().filter(|&&step| shape >= step).count() as u8;
    let mut classes = [0; KINDS];
    for (class, [first, second, ..]) in classes.iter_mut().zip(kinds()) {
        *class = match rank(first) {
            5 => 10 + rank(second),
            4 => 5 + rank(second),
            _ => (rank(first) + rank(second)).saturating_sub(4),
        };
    }
    classes
});

/// What each cell adds to the counts around it, padded before the first cell and after the last.
#[inline]
fn marks(position: &Position, color: Color) -> [[u8; 8]; 32] {
    static SPREAD: [u64; 256] = {
        let mut table = [0; 256];
        let mut bits = 1;
        while bits < 256 {
            table[bits] = table[bits / 2] << 8 | bits as u64 & 1;
            bits += 1;
        }
        table
    };
    let (forcing, twos) = (position.forcing(color), position.making(Threat::DoubleTwo, color));
    let (forcing, twos) = (forcing.bytes(), twos.bytes());
    let mut marks = [[0; 8]; 32];
    for (eight, mark) in marks[1..31].iter_mut().enumerate() {
        let spread = |bytes: &[u8; 32]| SPREAD[usize::from(bytes[eight])];
        *mark = (spread(&forcing) | spread(&twos) << 4).to_le_bytes();
    }
    marks
}

/// Sums the marks around every cell, one board row at a time. A count above 15 overflows into the
/// next one, which is rare and harmless.
#[inline]
fn count_around(marks: &[[u8; 8]; 32], counts: &mut [u8; 256]) {
    // The partial sums for the rows from `REACH` before the current one to `REACH` after it.
    let mut sums = [u8x16::ZERO; 2 * REACH + 1];
    let counts = counts.as_chunks_mut().0;
    for row in 0..15_usize {
        let near = &marks.as_flattened()[16 * row..][..32];
        let shifted = |by: isize| {
            let within =
                from_fn(|column| 255 * u8::from((0..15).contains(&(column as isize + by))));
            let bytes = near[(8 + by) as usize..].first_chunk().copied().unwrap_or_default();
            u8x16::from_array(bytes) & u8x16::from_array(within)
        };
        for step in 1..=REACH {
            let beside = shifted(step as isize) + shifted(-(step as isize));
            sums[REACH] += beside;
            sums[REACH - step] += beside + shifted(0);
            sums[REACH + step] += beside + shifted(0);
        }
        counts[row.saturating_sub(REACH)] = sums[0].to_array();
        sums = from_fn(|i| sums.get(i + 1).copied().unwrap_or_default());
    }
    for (row, sum) in counts[15 - REACH..15].iter_mut().zip(sums) {
        *row = sum.to_array();
    }
}

#[cfg(test)]
mod tests {
    use rules::{Direction, Point, Rule};

    use super::*;

    #[test]
    fn the_counts_are_those_of_a_walk_along_each_line() {
        let (mut rng, mut position) = (fastrand::Rng::with_seed(1), Position::new(Rule::Renju));
        let (mut density, mut most) = (LineDensity::NONE, 0);
        for _ in 0..120 {
            position.play(rng.choice(position.free().collect::<Vec<_>>()).unwrap());
            density.count(&position);
            for point in Point::all() {
                let along =
                    |direction| [-3, -2, -1, 1, 2, 3].map(|steps| point.step(direction, steps));
                let around = Direction::ALL.map(along);
                let walked = [position.turn(), !position.turn()].map(|color| {
                    let mark = |&point: &Point| {
                        usize::from(position.forcing(color).has(point.into()))
                            + 16 * usize::from(
                                position.making(Threat::DoubleTwo, color).has(point.into()),
                            )
                    };
                    around.iter().flatten().flatten().map(mark).sum::<usize>()
                });
                assert_eq!(density.at(point.into()), walked, "{point}");
                most = most.max(walked[0]);
            }
        }
        assert!(most > 64);
    }
}
