//! The computer's steps in a fair start.

use fastrand::Rng;
use rules::{
    Color, Game, Opening, OpeningAction, OpeningAssessment, OpeningPhase, OpeningRule,
    OpeningState, Point, SwapChoice,
};

use crate::search::{Engine, Limits, SearchResult};

/// The budget of a step in the page.
pub const FAIR_NODES: u64 = 500_000;
/// How many scatterings are left in each round. The rounds have equal budgets.
const ROUNDS: [usize; 4] = [128, 32, 12, 5];

/// What to do in the step that `game` has reached; nothing once it is ordinary play. `limits` are
/// for the whole step.
pub fn fair_step(
    engine: &mut Engine,
    game: &Game,
    opening_state: &OpeningState,
    limits: Limits,
) -> Vec<OpeningAction> {
    let rng = &mut Rng::with_seed(limits.seed);
    let is_traditional = opening_state.rule == OpeningRule::TwoFifths;
    let mut search = StepSearch { engine, limits };
    let points = match opening_state.phase(game) {
        OpeningPhase::Deal => {
            search.most_even(game, || scatter(game, opening_state.laid(), 1, rng))
        }
        OpeningPhase::Lay(_) if is_traditional => {
            let even: Vec<_> =
                Opening::all().filter(|it| it.assessment() == OpeningAssessment::Even).collect();
            even[rng.u32(..even.len() as u32) as usize].moves(rng.u8(..8)).into()
        }
        OpeningPhase::Lay(stones) => search.most_even(game, || scatter(game, stones, 5, rng)),
        OpeningPhase::Choose { .. } => {
            // Search does not know that Black will have to offer two moves; tradition does.
            let is_blacks = match Opening::of(game).filter(|_| is_traditional) {
                Some(opening) => opening.assessment() > OpeningAssessment::Even,
                None => search.score(game, 1) < 0,
            };
            let color = if is_blacks { Color::Black } else { Color::White };
            return vec![OpeningAction::Choose(SwapChoice::Take(color))];
        }
        OpeningPhase::Offer => {
            let objects = |&point: &Point| opening_state.error_at(game, point).is_some();
            let without: Vec<_> = Point::all().filter(objects).collect();
            Vec::from_iter(search.search(game, 2, &without).map(|found| found.best))
        }
        OpeningPhase::Keep => {
            let for_white =
                |&offer: &Point| game.followed_by(&[offer]).map(|it| search.score(&it, 2)).ok();
            Vec::from_iter(opening_state.offers().iter().copied().max_by_key(for_white))
        }
        OpeningPhase::Play => Vec::new(),
    };
    points.into_iter().map(OpeningAction::Stone).collect()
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

struct StepSearch<'a> {
    engine: &'a mut Engine,
    limits: Limits<'a>,
}

impl StepSearch<'_> {
    /// With one of so many `parts` of the budget.
    fn search(&mut self, game: &Game, parts: usize, without: &[Point]) -> Option<SearchResult> {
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
