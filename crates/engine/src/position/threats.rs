//! What follows from the threats on the board without search: forced moves, short wins, and the
//! only possible defences.
//!
//! Everything here must be exact, because the search builds proofs on it. Where a forbidden point
//! might matter, the threat is ignored and left to the search.

use rules::{Color, POINTS};

use super::{
    cell::{Cell, Cells},
    pattern::Threat,
    shape::LineShape,
    state::Position,
};

/// What the side to move is forced to do by the fours on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forced {
    Five(Cell),
    Block(Cell),
    /// The opponent has two ways to five, or one where we may not play.
    Lost,
    Free,
}

/// The opponent's strongest certain threat, other than to make five.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Danger {
    None,
    FourThree,
    OpenFour,
}

/// With fewer free points than this, Black may run out of legal moves, which is a draw. Shortcuts
/// that assume further moves are then turned off.
pub(crate) const FEW_POINTS_LEFT: usize = 24;

impl Position {
    #[inline]
    pub fn forced(&mut self) -> Forced {
        if let Some(cell) = self.making(Threat::Five, self.turn()).next() {
            return Forced::Five(cell);
        }
        let mut fives = self.making(Threat::Five, !self.turn());
        match fives.next() {
            None => Forced::Free,
            Some(cell) if fives.is_empty() && self.is_legal(cell) => Forced::Block(cell),
            Some(_) => Forced::Lost,
        }
    }

    #[inline]
    pub(crate) fn is_nearly_full(&self) -> bool {
        self.stones() + FEW_POINTS_LEFT > POINTS
    }

    /// Where `color` would make a four of any kind that is not surely forbidden.
    #[inline]
    pub fn fours(&self, color: Color) -> Cells {
        self.making(Threat::Four, color)
            | self.making(Threat::FourPlus, color)
            | self.making(Threat::FourThree, color)
            | self.making(Threat::OpenFour, color)
    }

    /// Where `color` would make an open three, or one of [`Self::fours`].
    #[inline]
    pub fn forcing(&self, color: Color) -> Cells {
        self.making(Threat::Three, color)
            | self.making(Threat::Four, color)
            | self.forcing_and_building(color)
    }

    /// Those of [`Self::forcing`] that may have an open two or better in a second direction.
    #[inline]
    pub(crate) fn forcing_and_building(&self, color: Color) -> Cells {
        self.making(Threat::ThreePlus, color)
            | self.making(Threat::DoubleThree, color)
            | self.making(Threat::FourPlus, color)
            | self.making(Threat::FourThree, color)
            | self.making(Threat::OpenFour, color)
    }

    /// The usual candidate moves: the cells where either side would make at least a
    /// [`Threat::Link`].
    #[inline]
    pub fn linked(&self) -> Cells {
        self.free()
            - (self.making(Threat::None, Color::Black) & self.making(Threat::None, Color::White))
    }

    #[inline]
    pub(crate) fn surely_legal(&self, cell: Cell, color: Color) -> bool {
        !self.rule().has_fouls(color) || !self.looks_forbidden(cell)
    }

    /// The number of plies within which the side to move certainly wins, if the shapes alone show
    /// that. There must be no four on the board.
    #[inline]
    pub(crate) fn quick_win(&self) -> Option<usize> {
        let us = self.turn();
        if self.is_nearly_full() {
            None
        } else if self.making(Threat::OpenFour, us).any(|cell| self.surely_legal(cell, us)) {
            Some(3)
        } else if self.making(Threat::FourThree, us).any(|cell| self.four_three_wins(cell, us))
            || (!self.rule().has_fouls(us)
                && !self.making(Threat::DoubleThree, us).is_empty()
                && self.fours(!us).is_empty())
        {
            Some(5)
        } else {
            None
        }
    }

    /// Where the four that `color` makes on `cell` must be blocked.
    #[inline]
    pub(crate) fn block_of(&self, cell: Cell, color: Color) -> Cell {
        let shapes = self.shapes(cell, color);
        let direction = (0..3).find(|&direction| shapes[direction] == LineShape::Four).unwrap_or(3);
        let mut block = cell;
        self.for_each_changed(cell, direction, color, |extension, shape| {
            if shape == LineShape::Five {
                block = extension;
            }
        });
        block
    }

    /// A four-three wins unless its block makes a four or Black may not finish the three.
    fn four_three_wins(&self, cell: Cell, color: Color) -> bool {
        let block = self.block_of(cell, color);
        if !self.surely_legal(cell, color) || self.fours(!color).has(block) {
            return false;
        }
        !self.rule().has_fouls(color)
            || self.open_four_points(cell, color).any(|end| {
                let shapes = self.shapes(end, color);
                // `end` must be legal. One of its threes is this line; two more, or any four, could
                // forbid it.
                shapes.iter().filter(|s| s.is_open_three()).count() < 3
                    && shapes.iter().all(|&s| s < LineShape::Four)
            })
    }

    fn open_four_points(&self, cell: Cell, color: Color) -> Cells {
        let mut ends = Cells::NONE;
        let shapes = self.shapes(cell, color);
        for direction in (0..4).filter(|&direction| shapes[direction].is_open_three()) {
            self.for_each_extension(cell, direction, color, |end, shape| {
                if shape == LineShape::OpenFour {
                    ends.add(end);
                }
            });
        }
        ends
    }

    /// The danger to the side to move, and every move that does not lose to it at once.
    /// There must be no four on the board.
    pub fn defences(&self) -> (Danger, Cells) {
        let (us, them) = (self.turn(), !self.turn());
        let (mut danger, mut defences) = (Danger::None, self.free());
        if self.is_nearly_full() {
            return (danger, defences);
        }
        for cell in self.making(Threat::OpenFour, them).filter(|&c| self.surely_legal(c, them)) {
            danger = Danger::OpenFour;
            defences = defences & self.blocking_cells(cell, them, LineShape::Four);
        }
        for cell in self.making(Threat::FourThree, them).filter(|&c| self.four_three_wins(c, them))
        {
            if danger == Danger::None {
                danger = Danger::FourThree;
            }
            defences = defences & self.four_three_defences(cell, them);
        }
        (danger, defences | self.fours(us))
    }

    fn four_three_defences(&self, cell: Cell, them: Color) -> Cells {
        let mut defences = self.blocking_cells(cell, them, LineShape::OpenThree);
        // A stone may also prepare the forced block to be a four of our own.
        let block = self.block_of(cell, them);
        let shapes = self.shapes(block, !them);
        for direction in (0..4).filter(|&direction| shapes[direction] >= LineShape::Three) {
            self.for_each_extension(block, direction, !them, |extension, shape| {
                if shape >= LineShape::Four {
                    defences.add(extension);
                }
            });
        }
        defences
    }

    /// `cell`, and the cells where an opposing stone weakens one of its shapes of `least` or more.
    pub(crate) fn blocking_cells(&self, cell: Cell, color: Color, least: LineShape) -> Cells {
        let mut blocking_cells = Cells::NONE;
        blocking_cells.add(cell);
        let shapes = self.shapes(cell, color);
        for direction in (0..4).filter(|&direction| shapes[direction] >= least) {
            // A three that is blocked on one side may still make an open four, but for Black the
            // remaining point may be forbidden.
            let narrowing_is_harmless =
                shapes[direction].is_open_three() && !self.rule().has_fouls(color);
            let needed =
                if narrowing_is_harmless { LineShape::OpenThree } else { shapes[direction] };
            let stretch = self.lines.stretch(cell, direction, color);
            for place in stretch.free_within(4) {
                let (left, right) = stretch.split(place);
                let remains = if place > stretch.place {
                    self.shape_in(color, left, stretch.place)
                } else {
                    self.shape_in(color, right, stretch.place - place - 1)
                };
                if remains < needed {
                    blocking_cells.add(cell.step(direction, stretch.steps_to(place)));
                }
            }
        }
        blocking_cells
    }
}
