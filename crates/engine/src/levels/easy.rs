//! 入门: it does not look ahead, and misses things as a beginner does.

use fastrand::Rng;
use rules::{Color, Point};

use super::candidates::{best_few, blocks_of_threes};
use crate::{
    model::layout::MOVE_SCALE,
    position::{Cell, Cells, Danger, Position, Shape, Threat},
    search::Engine,
};

// Chances in percent.
const MISS_THREE: u32 = 12;
const MISS_MORE_IF_DIAGONAL: u32 = 10;
const MISS_MORE_IF_SPLIT: u32 = 15;
const MISS_FORKS: u32 = 65;

const FEW: usize = 4;
/// The most that chance adds to a move's score, and what each step from the last move takes off.
const WHIM: i32 = 3 * MOVE_SCALE;
const PER_STEP_AWAY: i32 = MOVE_SCALE / 4;

pub fn choose(engine: &mut Engine, rng: &mut Rng) -> Option<Cell> {
    let position = &mut engine.position;
    let us = position.turn();
    if let Some(open_four) =
        position.making(Threat::OpenFour, us).find(|&cell| position.is_legal(cell))
    {
        return Some(open_four);
    }
    let blocks = blocks_of_threes(position);
    let mut few = Vec::new();
    if !blocks.is_empty() && rng.u32(..100) >= chance_to_miss_three(position) {
        few = best_few(engine, Danger::OpenFour, blocks, FEW);
    }
    if few.is_empty() {
        let position = &engine.position;
        let unseen = if rng.u32(..100) < MISS_FORKS { forks(position) } else { Cells::NONE };
        let seen = position.linked() - blocks - unseen;
        few = best_few(engine, Danger::None, seen, FEW);
    }
    let last = Point::from(engine.position.recent(1)?);
    let appeal = |&(cell, score): &(Cell, i32)| {
        score + rng.i32(0..=WHIM) - PER_STEP_AWAY * last.distance(cell.into())
    };
    few.into_iter().max_by_key(appeal).map(|(cell, _)| cell)
}

/// By the opponent's most obvious open three.
fn chance_to_miss_three(position: &Position) -> u32 {
    let them = !position.turn();
    let chance = |end: Cell| {
        let way =
            position.shapes(end, them).iter().position(|&shape| shape >= Shape::Four).unwrap_or(0);
        let is_stone = |steps| {
            let next = Point::from(end).step(rules::Direction::ALL[way], steps);
            next.is_some_and(|point| !position.free().has(point.into()))
        };
        let split = is_stone(1) && is_stone(-1);
        MISS_THREE
            + MISS_MORE_IF_DIAGONAL * u32::from(way >= 2)
            + MISS_MORE_IF_SPLIT * u32::from(split)
    };
    position.making(Threat::OpenFour, them).map(chance).min().unwrap_or(0)
}

/// Where either side would make 四三 or 三三.
fn forks(position: &Position) -> Cells {
    let of = |color| {
        position.making(Threat::FourThree, color) | position.making(Threat::DoubleThree, color)
    };
    of(Color::Black) | of(Color::White)
}
