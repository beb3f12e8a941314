//! Decides whether a grid is the whole board, a part of it or a board of another size.

use glam::{IVec2, Mat2, Vec2};
use picture_reading::PictureError;
use rules::SIZE;

use super::{
    growth::MOST_LINES,
    lattice::{Lattice, mean},
};
use crate::{
    point_network::{Estimate, Kind, PointNetwork},
    projection::Projection,
};

const LINES: i32 = SIZE as i32;

/// A smaller grid is more likely a table or an icon than a diagram.
const FEWEST_LINES: i32 = 5;

/// A lattice of at most the board's size, with what is known of each of its sides.
#[derive(Clone, Copy)]
pub struct Board {
    pub lattice: Lattice,
    /// The chance that the lines end there, instead of running on as in a cropped diagram.
    edges: [f32; 4],
    /// Whether the grid may really end a line sooner or later.
    doubtful_sides: [bool; 4],
}

impl Board {
    pub fn new(network: &PointNetwork, lattice: Lattice) -> Self {
        let edges = [0, 1, 2, 3].map(|side| edge(&line(network, &lattice, side, 0), side));
        Self { lattice, edges, doubtful_sides: [false; 4] }
    }

    /// The board's column and row of the first point, where an edge on just one side tells it.
    pub fn place(&self) -> [Option<u8>; 2] {
        [0, 1].map(|axis| {
            let missing = (LINES - self.lattice.size[axis]) as u8;
            let (near, far) = (self.edges[axis], self.edges[axis + 2]);
            let is_only_edge = |edge: f32, other: f32| edge > 0.8 && other < 0.5;
            if missing == 0 || is_only_edge(near, far) {
                Some(0)
            } else {
                is_only_edge(far, near).then_some(missing)
            }
        })
    }

    /// Whether `point` is a corner of a side that may be misplaced.
    pub fn is_doubtful(&self, point: IVec2) -> bool {
        let sides = (0..4).filter(|&side| self.lattice.is_on_side(point, side));
        sides.clone().count() > 1 && sides.into_iter().any(|side| self.doubtful_sides[side])
    }

    /// The same board, read with its right side as the top.
    pub fn turned(mut self) -> Self {
        let Lattice { projection, size } = self.lattice;
        let turn =
            Projection::affine(Mat2::from_cols(Vec2::Y, -Vec2::X), self.lattice.corners()[1]);
        self.lattice = Lattice { projection: projection * turn, size: IVec2::new(size.y, size.x) };
        self.edges.rotate_left(1);
        self.doubtful_sides.rotate_left(1);
        self
    }
}

pub fn settle(network: &PointNetwork, mut lattice: Lattice) -> Result<Board, PictureError> {
    if lattice.size.min_element() < FEWEST_LINES || lattice.size.max_element() == MOST_LINES {
        return Err(PictureError::NoBoard);
    }
    let found = lattice;
    let other_size =
        PictureError::BoardSize { columns: found.size.x as u8, rows: found.size.y as u8 };
    let mut doubtful_sides = [false; 4];
    for axis in 0..2 {
        while lattice.size[axis] > LINES {
            let Some((side, is_doubtful)) = surplus_side(network, &lattice, axis, found.size)
            else {
                return Err(if looks_played(network, &found) {
                    other_size
                } else {
                    PictureError::NoBoard
                });
            };
            lattice = lattice.extended(side, -1);
            doubtful_sides[side] |= is_doubtful;
        }
    }
    for (side, is_doubtful) in doubtful_sides.iter_mut().enumerate() {
        if lattice.size[side % 2] < LINES {
            // Glare or blur can hide much of a line.
            let beyond = mean(&line(network, &lattice, side, 1), Estimate::on_board);
            let is_edge = edge(&line(network, &lattice, side, 0), side) > 0.8;
            if beyond > 0.15 && !is_edge {
                *is_doubtful = true;
                lattice = lattice.extended(side, i32::from(lattice.size[side % 2] == LINES - 1));
            }
        }
    }
    let mut board = Board { doubtful_sides, ..Board::new(network, lattice) };
    for side in (0..4).filter(|side| lattice.size[side % 2] == LINES) {
        // Fifteen lines that end on one side and run on at the other may be part of a larger board.
        board.doubtful_sides[side] |=
            board.edges[side] < 0.05 && board.edges[(side + 2) % 4] > 0.95;
    }
    if lattice.is_whole() {
        Ok(board)
    } else if !looks_played(network, &lattice) {
        Err(PictureError::NoBoard)
    } else if lattice.size.x == lattice.size.y && board.edges.iter().all(|&edge| edge > 0.5) {
        Err(other_size)
    } else {
        Ok(board)
    }
}

/// Which side's outermost line is a frame or coordinates, and whether that is in doubt.
fn surplus_side(
    network: &PointNetwork,
    lattice: &Lattice,
    axis: usize,
    found: IVec2,
) -> Option<(usize, bool)> {
    if found.max_element() > LINES + 2 {
        return None;
    }
    let score = |side| {
        let outer = line(network, lattice, side, 0);
        let has_stones = outer.iter().any(|it| it.stone() > 0.9);
        let inner_edge = edge(&line(network, lattice, side, -1), side);
        mean(&outer, Estimate::on_board) - inner_edge + 0.5 * f32::from(has_stones)
    };
    let (near, far) = (score(axis), score(axis + 2));
    let (side, score) = if near < far { (axis, near) } else { (axis + 2, far) };
    // Some programs run their lines on to a frame one cell out. It has no stones.
    let may_be_framed = found.min_element() >= LINES && found != IVec2::splat(LINES + 1);
    let is_other_board = score > 1.1 || score > 0.8 && !may_be_framed;
    (!is_other_board).then_some((side, score > 0.3))
}

/// Whether it has stones, or else the shape of an empty board. A table has neither.
fn looks_played(network: &PointNetwork, lattice: &Lattice) -> bool {
    let estimates = network.at_points(&lattice.projection, &lattice.points());
    let is_board_shaped = lattice.size.x == lattice.size.y && lattice.size.x >= 9;
    let has_lines = mean(&estimates, |it| it.chance(Kind::Crossing) + it.chance(Kind::Cell)) > 0.1;
    let has_stones = estimates.iter().any(|it| it.stone() > 0.95);
    mean(&estimates, Estimate::on_board) > 0.8 && has_lines && (has_stones || is_board_shaped)
}

fn line(network: &PointNetwork, lattice: &Lattice, side: usize, beyond: i32) -> Vec<Estimate> {
    network.at_points(&lattice.projection, &lattice.line(side, beyond))
}

/// Stones hide the ends of lines, so empty points count for more.
fn edge(line: &[Estimate], side: usize) -> f32 {
    mean(line, |it| it.bare() * it.edges[side]) / mean(line, Estimate::bare)
}
