//! The board as search sees it: for each free point and colour, what a stone there would make.

mod cell;
mod forbidden;
mod lines;
mod pattern;
mod shape;
#[cfg(test)]
mod tests;
mod threats;

use rules::{Board, Color, Game, POINTS, Point, Rule};

pub use self::{
    cell::{Cell, Cells},
    pattern::{KINDS, Threat, kinds},
    shape::Shape,
    threats::{Danger, Forced},
};
use self::{
    lines::Lines,
    pattern::{THREATS, Tables},
};
pub(crate) use self::{lines::STARS, pattern::Pattern};
use crate::{
    Score,
    model::{Model, Side, Sum},
};

/// A table on the heap; built there too, because a browser's stack is small.
pub(crate) fn filled<T: Copy, const N: usize>(value: T) -> Box<[T; N]> {
    vec![value; N].into_boxed_slice().try_into().unwrap_or_else(|_| unreachable!())
}

/// One colour's view of the free points. It is copied for each move, so undoing costs nothing.
#[derive(Clone, Copy, PartialEq)]
struct View {
    /// Four shapes a cell, four bits each.
    shapes: [u16; 256],
    by_threat: [Cells; THREATS],
    /// The model's features, summed over the free points.
    sum: Sum,
}

pub struct Position {
    rule: Rule,
    tables: [&'static Tables; 2],
    sides: [&'static Side; 2],
    lines: Lines,
    /// Indexed by the number of stones.
    views: Box<[[View; 2]; 256]>,
    played: [Cell; 256],
    stones: u8,
    turn: Color,
    free: Cells,
    hash: u64,
}

impl Position {
    pub fn new(rule: Rule, model: &'static Model) -> Self {
        let mut position = Self {
            rule,
            tables: Color::BOTH.map(|color| Tables::get(rule, color)),
            sides: Color::BOTH.map(|color| model.side(rule, color)),
            lines: Lines::new(),
            views: filled([View::blank(); 2]),
            played: [Cell::default(); 256],
            stones: 0,
            turn: Color::Black,
            free: Point::all().map(Cell::from).collect(),
            hash: 0,
        };
        position.views[0] = Color::BOTH.map(|color| position.fresh_view(color));
        position
    }

    /// The view from the lines alone, without any incremental step.
    fn fresh_view(&self, color: Color) -> View {
        let (tables, side) = (self.tables[color as usize], self.sides[color as usize]);
        let mut view = View::blank();
        for cell in self.free {
            let shapes = (0..4).fold(0, |packed, way| {
                let stretch = self.lines.stretch(cell, way, color);
                packed
                    | (self.shape_in(color, stretch.code.into(), stretch.place) as u16) << (4 * way)
            });
            view.change::<true>(tables, side, cell, shapes);
        }
        view
    }

    /// Makes this the position of `game`, which must be under the same rule.
    pub fn set(&mut self, game: &Game) {
        self.clear();
        game.setup().stones().for_each(|(point, color)| self.put::<true>(point.into(), color));
        self.turn = game.setup().turn;
        game.moves().iter().for_each(|&point| self.play(point.into()));
    }

    /// Like [`Self::set`], for moves from the empty board that are known to be legal.
    pub fn set_moves(&mut self, moves: &[Point]) {
        self.clear();
        moves.iter().for_each(|&point| self.play(point.into()));
    }

    /// Sets stones that need not alternate: those of `board`, in the given `order`.
    pub fn set_stones(&mut self, board: &Board, order: &[Point], turn: Color) {
        self.clear();
        for &point in order {
            if let Some(color) = board[point] {
                self.put::<true>(point.into(), color);
            }
        }
        self.turn = turn;
    }

    fn clear(&mut self) {
        self.lines = Lines::new();
        self.free = Point::all().map(Cell::from).collect();
        (self.stones, self.turn, self.hash) = (0, Color::Black, 0);
    }

    #[inline]
    pub fn play(&mut self, cell: Cell) {
        self.put::<true>(cell, self.turn);
        self.turn = !self.turn;
    }

    /// A faster [`Self::play`], after which [`Self::evaluate`] is stale until the move is undone.
    #[inline]
    pub(crate) fn play_forcing(&mut self, cell: Cell) {
        self.put::<false>(cell, self.turn);
        self.turn = !self.turn;
    }

    #[inline]
    pub fn undo(&mut self) {
        self.turn = !self.turn;
        self.lift(self.turn);
    }

    /// Hands the move to the other side; passing again hands it back.
    pub fn pass(&mut self) {
        self.turn = !self.turn;
    }

    fn put<const VALUED: bool>(&mut self, cell: Cell, color: Color) {
        let (from, to) = (usize::from(self.stones), usize::from(self.stones.wrapping_add(1)));
        self.views.copy_within(from..=from, to);
        for viewer in [color, !color] {
            let (tables, side) = (self.tables[viewer as usize], self.sides[viewer as usize]);
            let view = &mut self.views[to][viewer as usize];
            view.change::<VALUED>(tables, side, cell, view.shapes[cell.index()]);
            for way in 0..4 {
                let stretch = self.lines.stretch(cell, way, viewer);
                let after = if viewer == color {
                    tables.shapes[stretch.with(stretch.place)]
                } else {
                    let (left, right) = stretch.split(stretch.place);
                    tables.shapes[left] | tables.shapes[right] << (4 * stretch.place + 4)
                };
                let before = tables.shapes[usize::from(stretch.code)];
                let mut changed = (before ^ after) & !(15 << (4 * stretch.place));
                while changed != 0 {
                    let shift = changed.trailing_zeros() & !3;
                    let flips = changed >> shift & 15;
                    changed ^= flips << shift;
                    let other = cell.step(way, stretch.steps_to(shift / 4));
                    view.change::<VALUED>(tables, side, other, (flips as u16) << (4 * way));
                }
            }
        }
        self.played[from] = cell;
        self.stones += 1;
        self.toggle(cell, color);
    }

    #[inline]
    fn lift(&mut self, color: Color) {
        self.stones -= 1;
        self.toggle(self.played[usize::from(self.stones)], color);
    }

    #[inline]
    fn toggle(&mut self, cell: Cell, color: Color) {
        self.lines.toggle(cell, color);
        self.free.toggle(cell);
        self.hash ^= STONE_KEYS[color as usize][cell.index()];
    }

    #[inline]
    fn view(&self, color: Color) -> &View {
        &self.views[usize::from(self.stones)][color as usize]
    }

    #[inline]
    fn shape_in(&self, color: Color, code: usize, place: u32) -> Shape {
        Shape::unpack(self.tables[color as usize].shapes[code & 0xffff], place)
    }

    #[inline]
    pub fn rule(&self) -> Rule {
        self.rule
    }

    #[inline]
    pub fn turn(&self) -> Color {
        self.turn
    }

    #[inline]
    pub fn stones(&self) -> usize {
        usize::from(self.stones)
    }

    #[inline]
    pub fn free(&self) -> Cells {
        self.free
    }

    #[inline]
    pub(crate) fn is_full(&self) -> bool {
        self.stones() == POINTS
    }

    /// The move made `back` moves ago, 1 being the last.
    #[inline]
    pub fn recent(&self, back: usize) -> Option<Cell> {
        self.stones().checked_sub(back).map(|index| self.played[index])
    }

    /// Identifies the stones and the side to move.
    #[inline]
    pub(crate) fn key(&self) -> u64 {
        self.hash ^ STONE_KEYS[self.turn as usize][255]
    }

    /// What [`Self::key`] will be after playing `cell`.
    #[inline]
    pub(crate) fn key_after(&self, cell: Cell) -> u64 {
        self.hash
            ^ STONE_KEYS[self.turn as usize][cell.index()]
            ^ STONE_KEYS[!self.turn as usize][255]
    }

    /// What a stone of `color` on `cell` would make, in the order of [`rules::Direction::ALL`].
    #[inline]
    pub fn shapes(&self, cell: Cell, color: Color) -> [Shape; 4] {
        let packed = self.view(color).shapes[cell.index()];
        [0, 1, 2, 3].map(|way| Shape::unpack(packed.into(), way))
    }

    #[inline]
    pub(crate) fn pattern(&self, cell: Cell, color: Color) -> Pattern {
        self.tables[color as usize].patterns[usize::from(self.view(color).shapes[cell.index()])]
    }

    /// The number of the cell's four shapes, as [`kinds`] counts them.
    pub fn kind(&self, cell: Cell, color: Color) -> usize {
        self.pattern(cell, color).kind()
    }

    /// The cells where `color` would make exactly this threat, forbidden or not.
    #[inline]
    pub fn making(&self, threat: Threat, color: Color) -> Cells {
        self.view(color).by_threat[threat as usize]
    }

    /// Calls `visit` for each cell near `cell` along `way`, with the shape that `cell` would have
    /// there once `color` had a stone on that cell.
    #[inline]
    pub(crate) fn helpers(
        &self,
        cell: Cell,
        way: usize,
        color: Color,
        mut visit: impl FnMut(Cell, Shape),
    ) {
        let stretch = self.lines.stretch(cell, way, color);
        for place in stretch.free_within(4) {
            let shape = self.shape_in(color, stretch.with(place), stretch.place);
            visit(cell.step(way, stretch.steps_to(place)), shape);
        }
    }

    /// The model's estimate for the side to move.
    #[inline]
    pub fn evaluate(&self) -> Score {
        self.side().evaluate(&self.view(self.turn).sum, &self.view(!self.turn).sum)
    }

    /// The model of the side to move.
    #[inline]
    pub(crate) fn side(&self) -> &'static Side {
        self.sides[self.turn as usize]
    }
}

impl View {
    /// Every point dead.
    fn blank() -> Self {
        let mut by_threat = [Cells::NONE; THREATS];
        by_threat[Threat::None as usize] = Point::all().map(Cell::from).collect();
        Self { shapes: [0; 256], by_threat, sum: Sum::default() }
    }

    #[inline(always)]
    fn change<const VALUED: bool>(&mut self, tables: &Tables, side: &Side, cell: Cell, flips: u16) {
        let shapes = &mut self.shapes[cell.index()];
        let before = tables.patterns[usize::from(*shapes)];
        *shapes ^= flips;
        let after = tables.patterns[usize::from(*shapes)];
        self.by_threat[before.threat()].toggle(cell);
        self.by_threat[after.threat()].toggle(cell);
        if VALUED {
            self.sum.exchange(side.features(before.kind()), side.features(after.kind()));
        }
    }
}

/// Random keys from SplitMix64. Cell 255 is off the board, and stands for the side to move.
static STONE_KEYS: [[u64; 256]; 2] = {
    let mut keys = [[0; 256]; 2];
    let mut i = 0;
    while i < 512 {
        let mut key = (i as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        key = (key ^ key >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        key = (key ^ key >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        keys[i / 256][i % 256] = key ^ key >> 31;
        i += 1;
    }
    keys
};
