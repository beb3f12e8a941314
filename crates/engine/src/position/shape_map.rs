//! One colour's shapes on all free points.

use rules::Point;

use super::{
    cell::{Cell, Cells},
    pattern::{Pattern, PatternTable, THREATS, Threat},
    shape::nonzero,
};

/// It is copied for each move, so undoing a move costs nothing.
#[derive(Clone, Copy, PartialEq)]
#[repr(C, align(64))]
pub(super) struct ShapeMap {
    /// Four shapes a cell, four bits each.
    pub shapes: [u16; 256],
    pub patterns: [Pattern; 256],
    pub by_threat: [Cells; THREATS],
}

/// How a new stone changes the shapes in each direction: the bits that flip, four for each step from
/// the stone. Steps backwards wrap around to the highest bits.
pub(super) type ShapeChanges = [u64; 4];

/// A sum over the free points that depends on their kinds.
pub(crate) trait KindSum {
    fn replace(&mut self, before: usize, after: usize);
}

impl KindSum for () {
    fn replace(&mut self, _: usize, _: usize) {}
}

/// For each bit of the changes of all four directions, interleaved: what to add to the stone's cell.
static STEPS: [u8; 64] = {
    let mut table = [0; 64];
    let mut bit = 0;
    while bit < 64 {
        table[bit] = Cell(0).step(bit % 4, (bit as i32 / 4 + 8) % 16 - 8).0;
        bit += 1;
    }
    table
};

impl ShapeMap {
    /// A map in which no point has a shape.
    pub fn blank() -> Self {
        let mut by_threat = [Cells::NONE; THREATS];
        by_threat[Threat::None as usize] = Point::all().map(Cell::from).collect();
        Self { shapes: [0; 256], patterns: [Pattern::default(); 256], by_threat }
    }

    /// Updates the map and `sum` for a stone on `cell`. Browsers run short of registers if this is
    /// inlined.
    #[inline(never)]
    pub fn apply<S: KindSum>(
        &mut self,
        table: &PatternTable,
        cell: Cell,
        changes: &ShapeChanges,
        mut sum: S,
    ) -> S {
        self.change(table, cell, self.shapes[cell.index()], &mut sum);
        // One loop covers all four directions, because the end of each loop is a mispredicted
        // branch.
        let mut changed =
            (0..4).fold(0, |all, direction| all | nonzero(changes[direction]) << direction);
        while changed != 0 {
            let bit = changed.trailing_zeros() as usize % 64;
            changed &= changed - 1;
            let flips = (changes[bit % 4] >> (bit & 60) & 15) as u16;
            self.change(
                table,
                Cell(cell.0.wrapping_add(STEPS[bit])),
                flips << (4 * (bit % 4)),
                &mut sum,
            );
        }
        sum
    }

    #[inline(always)]
    pub fn change(&mut self, table: &PatternTable, cell: Cell, flips: u16, sum: &mut impl KindSum) {
        let shapes = &mut self.shapes[cell.index()];
        *shapes ^= flips;
        let after = table[usize::from(*shapes)];
        let before = std::mem::replace(&mut self.patterns[cell.index()], after);
        self.by_threat[before.threat()].toggle(cell);
        self.by_threat[after.threat()].toggle(cell);
        sum.replace(before.kind(), after.kind());
    }
}
