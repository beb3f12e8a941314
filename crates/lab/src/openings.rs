//! Openings of our own: a few random stones, kept if search finds them fair.

use engine::{Engine, Limits};
use fastrand::Rng;
use rules::{Game, Point};

const JUDGING_NODES: u64 = 4000;

/// An opening under the engine's rule whose score is within `tolerance` of even.
pub fn generate(engine: &mut Engine, rng: &mut Rng, tolerance: i32) -> Game {
    loop {
        let game = scatter(engine, rng);
        engine.position.set(&game);
        let fair_at = |nodes| {
            let found = engine.search(Limits::analysis(nodes));
            found.is_some_and(|found| {
                found.score.value().abs()
                    <= tolerance + tolerance * i32::from(nodes < JUDGING_NODES)
            })
        };
        // The cheap look throws out most.
        if [JUDGING_NODES / 10, JUDGING_NODES].into_iter().all(fair_at) {
            return game;
        }
    }
}

fn scatter(engine: &Engine, rng: &mut Rng) -> Game {
    let mut game = Game::new(engine.position.rule());
    let spread = rng.i32(1..=5);
    let (column, row) = (7 + rng.i32(-spread..=spread), 7 + rng.i32(-spread..=spread));
    let (stones, reach) = (rng.usize(2..=8), rng.i32(2..=4));
    while game.moves().len() < stones {
        if let Some(point) =
            Point::new(column + rng.i32(-reach..=reach), row + rng.i32(-reach..=reach))
        {
            game.play(point).ok();
        }
    }
    game
}
