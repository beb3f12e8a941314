//! Where games of self-play start. Matches begin from even positions, but reviews and analysis meet
//! the named openings and whatever weak players leave behind, so the network learns those too.

use engine::Engine;
use fastrand::Rng;
use rules::{Color, Game, Level, Opening};

use crate::{openings, rung_players::RungPlayers};

/// How far from even a generated opening may score.
const TOLERANCE: i32 = 220;
/// The shares of games that start from a named opening, and from a game between weak rungs. Both
/// kinds end sooner than even games do, so they give fewer of the positions.
const NAMED: f32 = 0.2;
const WEAK_GAMES: f32 = 0.3;

pub fn start(engine: &mut Engine, rng: &mut Rng) -> Game {
    let (rule, draw) = (engine.position.rule(), rng.f32());
    if draw < NAMED {
        let openings: Vec<_> = Opening::all().collect();
        let moves = openings[rng.usize(..openings.len())].moves(0);
        openings::play_on(
            Game::from_moves(rule, &moves).expect("openings are legal"),
            rng.usize(1..=5),
            engine,
            rng,
        )
    } else if draw < NAMED + WEAK_GAMES {
        let mut players = RungPlayers::new(rule);
        players.rng = rng.fork();
        let [black, white] = [(); 2].map(|()| Level::nearest(rng.i32(2..=8)));
        let game = players.play(Game::new(rule), black, Color::Black, white);
        // The last moves only complete a win.
        let kept = rng.usize(4..=game.moves().len().saturating_sub(6).max(4));
        game.rewound_to(kept)
    } else {
        openings::generate(engine, rng, TOLERANCE)
    }
}
