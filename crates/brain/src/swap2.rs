//! `SWAP2BOARD`.

use engine::{Engine, Limits, fair_step};
use rules::{Act, Beginning, Choice, Color, Game, Point, Rule, Start};

use crate::command::Refusal;

/// All the stones after our step, and the colour that we have then. We never add two stones, which
/// would only hand the choice back.
pub fn step(rule: Rule, points: &[Point], limits: Limits) -> Result<(Vec<Point>, Color), Refusal> {
    if !matches!(points.len(), 0 | 3 | 5) {
        return Err(Refusal::Swap2Stones(points.len()));
    }
    let (mut beginning, mut game) = (Beginning::new(Start::Swap2), Game::new(rule));
    for &point in points {
        // Allowed only before a fourth stone, which shows that it was chosen.
        beginning.act(&mut game, Act::Choose(Choice::AddTwo));
        beginning.act(&mut game, Act::Stone(point)).ok_or(Refusal::Occupied(point))?;
    }
    let (mut stones, mut color) = (points.to_vec(), Color::Black);
    for act in fair_step(&mut Engine::new(rule), &game, &beginning, limits) {
        match act {
            Act::Stone(point) => stones.push(point),
            Act::Choose(Choice::Take(taken)) => color = taken,
            Act::Choose(Choice::AddTwo) => {}
        }
    }
    Ok((stones, color))
}
