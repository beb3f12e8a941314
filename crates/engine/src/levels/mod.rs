//! The opponents of the page.

mod candidates;
mod easy;
mod expert;
mod normal;

use fastrand::Rng;
use messages::Level;
use rules::Point;

use crate::{
    position::Forced,
    search::{Engine, Found, Limits},
};

/// No level thinks longer than this, however slow the device.
const TIME_LIMIT_MS: u64 = 1800;

/// The move of `level` in the engine's position; `None` if there is no legal one.
/// `elapsed_ms` tells the time since the question was put, and `observer` follows the search.
pub fn level_move(
    engine: &mut Engine,
    level: Level,
    seed: u64,
    elapsed_ms: &dyn Fn() -> u64,
    observer: &dyn Fn(Found),
) -> Option<Point> {
    engine.forget();
    let position = &mut engine.position;
    let mut rng = Rng::with_seed(seed ^ position.key());
    let free_to_choose = position.stones() > 0 && position.forced() == Forced::Free;
    let chosen = match level {
        Level::Easy if free_to_choose => easy::choose(engine, &mut rng),
        Level::Normal if free_to_choose => normal::choose(engine, &mut rng),
        Level::Expert => {
            return expert::choose(engine, seed, &|| elapsed_ms() >= TIME_LIMIT_MS, observer);
        }
        _ => None,
    };
    // Search supplies the easier levels' opening stone, fives and blocks.
    chosen.map(Point::from).or_else(|| {
        let variety = expert::variety(engine);
        Some(engine.search(Limits { observer, variety, seed, ..Limits::nodes(1) })?.best)
    })
}
