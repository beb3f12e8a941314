//! The fast test for forbidden points. Tests check that it agrees with the one in `rules`.

use rules::Color::Black;

use super::{cell::Cell, pattern::Threat, shape::LineShape, state::Position};

impl Position {
    /// Whether the side to move may play the free `cell`.
    #[inline]
    pub fn is_legal(&mut self, cell: Cell) -> bool {
        !self.rule().has_fouls(self.turn()) || !self.is_forbidden(cell)
    }

    pub(crate) fn has_legal_move(&mut self) -> bool {
        self.free().any(|cell| self.is_legal(cell))
    }

    /// A quick test from the shapes alone. If it is false, Black may certainly play `cell`.
    #[inline]
    pub(crate) fn looks_forbidden(&self, cell: Cell) -> bool {
        let threat = self.pattern(cell, Black).threat();
        let threes = || self.shapes(cell, Black).iter().filter(|s| s.is_open_three()).count();
        threat == Threat::Forbidden as usize
            || (threat >= Threat::DoubleThree as usize
                && threat != Threat::Five as usize
                && threes() > 1)
    }

    fn is_forbidden(&mut self, cell: Cell) -> bool {
        if !self.looks_forbidden(cell) {
            return false;
        }
        if self.making(Threat::Forbidden, Black).has(cell) {
            return true;
        }
        let shapes = self.shapes(cell, Black);
        self.put(cell, Black);
        let true_threes = (0..4).filter(|&direction| {
            shapes[direction].is_open_three() && self.can_open_four(cell, direction)
        });
        let forbidden = true_threes.take(2).count() == 2;
        self.remove_last(Black);
        forbidden
    }

    /// Whether Black may turn the three through its stone on `cell` into an open four.
    fn can_open_four(&mut self, cell: Cell, direction: usize) -> bool {
        let stretch = self.lines.stretch(cell, direction, Black);
        let free = || stretch.free_within(3).map(|place| stretch.steps_to(place));
        let ends = [free().filter(|&steps| steps < 0).last(), free().find(|&steps| steps > 0)];
        ends.into_iter().flatten().any(|steps| {
            let end = cell.step(direction, steps);
            self.shapes(end, Black)[direction] == LineShape::OpenFour
                && self.making(Threat::OpenFour, Black).has(end)
                && !self.is_forbidden(end)
        })
    }
}
