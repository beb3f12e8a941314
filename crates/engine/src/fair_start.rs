//! The computer's decisions under an opening rule, such as Swap2 or 三手交换.

use fastrand::Rng;
use rules::{
    Color, Game, Opening, OpeningAction, OpeningAssessment, OpeningPhase, OpeningRule,
    OpeningState, Point, SwapChoice,
};

use crate::search::{Engine, Limits, SearchResult};

/// The node budget for one step of an opening rule, at any rung.
pub const FAIR_NODES: u64 = 500_000;
/// To find an even opening, many random ones are searched, and the most even go on to deeper
/// searches. These are the numbers searched in each round. The rounds have equal budgets.
const ROUNDS: [usize; 4] = [128, 32, 12, 5];

/// Returns the computer's actions for the current step of the opening, or none once ordinary play
/// has begun. `limits` cover the whole step.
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
            // The search does not know that Black will have to offer two fifth moves, so use the
            // traditional assessment of the opening.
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

/// Adds random moves to `game` until it has `stones`. They lie around a point within `spread` of
/// the centre.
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
    /// Searches with `1 / parts` of the step's budget.
    fn search(&mut self, game: &Game, parts: usize, without: &[Point]) -> Option<SearchResult> {
        self.engine.position.set(game);
        let nodes = self.limits.nodes / parts as u64;
        self.engine.search(Limits { nodes, without, score_only_move: true, ..self.limits })
    }

    /// The score for the side to move.
    fn score(&mut self, game: &Game, parts: usize) -> i32 {
        self.search(game, parts, &[]).map_or(0, |found| found.score.value())
    }

    /// Draws many continuations of `game`, and returns the added moves of the most even one.
    fn most_even(&mut self, game: &Game, draw: impl FnMut() -> Game) -> Vec<Point> {
        let mut games: Vec<_> =
            std::iter::repeat_with(draw).take(ROUNDS[0]).map(|it| (0, it)).collect();
        for count in ROUNDS {
            games.truncate(count);
            for (unevenness, game) in &mut games {
                let score = self.score(game, ROUNDS.len() * count).abs();
                // Earlier rounds still count, because a score that swings between rounds is
                // unreliable. A search that the clock stopped is not trusted at all.
                *unevenness = if (self.limits.stop)() { i32::MAX } else { *unevenness / 2 + score };
            }
            games.sort_by_key(|&(unevenness, _)| unevenness);
        }
        games[0].1.moves()[game.moves().len()..].into()
    }
}
