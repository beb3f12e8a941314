//! The computer's steps in a fair start.

use fastrand::Rng;
use rules::{Act, Beginning, Choice, Color, Game, Lean, Opening, Phase, Point, Start};

use crate::search::{Engine, Found, Limits};

/// The budget of a step in the page.
pub const FAIR_NODES: u64 = 500_000;
/// How many scatterings are left in each round. The rounds have equal budgets.
const ROUNDS: [usize; 4] = [128, 32, 12, 5];

/// What to do in the step that `game` has reached; nothing once it is ordinary play. `limits` are
/// for the whole step.
pub fn fair_step(
    engine: &mut Engine,
    game: &Game,
    beginning: &Beginning,
    limits: Limits,
) -> Vec<Act> {
    let rng = &mut Rng::with_seed(limits.seed);
    let is_traditional = beginning.start == Start::TwoFifths;
    let mut judge = Judge { engine, limits };
    let points = match beginning.phase(game) {
        Phase::Deal => judge.most_even(game, || scatter(game, beginning.laid(), 1, rng)),
        Phase::Lay(_) if is_traditional => {
            let even: Vec<_> = Opening::all().filter(|it| it.lean() == Lean::Even).collect();
            even[rng.usize(..even.len())].moves(rng.u8(..8)).into()
        }
        Phase::Lay(stones) => judge.most_even(game, || scatter(game, stones, 5, rng)),
        Phase::Choose { .. } => {
            // Search does not know that Black will have to offer two moves; tradition does.
            let is_blacks = match Opening::of(game).filter(|_| is_traditional) {
                Some(opening) => opening.lean() > Lean::Even,
                None => judge.score(game, 1) < 0,
            };
            let color = if is_blacks { Color::Black } else { Color::White };
            return vec![Act::Choose(Choice::Take(color))];
        }
        Phase::Offer => {
            let objects = |&point: &Point| beginning.objection(game, point).is_some();
            let without: Vec<_> = Point::all().filter(objects).collect();
            Vec::from_iter(judge.search(game, 2, &without).map(|found| found.best))
        }
        Phase::Keep => {
            let for_white =
                |&offer: &Point| game.followed_by(&[offer]).map(|it| judge.score(&it, 2)).ok();
            Vec::from_iter(beginning.offers().iter().copied().max_by_key(for_white))
        }
        Phase::Play => Vec::new(),
    };
    points.into_iter().map(Act::Stone).collect()
}

/// `game` with random moves up to `stones`, around a point within `spread` of the centre.
pub fn scatter(game: &Game, stones: usize, spread: i32, rng: &mut Rng) -> Game {
    let (column, row) = (7 + rng.i32(-spread..=spread), 7 + rng.i32(-spread..=spread));
    let (mut game, reach) = (game.clone(), rng.i32(2..=4));
    while game.moves().len() < stones {
        let point = Point::new(column + rng.i32(-reach..=reach), row + rng.i32(-reach..=reach));
        point.map(|point| game.play(point));
    }
    game
}

struct Judge<'a> {
    engine: &'a mut Engine,
    limits: Limits<'a>,
}

impl Judge<'_> {
    /// With one of so many `parts` of the budget.
    fn search(&mut self, game: &Game, parts: usize, without: &[Point]) -> Option<Found> {
        self.engine.position.set(game);
        let nodes = self.limits.nodes / parts as u64;
        self.engine.search(Limits { nodes, without, score_only_move: true, ..self.limits })
    }

    /// For the side to move.
    fn score(&mut self, game: &Game, parts: usize) -> i32 {
        self.search(game, parts, &[]).map_or(0, |found| found.score.value())
    }

    /// The moves beyond `game` of the best of many games from `draw`.
    fn most_even(&mut self, game: &Game, draw: impl FnMut() -> Game) -> Vec<Point> {
        let mut games: Vec<_> =
            std::iter::repeat_with(draw).take(ROUNDS[0]).map(|it| (0, it)).collect();
        for count in ROUNDS {
            games.truncate(count);
            for (unevenness, game) in &mut games {
                let score = self.score(game, ROUNDS.len() * count).abs();
                // Earlier rounds still count, since a score that swings is no even one. A search
                // that was cut short says nothing.
                *unevenness = if (self.limits.stop)() { i32::MAX } else { *unevenness / 2 + score };
            }
            games.sort_by_key(|&(unevenness, _)| unevenness);
        }
        games[0].1.moves()[game.moves().len()..].into()
    }
}
