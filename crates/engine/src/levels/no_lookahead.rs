//! Rungs 1 to 4, which do not look ahead and sometimes overlook threats, as a beginner does.

use fastrand::Rng;
use rules::{Color, Point};

use super::candidates::{best_moves, blocks_of_threes};
use crate::{
    model::layout::MOVE_SCALE,
    position::{Cell, Cells, Danger, LineShape, Position, Threat},
    search::Engine,
};

// A diagonal or split three is missed more often. These are added to the chance of missing it, in
// sixths.
const MORE_IF_DIAGONAL: u32 = 5;
const MORE_IF_SPLIT: u32 = 7;
/// Beginners play near the last move. Each step away from it takes this much off a move's score.
const PER_STEP_AWAY: i32 = MOVE_SCALE / 4;

#[derive(Clone, Copy)]
pub struct NoLookahead {
    /// The chances, in percent, of overlooking the opponent's straight and unbroken open three, its
    /// own open three, and either side's forks.
    pub miss_three: u32,
    pub miss_win: u32,
    pub miss_forks: u32,
    /// How many of the best-scored moves it chooses among.
    pub candidate_count: usize,
    /// A random number up to this is added to each move's score.
    pub noise: i32,
}

impl NoLookahead {
    pub fn choose(self, engine: &mut Engine, rng: &mut Rng) -> Option<Cell> {
        let position = &mut engine.position;
        let mut open_fours = position.making(Threat::OpenFour, position.turn());
        let mut overlooked = open_fours;
        if rng.u32(..100) >= self.miss_win
            && let Some(open_four) = open_fours.find(|&cell| position.is_legal(cell))
        {
            return Some(open_four);
        }
        let blocks = blocks_of_threes(position);
        let mut candidates = Vec::new();
        if !blocks.is_empty() && rng.u32(..600) >= self.miss_three * difficulty_to_see(position) {
            candidates = best_moves(engine, Danger::OpenFour, blocks, self.candidate_count);
        }
        if candidates.is_empty() {
            if rng.u32(..100) < self.miss_forks {
                overlooked |= forks(&engine.position);
            }
            let seen = engine.position.linked() - blocks - overlooked;
            candidates = best_moves(engine, Danger::None, seen, self.candidate_count);
        }
        let last = engine.position.recent(1).map_or(Point::CENTER, Point::from);
        let preference = |&(cell, score): &(Cell, i32)| {
            score + rng.i32(0..=self.noise) - PER_STEP_AWAY * last.distance(cell.into())
        };
        candidates.into_iter().max_by_key(preference).map(|(cell, _)| cell)
    }
}

/// The factor, in sixths, on the chance of missing the opponent's most obvious open three.
fn difficulty_to_see(position: &Position) -> u32 {
    let them = !position.turn();
    let of = |end: Cell| {
        let direction = position
            .shapes(end, them)
            .iter()
            .position(|&shape| shape >= LineShape::Four)
            .unwrap_or(0);
        let is_stone = |steps| {
            let next = Point::from(end).step(rules::Direction::ALL[direction], steps);
            next.is_some_and(|point| !position.free().has(point.into()))
        };
        let split = is_stone(1) && is_stone(-1);
        6 + MORE_IF_DIAGONAL * u32::from(direction >= 2) + MORE_IF_SPLIT * u32::from(split)
    };
    position.making(Threat::OpenFour, them).map(of).min().unwrap_or(0)
}

/// The points where either side would make a four-three or a double three.
fn forks(position: &Position) -> Cells {
    let of = |color| {
        position.making(Threat::FourThree, color) | position.making(Threat::DoubleThree, color)
    };
    of(Color::Black) | of(Color::White)
}
