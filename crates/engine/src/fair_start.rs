//! The computer's decisions under an opening rule, such as Swap2 or 三手交换.

use fastrand::Rng;
use rules::{
    Color, Game, Level, Opening, OpeningAction, OpeningAssessment, OpeningPhase, OpeningRule,
    OpeningState, Point, SwapChoice,
};

use crate::search::{Engine, Limits, SearchResult};

/// The node budget for one step of an opening rule at full strength.
pub const FAIR_NODES: u64 = 500_000;
/// From this rung on, the computer knows the traditional assessments of the 26 openings.
const KNOWS_OPENINGS: i32 = 9;
/// To find an even opening, many random ones are searched, and the most even go on to deeper
/// searches. These are the numbers searched in each round. The rounds have equal budgets.
const ROUNDS: [usize; 4] = [128, 32, 12, 5];

/// Returns the computer's actions for the current step of the opening, or none once ordinary play
/// has begun. `limits` cover the whole step at full strength. A lower `level` searches less and
/// misjudges more, except in dealing an even opening, which it does for both players.
pub fn fair_step(
    engine: &mut Engine,
    game: &Game,
    opening_state: &OpeningState,
    level: Level,
    limits: Limits,
) -> Vec<OpeningAction> {
    let rng = &mut Rng::with_seed(limits.seed);
    let (phase, is_traditional) =
        (opening_state.phase(game), opening_state.rule == OpeningRule::TwoFifths);
    let knows_openings = level.rung() >= KNOWS_OPENINGS;
    let below = if phase == OpeningPhase::Deal { 0 } else { Level::EXPERT.rung() - level.rung() };
    let mut search = StepSearch {
        engine,
        limits: Limits { nodes: limits.nodes >> (below / 2), ..limits },
        error: 4 * below * below,
        rng: Rng::with_seed(!limits.seed),
    };
    let points = match phase {
        OpeningPhase::Deal => {
            search.most_even(game, || scatter(game, opening_state.laid(), 1, rng))
        }
        OpeningPhase::Lay(_) if is_traditional => {
            let is_fit =
                |it: &Opening| !knows_openings || it.assessment() == OpeningAssessment::Even;
            let fit: Vec<_> = Opening::all().filter(is_fit).collect();
            fit[rng.u32(..fit.len() as u32) as usize].moves(rng.u8(..8)).into()
        }
        OpeningPhase::Lay(stones) => search.most_even(game, || scatter(game, stones, 5, rng)),
        OpeningPhase::Choose { .. } => {
            // The search does not know that Black will have to offer two fifth moves, so use the
            // traditional assessment of the opening.
            let is_blacks = match Opening::of(game).filter(|_| is_traditional && knows_openings) {
                Some(opening) => opening.assessment() > OpeningAssessment::Even,
                None => search.score(game, 1) < 0,
            };
            let color = if is_blacks { Color::Black } else { Color::White };
            return vec![OpeningAction::Choose(SwapChoice::Take(color))];
        }
        OpeningPhase::Offer => {
            let objects = |&point: &Point| opening_state.error_at(game, point).is_some();
            let without: Vec<_> = Point::all().filter(objects).collect();
            Vec::from_iter(
                search.search(game, 2, &without, search.error / 4).map(|found| found.best),
            )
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
    /// The most by which it misjudges a score.
    error: i32,
    rng: Rng,
}

impl StepSearch<'_> {
    /// Searches with `1 / parts` of the step's budget.
    fn search(
        &mut self,
        game: &Game,
        parts: usize,
        without: &[Point],
        noise: i32,
    ) -> Option<SearchResult> {
        self.engine.position.set(game);
        let nodes = self.limits.nodes / parts as u64;

        self.engine.search(Limits { nodes, without, noise, score_only_move: true, ..self.limits })
    }

    /// The score for the side to move.
    fn score(&mut self, game: &Game, parts: usize) -> i32 {
        let error = self.rng.i32(-self.error..=self.error);
        self.search(game, parts, &[], 0).map_or(0, |found| found.score.value()) + error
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
