//! The defender in a puzzle. It accepts any sequence of fours that wins.

use engine::{Engine, Limits, Vcf};
use messages::{Defence, Escape};
use rules::Game;

use crate::fours;

const NODES: u64 = 50_000;

/// `game` ends with the attacker's move, and the engine is on it.
pub fn defend(engine: &mut Engine, game: &Game) -> Defence {
    let defender = game.turn();
    if game.outcome().is_some() {
        return Defence::Resign;
    }
    if let Some(five) = fours::five_point(game, defender) {
        return Defence::Refute(Escape::OwnFive, five);
    }
    if fours::five_point(game, !defender).is_none() {
        let reply = engine.search(Limits::nodes(NODES));
        return reply
            .map_or(Defence::Resign, |found| Defence::Refute(Escape::NotAFour, found.best));
    }
    let blocked =
        fours::block(game).and_then(|block| Some((block, game.followed_by(&[block]).ok()?)));
    match blocked {
        Some((block, after)) if fours::five_point(&after, !defender).is_none() => {
            if fours::vcf(engine, &after) != Vcf::None {
                Defence::Block(block)
            } else if fours::five_point(&after, defender).is_some() {
                Defence::Refute(Escape::CounterFour, block)
            } else {
                Defence::Refute(Escape::FoursRunOut, block)
            }
        }
        _ => Defence::Resign,
    }
}
