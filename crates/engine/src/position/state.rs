//! The stones and their shapes, kept up to date move by move.

use std::array::from_fn;

use rules::{Board, Color, Game, POINTS, Point, Rule};

use super::{
    cell::{Cell, Cells},
    lines::Lines,
    pattern::{Pattern, Tables, Threat},
    shape::{LineShape, nonzero},
    shape_map::{KindSum, ShapeChanges, ShapeMap},
};
use crate::heap::boxed_array;

pub struct Position {
    rule: Rule,
    tables: [&'static Tables; 2],
    pub(super) lines: Lines,
    /// Indexed by the number of stones.
    shape_maps: Box<[[ShapeMap; 2]; 256]>,
    played: [Cell; 256],
    stones: u8,
    turn: Color,
    free: Cells,
    hash: u64,
    /// The Zobrist keys, by colour and cell.
    keys: [[u64; 256]; 2],
}

impl Position {
    pub fn new(rule: Rule) -> Self {
        let mut position = Self {
            rule,
            tables: Color::BOTH.map(|color| Tables::get(rule, color)),
            lines: Lines::new(),
            shape_maps: boxed_array([ShapeMap::blank(); 2]),
            played: [Cell::default(); 256],
            stones: 0,
            turn: Color::Black,
            free: Point::all().map(Cell::from).collect(),
            hash: 0,
            keys: from_fn(|color| from_fn(|cell| stone_key(256 * color + cell))),
        };
        position.shape_maps[0] = Color::BOTH.map(|color| position.fresh_shape_map(color));
        position
    }

    /// Computes the map from the lines alone, without incremental updates.
    pub(super) fn fresh_shape_map(&self, color: Color) -> ShapeMap {
        let tables = self.tables[color as usize];
        let mut shape_map = ShapeMap::blank();
        for cell in self.free {
            let shapes = (0..4).fold(0, |packed, direction| {
                let stretch = self.lines.stretch(cell, direction, color);
                packed
                    | (self.shape_in(color, stretch.code.into(), stretch.place) as u16)
                        << (4 * direction)
            });
            shape_map.change(&tables.patterns, cell, shapes, &mut ());
        }
        shape_map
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

    /// Like [`Self::play`], and updates the mover's sum and the opponent's.
    #[inline]
    pub(crate) fn play_summing<S: KindSum>(&mut self, cell: Cell, sums: [S; 2]) -> [S; 2] {
        let sums = self.put_summing(cell, self.turn, sums);
        self.turn = !self.turn;
        sums
    }

    #[inline]
    pub fn undo(&mut self) {
        self.turn = !self.turn;
        self.remove_last(self.turn);
    }

    /// Hands the move to the other side; passing again hands it back.
    pub fn pass(&mut self) {
        self.turn = !self.turn;
    }

    pub(super) fn put(&mut self, cell: Cell, color: Color) {
        self.put_summing(cell, color, [(); 2]);
    }

    #[inline(always)]
    fn put_summing<S: KindSum>(
        &mut self,
        cell: Cell,
        color: Color,
        [ours, theirs]: [S; 2],
    ) -> [S; 2] {
        let from = usize::from(self.stones);
        self.stones += 1;
        // All the look-ups come first, so that their cache misses overlap.
        let (own, other) =
            (self.shape_changes(cell, color, true), self.shape_changes(cell, !color, false));
        self.played[from] = cell;
        self.toggle(cell, color);
        self.shape_maps.copy_within(from..=from, usize::from(self.stones));
        let (shape_maps, us) = (&mut self.shape_maps[usize::from(self.stones)], color as usize);
        [
            shape_maps[us].apply(&self.tables[us].patterns, cell, &own, ours),
            shape_maps[1 - us].apply(&self.tables[1 - us].patterns, cell, &other, theirs),
        ]
    }

    /// What a stone on `cell` changes for `viewer`. Call this before the stone is added to the
    /// lines.
    #[inline(always)]
    fn shape_changes(&self, cell: Cell, viewer: Color, is_own: bool) -> ShapeChanges {
        let shapes = &self.tables[viewer as usize].shapes;
        let mut changes = [0; 4];
        for (direction, flips) in changes.iter_mut().enumerate() {
            let stretch = self.lines.stretch(cell, direction, viewer);
            let after = if is_own {
                shapes[stretch.with(stretch.place)]
            } else {
                let (left, right) = stretch.split(stretch.place);
                shapes[left] | shapes[right] << (4 * stretch.place + 4)
            };
            *flips =
                (shapes[usize::from(stretch.code)] ^ after).rotate_right(4 * stretch.place) & !15;
        }
        changes
    }

    #[inline]
    pub(super) fn remove_last(&mut self, color: Color) {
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
    pub(super) fn shape_map(&self, color: Color) -> &ShapeMap {
        &self.shape_maps[usize::from(self.stones)][color as usize]
    }

    #[inline]
    pub(super) fn shape_in(&self, color: Color, code: usize, place: u32) -> LineShape {
        LineShape::unpack(self.tables[color as usize].shapes[code & 0xffff], place)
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
    pub fn shapes(&self, cell: Cell, color: Color) -> [LineShape; 4] {
        let packed = self.shape_map(color).shapes[cell.index()];
        [0, 1, 2, 3].map(|direction| LineShape::unpack(packed.into(), direction))
    }

    #[inline]
    pub(crate) fn pattern(&self, cell: Cell, color: Color) -> Pattern {
        self.patterns(color)[cell.index()]
    }

    /// The pattern of every cell.
    #[inline]
    pub(crate) fn patterns(&self, color: Color) -> &[Pattern; 256] {
        &self.shape_map(color).patterns
    }

    /// The kind of the cell for `color`, as an index into [`super::kinds`].
    #[inline]
    pub fn kind(&self, cell: Cell, color: Color) -> usize {
        self.pattern(cell, color).kind()
    }

    /// The cells where `color` would make exactly this threat, forbidden or not.
    #[inline]
    pub fn making(&self, threat: Threat, color: Color) -> Cells {
        self.shape_map(color).by_threat[threat as usize]
    }

    /// Calls `visit` for each cell along `direction` whose shape there a stone of `color` on `cell` would
    /// change, with the new shape.
    #[inline]
    pub(crate) fn for_each_changed(
        &self,
        cell: Cell,
        direction: usize,
        color: Color,
        mut visit: impl FnMut(Cell, LineShape),
    ) {
        let (stretch, shapes) =
            (self.lines.stretch(cell, direction, color), &self.tables[color as usize].shapes);
        let after = shapes[stretch.with(stretch.place)];
        let flips = (shapes[usize::from(stretch.code)] ^ after) & !(15 << (4 * stretch.place));
        let mut changed = nonzero(flips);
        while changed != 0 {
            let place = changed.trailing_zeros() / 4;
            changed &= changed - 1;
            visit(cell.step(direction, stretch.steps_to(place)), LineShape::unpack(after, place));
        }
    }

    /// Calls `visit` for each cell near `cell` along `direction`, with the shape that `cell` would have
    /// there once `color` had a stone on that cell.
    #[inline]
    pub(crate) fn for_each_extension(
        &self,
        cell: Cell,
        direction: usize,
        color: Color,
        mut visit: impl FnMut(Cell, LineShape),
    ) {
        let stretch = self.lines.stretch(cell, direction, color);
        for place in stretch.free_within(4) {
            let shape = self.shape_in(color, stretch.with(place), stretch.place);
            visit(cell.step(direction, stretch.steps_to(place)), shape);
        }
    }
}

/// A random key from SplitMix64. Cell 255 is off the board, and stands for the side to move.
fn stone_key(index: usize) -> u64 {
    let mut key = (index as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    key = (key ^ key >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    key = (key ^ key >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    key ^ key >> 31
}
