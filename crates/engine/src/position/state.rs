//! The stones and their shapes, kept up to date move by move.

use std::array::from_fn;

use rules::{Board, Color, Game, POINTS, Point, Rule};

use super::{
    cell::{Cell, Cells},
    lines::Lines,
    pattern::{Pattern, THREATS, Tables, Threat},
    shape::{Shape, nonzero},
};
use crate::heap::filled;

/// One colour's view of the free points. It is copied for each move, so undoing costs nothing.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct View {
    /// Four shapes a cell, four bits each.
    shapes: [u16; 256],
    by_threat: [Cells; THREATS],
}

/// Along each way through a new stone: the bits that flip in a stretch's shapes, and its first cell.
struct Ripple {
    flips: [u64; 4],
    starts: [Cell; 4],
}

/// A point's kind before and after a move.
pub(crate) struct Change {
    pub before: usize,
    pub after: usize,
}

pub struct Position {
    rule: Rule,
    tables: [&'static Tables; 2],
    pub(super) lines: Lines,
    /// Indexed by the number of stones.
    views: Box<[[View; 2]; 256]>,
    played: [Cell; 256],
    stones: u8,
    turn: Color,
    free: Cells,
    hash: u64,
    /// By colour and cell.
    keys: [[u64; 256]; 2],
}

impl Position {
    pub fn new(rule: Rule) -> Self {
        let mut position = Self {
            rule,
            tables: Color::BOTH.map(|color| Tables::get(rule, color)),
            lines: Lines::new(),
            views: filled([View::blank(); 2]),
            played: [Cell::default(); 256],
            stones: 0,
            turn: Color::Black,
            free: Point::all().map(Cell::from).collect(),
            hash: 0,
            keys: from_fn(|color| from_fn(|cell| stone_key(256 * color + cell))),
        };
        position.views[0] = Color::BOTH.map(|color| position.fresh_view(color));
        position
    }

    /// The view from the lines alone, without any incremental step.
    pub(super) fn fresh_view(&self, color: Color) -> View {
        let tables = self.tables[color as usize];
        let mut view = View::blank();
        for cell in self.free {
            let shapes = (0..4).fold(0, |packed, way| {
                let stretch = self.lines.stretch(cell, way, color);
                packed
                    | (self.shape_in(color, stretch.code.into(), stretch.place) as u16) << (4 * way)
            });
            view.change(tables, cell, shapes);
        }
        view
    }

    /// Makes this the position of `game`, which must be under the same rule.
    pub fn set(&mut self, game: &Game) {
        self.clear();
        game.setup().stones().for_each(|(point, color)| self.put(point.into(), color));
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
                self.put(point.into(), color);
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
        self.put(cell, self.turn);
        self.turn = !self.turn;
    }

    /// Like [`Self::play`], and tells of each point whose kind changes, for the mover and for the
    /// other side.
    #[inline]
    pub(crate) fn play_watched(
        &mut self,
        cell: Cell,
        ours: impl FnMut(Change),
        theirs: impl FnMut(Change),
    ) {
        self.put_watched(cell, self.turn, ours, theirs);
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

    pub(super) fn put(&mut self, cell: Cell, color: Color) {
        self.put_watched(cell, color, drop, drop);
    }

    #[inline(always)]
    fn put_watched(
        &mut self,
        cell: Cell,
        color: Color,
        ours: impl FnMut(Change),
        theirs: impl FnMut(Change),
    ) {
        let from = usize::from(self.stones);
        self.stones += 1;
        // All the look-ups come first, so that their cache misses overlap.
        let (own, other) = (self.ripple(cell, color, true), self.ripple(cell, !color, false));
        self.views.copy_within(from..=from, usize::from(self.stones));
        let (views, us) = (&mut self.views[usize::from(self.stones)], color as usize);
        views[us].take(self.tables[us], cell, &own, ours);
        views[1 - us].take(self.tables[1 - us], cell, &other, theirs);
        self.played[from] = cell;
        self.toggle(cell, color);
    }

    /// What a stone on `cell` changes for `viewer`, while the lines do not hold it yet.
    #[inline(always)]
    fn ripple(&self, cell: Cell, viewer: Color, is_own: bool) -> Ripple {
        let shapes = &self.tables[viewer as usize].shapes;
        let mut ripple = Ripple { flips: [0; 4], starts: [cell; 4] };
        for way in 0..4 {
            let stretch = self.lines.stretch(cell, way, viewer);
            let after = if is_own {
                shapes[stretch.with(stretch.place)]
            } else {
                let (left, right) = stretch.split(stretch.place);
                shapes[left] | shapes[right] << (4 * stretch.place + 4)
            };
            ripple.flips[way] = shapes[usize::from(stretch.code)] ^ after;
            ripple.flips[way] &= !(15 << (4 * stretch.place));
            ripple.starts[way] = cell.step(way, stretch.steps_to(0));
        }
        ripple
    }

    #[inline]
    pub(super) fn lift(&mut self, color: Color) {
        self.stones -= 1;
        self.toggle(self.played[usize::from(self.stones)], color);
    }

    #[inline]
    fn toggle(&mut self, cell: Cell, color: Color) {
        self.lines.toggle(cell, color);
        self.free.toggle(cell);
        self.hash ^= self.keys[color as usize][cell.index()];
    }

    #[inline]
    pub(super) fn view(&self, color: Color) -> &View {
        &self.views[usize::from(self.stones)][color as usize]
    }

    #[inline]
    pub(super) fn shape_in(&self, color: Color, code: usize, place: u32) -> Shape {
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
        self.hash ^ self.keys[self.turn as usize][255]
    }

    /// What [`Self::key`] will be after playing `cell`.
    #[inline]
    pub(crate) fn key_after(&self, cell: Cell) -> u64 {
        self.hash
            ^ self.keys[self.turn as usize][cell.index()]
            ^ self.keys[!self.turn as usize][255]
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

    /// The number of the cell's four shapes, as [`super::kinds`] counts them.
    #[inline]
    pub fn kind(&self, cell: Cell, color: Color) -> usize {
        self.pattern(cell, color).kind()
    }

    /// The cells where `color` would make exactly this threat, forbidden or not.
    #[inline]
    pub fn making(&self, threat: Threat, color: Color) -> Cells {
        self.view(color).by_threat[threat as usize]
    }

    /// Calls `visit` for each cell along `way` whose shape there a stone of `color` on `cell` would
    /// change, with the new shape.
    #[inline]
    pub(crate) fn raised_by(
        &self,
        cell: Cell,
        way: usize,
        color: Color,
        mut visit: impl FnMut(Cell, Shape),
    ) {
        let (stretch, shapes) =
            (self.lines.stretch(cell, way, color), &self.tables[color as usize].shapes);
        let after = shapes[stretch.with(stretch.place)];
        let flips = (shapes[usize::from(stretch.code)] ^ after) & !(15 << (4 * stretch.place));
        let mut changed = nonzero(flips);
        while changed != 0 {
            let place = changed.trailing_zeros() / 4;
            changed &= changed - 1;
            visit(cell.step(way, stretch.steps_to(place)), Shape::unpack(after, place));
        }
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
}

impl View {
    /// Every point dead.
    fn blank() -> Self {
        let mut by_threat = [Cells::NONE; THREATS];
        by_threat[Threat::None as usize] = Point::all().map(Cell::from).collect();
        Self { shapes: [0; 256], by_threat }
    }

    /// Takes in a stone on `cell`.
    #[inline(always)]
    fn take(
        &mut self,
        tables: &Tables,
        cell: Cell,
        ripple: &Ripple,
        mut watch: impl FnMut(Change),
    ) {
        watch(self.change(tables, cell, self.shapes[cell.index()]));
        // One loop for all four ways, because the end of each loop is a mispredicted branch.
        let mut changed = (0..4).fold(0, |all, way| all | nonzero(ripple.flips[way]) << way);
        while changed != 0 {
            let bit = changed.trailing_zeros();
            changed &= changed - 1;
            let (way, place) = (bit as usize % 4, bit / 4);
            let flips = (ripple.flips[way] >> (4 * place) & 15) as u16;
            watch(self.change(
                tables,
                ripple.starts[way].step(way, place as i32),
                flips << (4 * way),
            ));
        }
    }

    #[inline(always)]
    fn change(&mut self, tables: &Tables, cell: Cell, flips: u16) -> Change {
        let shapes = &mut self.shapes[cell.index()];
        let before = tables.patterns[usize::from(*shapes)];
        *shapes ^= flips;
        let after = tables.patterns[usize::from(*shapes)];
        self.by_threat[before.threat()].toggle(cell);
        self.by_threat[after.threat()].toggle(cell);
        Change { before: before.kind(), after: after.kind() }
    }
}

/// A random key from SplitMix64. Cell 255 is off the board, and stands for the side to move.
fn stone_key(index: usize) -> u64 {
    let mut key = (index as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    key = (key ^ key >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    key = (key ^ key >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    key ^ key >> 31
}
