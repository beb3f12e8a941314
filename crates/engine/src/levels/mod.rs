//! The opponents of the page.

mod candidates;
mod easy;
mod expert;
mod normal;

use fastrand::Rng;
use messages::Level;
use rules::Point;

use crate::{
    model::Network,
    position::Forced,
    search::{Engine, Found},
};

/// No level thinks longer than this, however slow the device.
const TIME_LIMIT_MS: u64 = 1800;

/// The network that the engine of `level` must have.
pub fn network_of(level: Level) -> Network {
    if level == Level::Expert { Network::Large } else { Network::Small }
}

/// The move of `level` in the engine's position; `None` if there is no legal one.
/// `elapsed_ms` tells the time since the question was put, and `observer` follows the search.
pub fn level_move(
    engine: &mut Engine,
    level: Level,
    seed: u64,
    elapsed_ms: &dyn Fn() -> u64,
    observer: &dyn Fn(Found),
) -> Option<Point> {
    if level != Level::Expert {
        return move_by_sight(engine, level, seed);
    }
    engine.forget();
    expert::choose(engine, seed, &|| elapsed_ms() >= TIME_LIMIT_MS, observer)
}

/// [`level_move`] for the levels that have the small network. They need none of the search's code.
pub fn move_by_sight(engine: &mut Engine, level: Level, seed: u64) -> Option<Point> {
    engine.forget();
    let position = &mut engine.position;
    let mut rng = Rng::with_seed(seed ^ position.key());
    let free_to_choose = position.stones() > 0 && position.forced() == Forced::Free;
    let chosen = match level {
        _ if !free_to_choose => None,
        Level::Easy => easy::choose(engine, &mut rng),
        _ => normal::choose(engine, &mut rng),
    };
    chosen.or_else(|| Some(engine.first_choices(&[]).first()?.0)).map(Point::from)
}
