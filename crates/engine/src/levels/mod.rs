//! The computer opponents: fifteen rungs, which use three methods of choosing a move. Every rung
//! makes five and blocks a four when it can. Its random choices come from the seed.

mod candidates;
mod full_search;
mod ladder;
mod no_lookahead;
mod shallow_search;

use fastrand::Rng;
use rules::{Level, Point};

use self::ladder::PlayStyle;
use crate::{
    model::Network,
    position::Forced,
    search::{Engine, SearchResult},
};

/// No level thinks longer than this, however slow the device.
pub const TIME_LIMIT_MS: u64 = 1800;

/// The network that the engine of `level` must have.
pub fn network_of(level: Level) -> Network {
    if let PlayStyle::FullSearch(_) = PlayStyle::of(level) {
        Network::Large
    } else {
        Network::Small
    }
}

/// The move of `level` in the engine's position, or `None` if there is no legal move. `elapsed_ms`
/// returns the time since the question was asked, and `observer` receives the search's progress.
pub fn level_move(
    engine: &mut Engine,
    level: Level,
    seed: u64,
    elapsed_ms: &dyn Fn() -> u64,
    observer: &dyn Fn(SearchResult),
) -> Option<Point> {
    let PlayStyle::FullSearch(full_search) = PlayStyle::of(level) else {
        return move_without_full_search(engine, level, seed);
    };
    engine.clear_tables();
    full_search.choose(engine, seed, &|| elapsed_ms() >= TIME_LIMIT_MS, observer)
}

/// The move of a rung that does not run the full search.
pub fn move_without_full_search(engine: &mut Engine, level: Level, seed: u64) -> Option<Point> {
    engine.solver.clear_failures();
    let position = &mut engine.position;
    let mut rng = Rng::with_seed(seed ^ position.key());
    let free_to_choose = position.stones() > 0 && position.forced() == Forced::Free;
    let chosen = match PlayStyle::of(level) {
        PlayStyle::NoLookahead(no_lookahead) if free_to_choose => {
            no_lookahead.choose(engine, &mut rng)
        }
        PlayStyle::ShallowSearch(shallow_search) if free_to_choose => {
            shallow_search.choose(engine, &mut rng)
        }
        _ => None,
    };
    chosen.or_else(|| Some(engine.first_choices(&[]).first()?.0)).map(Point::from)
}
