//! The limits that a search is given, and the result that it returns.

use rules::Point;

use crate::score::Score;

type LineObserver<'a> = &'a dyn Fn(SearchResult, &[Point]);

/// When a search ends, and how it chooses.
#[derive(Clone, Copy)]
pub struct Limits<'a> {
    pub nodes: u64,
    /// In plies.
    pub depth: i32,
    /// Polled every few hundred nodes. The search ends at once when it returns true.
    pub stop: &'a dyn Fn() -> bool,
    /// Polled after each iteration. The search ends when it returns true.
    pub stop_between_iterations: &'a dyn Fn() -> bool,
    /// Receives the result of each finished iteration.
    pub observer: &'a dyn Fn(SearchResult),
    /// The same, with the line that is expected. Reading that takes time, so it is optional.
    pub line_observer: Option<LineObserver<'a>>,
    /// Moves within this much of the best may be chosen, as `seed` decides.
    pub noise: i32,
    pub seed: u64,
    /// Search even if there is only one sensible move, in order to get its score.
    pub score_only_move: bool,
    /// Give the prover more nodes than would be best for play.
    pub seeks_proof: bool,
    /// Moves to leave out, to find the best of the others.
    pub without: &'a [Point],
}

impl Limits<'_> {
    pub fn nodes(nodes: u64) -> Self {
        let never = &|| false;
        Self {
            nodes,
            depth: i32::MAX,
            stop: never,
            stop_between_iterations: never,
            observer: &|_| {},
            line_observer: None,
            noise: 0,
            seed: 0,
            score_only_move: false,
            seeks_proof: false,
            without: &[],
        }
    }

    /// For a search whose score matters as well as its move.
    pub fn scored(nodes: u64) -> Self {
        Self { score_only_move: true, ..Self::nodes(nodes) }
    }

    /// For a search whose result is shown to the player, and so is worth proving.
    pub fn analysis(nodes: u64) -> Self {
        Self { seeks_proof: true, ..Self::scored(nodes) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SearchResult {
    pub best: Point,
    pub score: Score,
    /// The last iteration that was completed, in plies.
    pub depth: i32,
    pub nodes: u64,
}
