//! Move scores: the log-odds that search would choose a move, as a sum over its traits.

use crate::position::{Cell, Cells, KINDS, Position, Shape, Threat};

// Traits are numbered: our kind on the point, their kind, then these.
const PLAIN: usize = 2 * KINDS;
const BOTH_THREATS: usize = PLAIN;
const OFFSETS: usize = BOTH_THREATS + 256;
const EDGE: usize = OFFSETS + 2 * 64;
const CROSSINGS: usize = PLAIN + 512;

/// Calls `visit` with each trait of each of `moves`, and with some of other cells too.
#[inline]
pub fn move_traits(position: &Position, moves: Cells, mut visit: impl FnMut(Cell, usize)) {
    let (us, them) = (position.turn(), !position.turn());
    let recent = [1, 2].map(|back| position.recent(back).unwrap_or(rules::Point::CENTER.into()));
    moves.for_each(|cell| {
        let (ours, theirs) = (position.pattern(cell, us), position.pattern(cell, them));
        visit(cell, ours.kind());
        visit(cell, KINDS + theirs.kind());
        visit(cell, BOTH_THREATS + 16 * ours.threat() + theirs.threat());
        visit(cell, OFFSETS + offset(cell, recent[0]));
        visit(cell, OFFSETS + 64 + offset(cell, recent[1]));
        visit(cell, EDGE + offset(cell, rules::Point::CENTER.into()));
    });
    // A point's own shapes do not show that it builds up a fork on another point.
    for (index, color) in [us, them].into_iter().enumerate() {
        let threes =
            position.making(Threat::Three, color) | position.making(Threat::DoubleThree, color);
        (threes | position.fours(color)).for_each(|fork| {
            let shapes = position.shapes(fork, color);
            for way in (0..4).filter(|&way| shapes[way] >= Shape::OpenTwo) {
                let across = shapes[way ^ 1].max(shapes[way ^ 2]).max(shapes[way ^ 3]);
                if across >= Shape::OpenThree {
                    let first = CROSSINGS + 256 * index + 16 * across as usize;
                    position.helpers(fork, way, color, |cell, along| {
                        visit(cell, first + along as usize)
                    });
                }
            }
        });
    }
}

/// The offset between two cells, the same under every symmetry; below 64.
#[inline]
fn offset(a: Cell, b: Cell) -> usize {
    static OFFSET: [u8; 256] = {
        let mut table = [0; 256];
        let mut i = 0;
        while i < 256 {
            let (x, y) = (i as u8 & 15, i as u8 >> 4);
            let (far, near) = if x > y { (x, y) } else { (y, x) };
            table[i] = if far > 7 { 63 } else { far * 8 + near };
            i += 1;
        }
        table
    };
    let apart = a.row().abs_diff(b.row()) << 4 | a.column().abs_diff(b.column());
    usize::from(OFFSET[usize::from(apart)] & 63)
}
