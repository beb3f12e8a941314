use rules::{Color, Moves, POINTS, Point};

use crate::{
    heap::boxed_array,
    position::{CELLS_IN_LINE, Cell, Cells, Forced, LineShape, Position, Threat},
};

/// The result of a search for a VCF.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Vcf {
    /// Fours and forced blocks, ending on the attacker's unanswerable move.
    Win(Moves),
    None,
    /// The budget ran out.
    Unknown,
}

impl Vcf {
    pub fn line(self) -> Option<Moves> {
        if let Self::Win(line) = self { Some(line) } else { None }
    }
}

const FAILURES: usize = 1 << 16;
/// No VCF has more attacking moves than this.
const ANY_LENGTH: u8 = (POINTS / 2 + 1) as u8;
/// Keeps the failures of the incomplete search apart from those of the complete one.
const INCOMPLETE_SALT: u64 = 0x5bd1_e995_9e37_7900;

/// Finds VCFs under one rule. It remembers failures, so keep one for related positions.
pub struct VcfSolver {
    /// Positions in which no VCF was found: the key, with the length that was searched in its
    /// lowest byte.
    failures: Box<[u64; FAILURES]>,
    /// The line last found, from its end backwards.
    line: Vec<Cell>,
    /// The number of stones when that line has led to a five.
    end: usize,
    /// The number of moves made so far.
    pub(crate) nodes: u64,
    give_up_at: u64,
    /// If false, the search stops at a win that the shapes already show, without finding its moves.
    wants_line: bool,
    only_traps: bool,
}

impl Default for VcfSolver {
    fn default() -> Self {
        Self {
            failures: boxed_array(0),
            line: Vec::new(),
            end: 0,
            nodes: 0,
            give_up_at: 0,
            wants_line: true,
            only_traps: false,
        }
    }
}

impl VcfSolver {
    /// A solver for forbidden-move traps (抓禁手). Its lines all end on a four whose only block is
    /// forbidden to Black.
    pub fn for_traps() -> Self {
        Self { only_traps: true, ..Self::default() }
    }

    pub(crate) fn clear_failures(&mut self) {
        self.failures.fill(0);
    }

    /// Any VCF for the side to move, within `budget` moves of search.
    pub fn solve(&mut self, position: &mut Position, budget: u64) -> Vcf {
        self.give_up_at = self.nodes + budget;
        // In most wins each four is in line with the one before. Searching only those is far
        // quicker, so try it first.
        let found = self.attack::<false>(position, ANY_LENGTH, position.free())
            || self.attack::<true>(position, ANY_LENGTH, position.free());
        self.answer(found)
    }

    /// A VCF of at most `length` attacking moves.
    pub fn solve_within(&mut self, position: &mut Position, length: usize, budget: u64) -> Vcf {
        self.give_up_at = self.nodes + budget;
        let found =
            self.attack::<true>(position, length.min(ANY_LENGTH.into()) as u8, position.free());
        self.answer(found)
    }

    /// Like [`Self::solve`], but the line is the shortest that another `budget` can find.
    pub fn shortest(&mut self, position: &mut Position, budget: u64) -> Vcf {
        let any = self.solve(position, budget);
        let Vcf::Win(line) = &any else { return any };
        self.give_up_at = self.nodes + budget;
        let mut shorter = 1..line.len().div_ceil(2) as u8;
        if shorter.any(|length| self.attack::<true>(position, length, position.free())) {
            self.answer(true)
        } else {
            any
        }
    }

    /// A fast but incomplete VCF search, for the nodes of the main search. Returns the number of
    /// stones at the win.
    #[inline]
    pub(crate) fn quick_vcf(&mut self, position: &mut Position, budget: u64) -> Option<usize> {
        self.wants_line = false;
        let end = self.chain_of_fours(position, budget);
        self.wants_line = true;
        end
    }

    /// Like [`Self::quick_vcf`], but it also records the whole line.
    #[inline]
    pub(super) fn chain_of_fours(&mut self, position: &mut Position, budget: u64) -> Option<usize> {
        self.give_up_at = self.nodes + budget;
        self.attack::<false>(position, ANY_LENGTH, position.free()).then_some(self.end)
    }

    /// The line last found.
    pub(super) fn line(&self) -> impl Iterator<Item = Cell> {
        self.line.iter().rev().copied()
    }

    /// The number of stones when the line last found has led to a five.
    pub(crate) fn end(&self) -> usize {
        self.end
    }

    fn answer(&self, found: bool) -> Vcf {
        if found {
            Vcf::Win(self.line().map(Point::from).collect())
        } else if self.nodes >= self.give_up_at {
            Vcf::Unknown
        } else {
            Vcf::None
        }
    }

    /// Unless `COMPLETE`, tries only the promising fours within `near`.
    fn attack<const COMPLETE: bool>(
        &mut self,
        position: &mut Position,
        length: u8,
        near: Cells,
    ) -> bool {
        let us = position.turn();
        let allowed = match position.forced() {
            Forced::Five(cell) => {
                return !self.only_traps && self.won_by(cell, position.stones() + 1);
            }
            Forced::Lost => return false,
            Forced::Block(cell) => [cell].into_iter().collect(),
            Forced::Free => match position.quick_win().filter(|_| !self.wants_line) {
                Some(plies) => return self.won_by(Cell::default(), position.stones() + plies),
                None => position.free(),
            },
        };
        let open_fours = position.making(Threat::OpenFour, us) & allowed;
        let four_threes = position.making(Threat::FourThree, us) & allowed;
        let mut building = position.making(Threat::FourPlus, us) & allowed;
        let mut plain = position.making(Threat::Four, us) & allowed;
        if !COMPLETE {
            let traps = traps(position, building | plain);
            building = (building & near)
                .filter(|&cell| may_lead_to_another_four(position, cell))
                .collect();
            plain = traps - building;
        }
        if length == 0 || (open_fours | four_threes | building | plain).is_empty() {
            return false;
        }

        let key = position.key() ^ if COMPLETE { 0 } else { INCOMPLETE_SALT };
        let slot = (key >> 48) as usize;
        let known = self.failures[slot];
        if known >> 8 == key >> 8 && known as u8 >= length {
            return false;
        }
        for cell in [open_fours, four_threes, building, plain].into_iter().flatten() {
            if self.nodes >= self.give_up_at {
                return false;
            }
            if position.is_legal(cell) && self.four_wins::<COMPLETE>(position, cell, length) {
                return true;
            }
        }
        if self.nodes < self.give_up_at {
            self.failures[slot] = key >> 8 << 8 | u64::from(length);
        }
        false
    }

    fn four_wins<const COMPLETE: bool>(
        &mut self,
        position: &mut Position,
        cell: Cell,
        length: u8,
    ) -> bool {
        self.nodes += 1;
        position.play(cell);
        let wins = match position.forced() {
            Forced::Lost
                if self.only_traps
                    && position.making(Threat::Five, !position.turn()).count() > 1 =>
            {
                false
            }
            Forced::Lost => position.has_legal_move() && self.won_by(cell, position.stones() + 2),
            Forced::Block(block) if length > 1 => {
                self.nodes += 1;
                position.play(block);
                let wins =
                    self.attack::<COMPLETE>(position, length - 1, CELLS_IN_LINE[cell.index()]);
                position.undo();
                if wins {
                    self.line.extend([block, cell]);
                }
                wins
            }
            _ => false,
        };
        position.undo();
        wins
    }

    fn won_by(&mut self, cell: Cell, end: usize) -> bool {
        self.line.clear();
        self.line.push(cell);
        self.end = end;
        true
    }
}

/// Whether another four could follow from a four on `cell`: one that it prepares itself, or one
/// in line with it besides its own two points.
#[inline]
fn may_lead_to_another_four(position: &Position, cell: Cell) -> bool {
    let us = position.turn();
    position
        .shapes(cell, us)
        .iter()
        .any(|shape| (LineShape::Three..LineShape::Four).contains(shape))
        || (position.fours(us) & CELLS_IN_LINE[cell.index()]).nth(2).is_some()
}

/// Those of White's `fours` whose block may be forbidden to Black.
#[inline]
fn traps(position: &Position, fours: Cells) -> Cells {
    if !position.rule().has_fouls(!position.turn()) {
        return Cells::NONE;
    }
    let doubtful = position.making(Threat::Forbidden, Color::Black)
        | position.making(Threat::DoubleThree, Color::Black);
    // A four's block is itself a point where White would make a four.
    if (doubtful & position.fours(Color::White)).is_empty() {
        return Cells::NONE;
    }
    fours.filter(|&cell| doubtful.has(position.block_of(cell, Color::White))).collect()
}
