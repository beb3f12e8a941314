//! Games between rungs, within this process.

use engine::{
    Engine, TABLE_BYTES, level_move,
    model::{Model, Network},
    network_of,
};
use fastrand::Rng;
use rules::{Color, Game, Level, Outcome, Point, Rule};

/// A game this long counts as drawn. The top rungs would take long to fill the board.
const MOST_MOVES: usize = 130;

pub struct RungPlayers {
    pub rng: Rng,
    /// Indexed by network.
    engines: [Engine; 2],
}

impl RungPlayers {
    pub fn new(rule: Rule) -> Self {
        let engine = |network| Engine::with(rule, Model::built_in(network), TABLE_BYTES);
        Self { rng: Rng::with_seed(0), engines: [Network::Small, Network::Large].map(engine) }
    }

    /// The large network's engine with empty tables, and the random generator.
    pub fn cleared_engine(&mut self) -> (&mut Engine, &mut Rng) {
        let engine = &mut self.engines[Network::Large as usize];
        engine.clear_tables();
        (engine, &mut self.rng)
    }

    pub fn move_of(&mut self, level: Level, game: &Game) -> Option<Point> {
        let engine = &mut self.engines[network_of(level) as usize];
        engine.position.set(game);
        level_move(engine, level, self.rng.u64(..), &|| 0, &|_| {})
    }

    /// Plays on between `level`, which has `color`, and `opponent`.
    pub fn play(&mut self, mut game: Game, level: Level, color: Color, opponent: Level) -> Game {
        while game.outcome().is_none() && game.moves().len() < MOST_MOVES {
            let mover = if game.turn() == color { level } else { opponent };
            let point = self.move_of(mover, &game).expect("a game that goes on has a legal move");
            game.play(point).expect("a rung's move is legal");
        }
        game
    }

    /// The half points that `level` gets from such a game.
    pub fn score(&mut self, game: Game, level: Level, color: Color, opponent: Level) -> usize {
        match self.play(game, level, color, opponent).outcome() {
            Some(Outcome::Win(winner)) => 2 * usize::from(winner == color),
            _ => 1,
        }
    }
}
