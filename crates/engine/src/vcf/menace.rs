//! 做杀: a VCF that the opponent threatens, and the only moves that might stop it.

use rules::POINTS;

use super::solver::Solver;
use crate::position::{CROWDED, Cell, Cells, Danger, Position, Threat};

pub(crate) struct Menace {
    /// [`Danger::None`] if it takes more than a four-three.
    pub danger: Danger,
    /// After any other move, the same fours win.
    pub defences: Cells,
    /// The number of stones at that win.
    pub end: usize,
}

impl Menace {
    /// One that the shapes alone show. There must be no four on the board.
    #[inline]
    pub fn plain(position: &Position) -> Option<Self> {
        let (danger, defences) = position.defences();
        let plies = match danger {
            Danger::None => return None,
            Danger::OpenFour => 4,
            Danger::FourThree => 6,
        };
        Some(Self { danger, defences, end: position.stones() + plies })
    }
}

impl Solver {
    /// A plain menace, or else one that takes a search.
    pub(crate) fn any_menace(&mut self, position: &mut Position, budget: u64) -> Option<Menace> {
        Menace::plain(position).or_else(|| self.menace(position, budget))
    }

    /// What the opponent would do if the side to move passed. There must be no four on the board.
    #[inline]
    pub(crate) fn menace(&mut self, position: &mut Position, budget: u64) -> Option<Menace> {
        position.pass();
        let found = self.chain(position, budget).filter(|end| end + CROWDED < POINTS);
        let menace = found.map(|end| Menace {
            danger: Danger::None,
            defences: self.defences(position) & position.free(),
            end: end + 1,
        });
        position.pass();
        menace
    }

    /// A stone spoils the line last found only by taking one of its points, or by turning one of
    /// the forced blocks into a four. Where forbidden points play a part, any stone might.
    fn defences(&mut self, position: &mut Position) -> Cells {
        let (attacker, everywhere) = (position.turn(), position.free());
        let (mut defences, mut doubtful) = (Cells::from_iter(self.line()), false);
        for cell in self.line().collect::<Vec<Cell>>() {
            if position.turn() == attacker {
                defences |= position.fours(!attacker) | position.making(Threat::Barred, !attacker);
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
