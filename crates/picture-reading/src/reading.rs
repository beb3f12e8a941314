use rules::{Board, Color, Line, Point, Setup};
use serde::{Deserialize, Serialize};

/// The outermost points of a grid: top left, top right, bottom right and bottom left. Each is in
/// fractions of the upright picture's width and height.
pub type Corners = [[f32; 2]; 4];

/// Where the points are in a picture. A cropped diagram has fewer than 15 columns or rows.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Grid {
    pub corners: Corners,
    pub columns: u8,
    pub rows: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PointReading {
    pub stone: Option<Color>,
    /// The number on the stone, or 0.
    pub number: u8,
    /// Whether the stone or its number may be wrong.
    pub is_doubtful: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    pub grid: Grid,
    /// Row by row from the top left.
    pub points: Vec<PointReading>,
    /// The board's column of the first point, from 0, if the picture's edges tell it.
    pub left: Option<u8>,
    /// Likewise its row, counted from the top.
    pub top: Option<u8>,
}

impl Reading {
    /// The game or position, or `None` until the grid is placed within the board.
    ///
    /// Stones with consecutive numbers and alternating colours are its moves, and the others its
    /// set-up. Without such numbers all stones are set up, and `turn` is to move.
    pub fn line(&self, turn: Color) -> Option<Line> {
        let moves = self.moves();
        let mut board = Board::default();
        for (index, read) in self.points.iter().enumerate() {
            board[self.point(index)?] = read.stone.filter(|_| !moves.contains(&index));
        }
        let turn = moves.first().and_then(|&first| self.points[first].stone).unwrap_or(turn);
        let moves: Vec<_> = moves.iter().filter_map(|&index| self.point(index)).collect();
        Some(Line::new(&Setup::of(&board, turn), &moves))
    }

    /// Who is to move at the end: by the last number, or else by the count of stones.
    pub fn likely_turn(&self) -> Color {
        let count = |color| self.points.iter().filter(|read| read.stone == Some(color)).count();
        match self.moves().last().and_then(|&last| self.points[last].stone) {
            Some(last) => !last,
            None if count(Color::Black) > count(Color::White) => Color::White,
            None => Color::Black,
        }
    }

    /// The indices in `points` of those in doubt.
    pub fn doubtful(&self) -> Vec<usize> {
        (0..self.points.len()).filter(|&index| self.points[index].is_doubtful).collect()
    }

    /// Where on the board `points[index]` is, once the grid is placed.
    pub fn point(&self, index: usize) -> Option<Point> {
        let (index, columns) = (i32::try_from(index).ok()?, i32::from(self.grid.columns));
        let (column, row) = (index.checked_rem(columns)?, index / columns);
        Point::from_top(i32::from(self.left?) + column, i32::from(self.top?) + row)
    }

    /// The indices of the numbered stones in their order. Empty unless the numbers are consecutive
    /// and the colours alternate.
    pub fn moves(&self) -> Vec<usize> {
        let is_numbered = |read: PointReading| read.stone.is_some() && read.number > 0;
        let mut moves: Vec<_> =
            (0..self.points.len()).filter(|&index| is_numbered(self.points[index])).collect();
        moves.sort_unstable_by_key(|&index| self.points[index].number);
        let follow = |pair: &[usize]| {
            let (before, after) = (self.points[pair[0]], self.points[pair[1]]);
            after.number - before.number == 1 && after.stone != before.stone
        };
        if moves.windows(2).all(follow) { moves } else { Vec::new() }
    }
}
