//! Generates openings for matches and self-play. A few stones are placed at random, or played as
//! people might, and the opening is kept if the search finds it even.

use engine::{
    Engine, Limits,
    model::layout::MOVE_SCALE,
    position::{Cell, Forced},
    scatter,
};
use fastrand::Rng;
use rules::{Game, Point};

/// How far from even a match's opening may score. It is small, so that play decides the games.
pub const MATCH_TOLERANCE: i32 = 100;
const JUDGING_NODES: u64 = 4000;
/// The share of openings that are played rather than placed at random, and the temperature of their
/// moves.
const PLAYED: f32 = 0.3;
const TEMPERATURE: f32 = 1.8;

/// An opening under the engine's rule whose score is within `tolerance` of even.
pub fn generate(engine: &mut Engine, rng: &mut Rng, tolerance: i32) -> Game {
    let is_played = rng.f32() < PLAYED;
    loop {
        let game = if is_played {
            let mut game = Game::new(engine.position.rule());
            game.play(Point::CENTER).ok();
            play_on(game, rng.usize(3..=15), engine, rng)
        } else {
            scatter(&Game::new(engine.position.rule()), rng.usize(2..=8), rng.i32(1..=5), rng)
        };
        engine.position.set(&game);
        let fair_at = |nodes| {
            let found = engine.search(Limits::scored(nodes));
            found.is_some_and(|found| {
                found.score.value().abs()
                    <= tolerance + tolerance * i32::from(nodes < JUDGING_NODES)
            })
        };
        // The short search rejects most openings cheaply.
        if [JUDGING_NODES / 10, JUDGING_NODES].into_iter().all(fair_at) {
            return game;
        }
    }
}

/// Adds up to `count` plausible moves to `game`.
pub fn play_on(mut game: Game, count: usize, engine: &mut Engine, rng: &mut Rng) -> Game {
    for _ in 0..count {
        engine.position.set(&game);
        let next = match engine.position.forced() {
            Forced::Block(cell) => Some(cell),
            Forced::Free => plausible_move(engine, None, TEMPERATURE, rng),
            Forced::Five(_) | Forced::Lost => None,
        };
        let Some(cell) = next else { break };
        game.play(cell.into()).ok();
    }
    game
}

/// Draws a move by its score, through the Gumbel trick. There must be no four on the board.
pub fn plausible_move(
    engine: &mut Engine,
    avoid: Option<Point>,
    temperature: f32,
    rng: &mut Rng,
) -> Option<Cell> {
    let position = &mut engine.position;
    let (danger, moves) = position.defences();
    let ranked = engine.evaluator.ranked(position, danger, moves & position.linked());
    let mut noise = || -(-rng.f32().ln()).ln() * temperature * MOVE_SCALE as f32;
    let allowed = |&(cell, _): &(Cell, i32)| Some(cell.into()) != avoid && position.is_legal(cell);
    let drawn = |&(_, score): &(Cell, i32)| score + noise().clamp(-1e3, 1e3) as i32;
    ranked.into_iter().filter(allowed).max_by_key(drawn).map(|(cell, _)| cell)
}
