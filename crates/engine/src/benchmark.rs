use rules::{Game, Rule};

use crate::{
    model::Model,
    search::{Engine, Limits, SearchResult, TABLE_BYTES},
};

/// Quiet middle games, so that no search ends early on a proof.
const POSITIONS: [(Rule, &str); 6] = [
    (Rule::Freestyle, "d4e6g5c7f8"),
    (Rule::Freestyle, "k12j10m9h11i13l8"),
    (Rule::Freestyle, "h3i5f4g6j2h6"),
    (Rule::Renju, "h8h9j10g7i7g9"),
    (Rule::Renju, "e5f7h6d8g9"),
    (Rule::Renju, "k9j8l6i10h7k7m8"),
];

/// Searches fixed positions to a fixed depth. The moves and node counts are the same on every
/// platform, and change whenever the search's behaviour does.
pub fn benchmark(model: &Model, depth: i32) -> Vec<SearchResult> {
    let search = |&(rule, moves): &(Rule, &str)| {
        let game = Game::read(rule, moves).ok()?;
        let mut engine = Engine::with(rule, model, TABLE_BYTES);
        engine.position.set(&game);
        engine.search(Limits { depth, ..Limits::nodes(u64::MAX) })
    };
    POSITIONS.iter().filter_map(search).collect()
}
