//! Chooses the reply to `SWAP2BOARD`.

use engine::{Engine, Limits, fair_step};
use rules::{
    Color, Game, Level, OpeningAction, OpeningRule, OpeningState, Point, Rule, SwapChoice,
};

use crate::error::CommandError;

/// Returns all the stones after our step, and our colour. We never choose to add two stones, since
/// that would only pass the choice back.
pub fn step(
    rule: Rule,
    points: &[Point],
    level: Level,
    limits: Limits,
) -> Result<(Vec<Point>, Color), CommandError> {
    if !matches!(points.len(), 0 | 3 | 5) {
        return Err(CommandError::Swap2Stones(points.len()));
    }
    let (mut opening_state, mut game) = (OpeningState::new(OpeningRule::Swap2), Game::new(rule));
    for &point in points {
        // A fourth stone means that the opponent chose to add two. Before any other stone this
        // action is refused, and changes nothing.
        opening_state.act(&mut game, OpeningAction::Choose(SwapChoice::AddTwo));
        opening_state
            .act(&mut game, OpeningAction::Stone(point))
            .ok_or(CommandError::Occupied(point))?;
    }
    let (mut stones, mut color) = (points.to_vec(), Color::Black);
    for act in fair_step(&mut Engine::new(rule), &game, &opening_state, level, limits) {
        match act {
            OpeningAction::Stone(point) => stones.push(point),
            OpeningAction::Choose(SwapChoice::Take(taken)) => color = taken,
            OpeningAction::Choose(SwapChoice::AddTwo) => {}
        }
    }
    Ok((stones, color))
}
