//! The lowest rungs: they do not look ahead, and miss things as a beginner does.

use fastrand::Rng;
use rules::{Color, Point};

use super::candidates::{best_few, blocks_of_threes};
use crate::{
    model::layout::MOVE_SCALE,
    position::{Cell, Cells, Danger, Position, Shape, Threat},
    search::Engine,
};

// Added to the chance of missing a three, in sixths of it.
const MORE_IF_DIAGONAL: u32 = 5;
const MORE_IF_SPLIT: u32 = 7;
/// What each step from the last move takes off a move's score.
const PER_STEP_AWAY: i32 = MOVE_SCALE / 4;

#[derive(Clone, Copy)]
pub struct Glance {
    /// The chances, in percent, that it overlooks the opponent's plainest open three, its own,
    /// and the forks of both.
    pub miss_three: u32,
    pub miss_win: u32,
    pub miss_forks: u32,
    /// The moves that it considers.
    pub few: usize,
    /// The most that chance adds to a move's score.
    pub whim: i32,
}

impl Glance {
    pub fn choose(self, engine: &mut Engine, rng: &mut Rng) -> Option<Cell> {
        let position = &mut engine.position;
        let mut open_fours = position.making(Threat::OpenFour, position.turn());
        let mut unseen = open_fours;
        if rng.u32(..100) >= self.miss_win
            && let Some(open_four) = open_fours.find(|&cell| position.is_legal(cell))
        {
            return Some(open_four);
        }
        let blocks = blocks_of_threes(position);
        let mut few = Vec::new();
        if !blocks.is_empty() && rng.u32(..600) >= self.miss_three * obscurity(position) {
            few = best_few(engine, Danger::OpenFour, blocks, self.few);
        }
        if few.is_empty() {
            if rng.u32(..100) < self.miss_forks {
                unseen |= forks(&engine.position);
            }
            let seen = engine.position.linked() - blocks - unseen;
            few = best_few(engine, Danger::None, seen, self.few);
        }
        let last = engine.position.recent(1).map_or(Point::CENTER, Point::from);
        let appeal = |&(cell, score): &(Cell, i32)| {
            score + rng.i32(0..=self.whim) - PER_STEP_AWAY * last.distance(cell.into())
        };
        few.into_iter().max_by_key(appeal).map(|(cell, _)| cell)
    }
}

/// How hard the opponent's most obvious open three is to see: 6 for a solid, straight one.
fn obscurity(position: &Position) -> u32 {
    let them = !position.turn();
    let of = |end: Cell| {
        let way =
            position.shapes(end, them).iter().position(|&shape| shape >= Shape::Four).unwrap_or(0);
        let is_stone = |steps| {
            let next = Point::from(end).step(rules::Direction::ALL[way], steps);
            next.is_some_and(|point| !position.free().has(point.into()))
        };
        let split = is_stone(1) && is_stone(-1);
        6 + MORE_IF_DIAGONAL * u32::from(way >= 2) + MORE_IF_SPLIT * u32::from(split)
    };
    position.making(Threat::OpenFour, them).map(of).min().unwrap_or(0)
}

/// Where either side would make 四三 or 三三.
fn forks(position: &Position) -> Cells {
    let of = |color| {
        position.making(Threat::FourThree, color) | position.making(Threat::DoubleThree, color)
    };
    of(Color::Black) | of(Color::White)
}
