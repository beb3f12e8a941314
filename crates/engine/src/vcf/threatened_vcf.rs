//! Finds a VCF that the opponent threatens (做杀), and the only moves that might stop it.

use rules::POINTS;

use super::solver::VcfSolver;
use crate::position::{Cell, Cells, Danger, FEW_POINTS_LEFT, Position, Threat};

pub(crate) struct ThreatenedVcf {
    /// [`Danger::None`] if the win is longer than a four-three.
    pub danger: Danger,
    /// After any other move, the same fours win.
    pub defences: Cells,
    /// The number of stones at that win.
    pub end: usize,
}

impl ThreatenedVcf {
    /// A threat that the shapes alone show. There must be no four on the board.
    #[inline]
    pub fn from_shapes(position: &Position) -> Option<Self> {
        let (danger, defences) = position.defences();
        let plies = match danger {
            Danger::None => return None,
            Danger::OpenFour => 4,
            Danger::FourThree => 6,
        };
        Some(Self { danger, defences, end: position.stones() + plies })
    }
}

impl VcfSolver {
    /// A threat that the shapes show, or else one that a search finds.
    pub(crate) fn any_threatened_vcf(
        &mut self,
        position: &mut Position,
        budget: u64,
    ) -> Option<ThreatenedVcf> {
        ThreatenedVcf::from_shapes(position).or_else(|| self.threatened_vcf(position, budget))
    }

    /// Searches for the VCF that the opponent would have if the side to move passed. There must be
    /// no four on the board.
    #[inline]
    pub(crate) fn threatened_vcf(
        &mut self,
        position: &mut Position,
        budget: u64,
    ) -> Option<ThreatenedVcf> {
        position.pass();
        let found =
            self.chain_of_fours(position, budget).filter(|end| end + FEW_POINTS_LEFT < POINTS);
        let threat = found.map(|end| ThreatenedVcf {
            danger: Danger::None,
            defences: self.defences(position) & position.free(),
            end: end + 1,
        });
        position.pass();
        threat
    }

    /// A stone can spoil the line last found only by taking one of its points, or by turning one of
    /// the forced blocks into a four. If forbidden points are involved, every move counts as a
    /// possible defence.
    fn defences(&mut self, position: &mut Position) -> Cells {
        let (attacker, everywhere) = (position.turn(), position.free());
        let (mut defences, mut doubtful) = (Cells::from_iter(self.line()), false);
        for cell in self.line().collect::<Vec<Cell>>() {
            if position.turn() == attacker {
                defences |=
                    position.fours(!attacker) | position.making(Threat::Forbidden, !attacker);
                doubtful |= !position.surely_legal(cell, attacker);
            }
            self.nodes += 1;
            position.play(cell);
        }
        let fives = position.making(Threat::Five, attacker);
        self.line().for_each(|_| position.undo());
        let is_trap = fives.count() < 2;
        if doubtful || is_trap { everywhere } else { defences | fives }
    }
}
