//! Counts, for each point, the promising points within three steps on its four lines. A point is *promising*
//! if a stone there would make an open three, a four or two open twos. A point's own shapes do not
//! show whether one threat can lead to another, but these counts do.

use std::array::from_fn;

use wide::{i8x16, i16x8};

use crate::position::{Cell, KINDS, Pattern, Position, Threat};

/// The counts for the side to move and for its opponent, by cell. The low four bits count the
/// points where that side would make an open three or a four, and the high four those for two open
/// twos.
#[derive(Clone, Copy)]
pub struct LineDensity([[u8; 256]; 2]);

impl LineDensity {
    pub const NONE: Self = Self([[0; 256]; 2]);

    #[inline(never)]
    pub fn count(&mut self, position: &Position, marks: &mut Marks) {
        let colors = [position.turn(), !position.turn()];
        for (marks, color) in marks.0.iter_mut().zip(colors) {
            mark(position.patterns(color), marks);
        }
        for (counts, marks) in self.0.iter_mut().zip(&marks.0) {
            count_around(marks, counts);
        }
    }

    /// The counts at `cell`, for the side to move and for its opponent.
    #[inline]
    pub fn at(&self, cell: Cell) -> [usize; 2] {
        [0, 1].map(|side| self.0[side][cell.index()].into())
    }
}

/// Scratch space for [`LineDensity::count`]: for each side, what each cell adds to the counts around
/// it. A row of the board lies between zeros, so that it can be read shifted.
#[derive(Default)]
pub struct Marks([[[u8; 32]; 15]; 2]);

const PADDING: usize = 8;

#[inline]
fn mark(patterns: &[Pattern; 256], marks: &mut [[u8; 32]; 15]) {
    for (row, marks) in patterns.as_chunks::<16>().0.iter().zip(marks) {
        let halves = [0, 8].map(|first| {
            i16x8::from_array(from_fn(|i| row[first + i].0 as i16)) >> KINDS.ilog2()
                & i16x8::splat(15)
        });
        let threats = i8x16::from_i16x16_saturate(bytemuck::cast(halves));
        let threat = |threat: Threat| i8x16::splat(threat as i8);
        let is_forcing =
            threats.simd_gt(threat(Threat::DoubleTwo)) & threat(Threat::Five).simd_gt(threats);
        let mark = (threats.simd_eq(threat(Threat::DoubleTwo)) & i8x16::splat(16)) - is_forcing;
        marks[PADDING..][..16].copy_from_slice(bytemuck::bytes_of(&mark));
    }
}

/// Sums the marks around every cell, one board row at a time. A count above 15 overflows into the
/// next one, which is rare and harmless.
#[inline]
fn count_around(marks: &[[u8; 32]; 15], counts: &mut [u8; 256]) {
    // The partial sums for the three rows before the current one, for it, and for the next two.
    let [mut a, mut b, mut c, mut d, mut e, mut f] = [i8x16::ZERO; 6];
    let counts: &mut [[u8; 16]] = counts.as_chunks_mut().0;
    for (row, marks) in marks.iter().enumerate() {
        let from = |column: usize| bytemuck::pod_read_unaligned::<i8x16>(&marks[column..][..16]);
        let beside = |steps: usize| from(PADDING + steps) + from(PADDING - steps);
        let (own, one, two, three) = (from(PADDING), beside(1), beside(2), beside(3));
        counts[row.saturating_sub(3)] = bytemuck::cast(a + three + own);
        (a, b, c) = (b + two + own, c + one + own, d + one + two + three);
        (d, e, f) = (e + one + own, f + two + own, three + own);
    }
    for (row, sum) in counts[12..].iter_mut().zip([a, b, c]) {
        *row = bytemuck::cast(sum);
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
            density.count(&position, &mut Marks::default());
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
