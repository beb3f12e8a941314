//! Picks puzzles for the player: the next at their level, and those of the day.

use puzzles::{Group, Puzzle, Tier};
use rules::Rule;

use crate::{
    matches::RungEstimate,
    runtime::Context,
    store::{PuzzleProgress, PuzzleState, hash},
};

/// Before any puzzle, a player is taken to solve this many rungs below the opponent that they
/// choose, with this standard deviation.
const BELOW_OPPONENT: f32 = 2.0;
const DEVIATION: f32 = 2.0;
/// Puzzles this many rungs below the player are solved about three times in four.
const COMFORT: f32 = 1.0;
/// One rung off the player's level is as bad as this many recent puzzles of the same group.
const VARIETY: f32 = 1.5;
const RECENT: usize = 4;

/// A puzzle that is due, or else a new one at the player's level. None of `given` comes again.
pub(super) fn next<'a>(
    progress: &'a PuzzleProgress,
    given: &[Puzzle],
    context: &Context,
) -> Option<&'a Puzzle> {
    let now = context.now.unix;
    let aim = level(progress, context.usual_level().rung() as f32) - COMFORT;
    let cost = |puzzle: &Puzzle| {
        let repeats = given.iter().rev().take(RECENT).filter(|it| it.group == puzzle.group).count();
        let misfit = (f32::from(puzzle.difficulty) - aim).abs() + repeats as f32 / VARIETY;
        (progress.state(puzzle, now) != PuzzleState::New, (misfit * 100.0) as u32)
    };
    let listed = progress.listed().filter(|it| it.suits(context.settings.puzzle_rule()));
    let new = || listed.filter(|it| !given.contains(it)).min_by_key(|it| cost(it));
    progress.due(now).find(|it| !given.contains(it)).or_else(new)
}

/// The difficulty that the player solves half the time.
fn level(progress: &PuzzleProgress, opponent: f32) -> f32 {
    let mut estimate = RungEstimate::around(opponent - BELOW_OPPONENT, DEVIATION);
    for puzzle in progress.listed() {
        let was_failed = progress.was_failed(puzzle);
        if was_failed || progress.is_solved(puzzle) {
            estimate.add_result(puzzle.difficulty.into(), f32::from(!was_failed));
        }
    }
    estimate.rung()
}

/// It depends only on the date and the rule, and none comes again until all of its tier have come.
pub(super) fn of_the_day(
    progress: &PuzzleProgress,
    tier: Tier,
    rule: Option<Rule>,
    day: u32,
) -> Option<&Puzzle> {
    let fits =
        |it: &&Puzzle| tier.difficulties().contains(&it.difficulty) && it.group != Group::Five;
    let mut pool: Vec<_> = progress.listed().filter(|it| it.suits(rule)).filter(fits).collect();
    pool.sort_by_cached_key(|it| hash(&it.position));
    pool.get((day as usize).checked_rem(pool.len())?).copied()
}
