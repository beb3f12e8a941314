//! `SWAP2BOARD`.

use engine::{Engine, Limits, fair_step};
use rules::{Color, Game, OpeningAction, OpeningRule, OpeningState, Point, Rule, SwapChoice};

use crate::error::CommandError;

/// All the stones after our step, and the colour that we have then. We never add two stones, which
/// would only hand the choice back.
pub fn step(
    rule: Rule,
    points: &[Point],
    limits: Limits,
) -> Result<(Vec<Point>, Color), CommandError> {
    if !matches!(points.len(), 0 | 3 | 5) {
        return Err(CommandError::Swap2Stones(points.len()));
    }
    let (mut opening_state, mut game) = (OpeningState::new(OpeningRule::Swap2), Game::new(rule));
    for &point in points {
        // Allowed only before a fourth stone, which shows that it was chosen.
        opening_state.act(&mut game, OpeningAction::Choose(SwapChoice::AddTwo));
        opening_state
            .act(&mut game, OpeningAction::Stone(point))
            .ok_or(CommandError::Occupied(point))?;
    }
    let (mut stones, mut color) = (points.to_vec(), Color::Black);
    for act in fair_step(&mut Engine::new(rule), &game, &opening_state, limits) {
        match act {
            OpeningAction::Stone(point) => stones.push(point),
            OpeningAction::Choose(SwapChoice::Take(taken)) => color = taken,
            OpeningAction::Choose(SwapChoice::AddTwo) => {}
        }
    }
    Ok((stones, color))
}
