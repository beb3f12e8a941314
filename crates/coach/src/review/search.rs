//! Runs one of the searches that a review asks for.

use std::{cell::Cell, ops::Range};

use engine::{Engine, Limits, SearchResult};
use review::{Effort, EvaluatedLine, Evaluation, SearchRequest};
use rules::{Moves, Outcome};

use crate::{best_line::best, evaluation::evaluation_of, fours};

/// The node budgets for each [`Effort`]. The larger ones are used only when a verdict depends on a
/// proof.
pub const USUAL_NODES: u64 = 40_000;
const PROOF_NODES: u64 = 200_000;
const LOSING_MOVE_NODES: u64 = 700_000;

/// The search for the losing move stops after this many nodes if another move has a chance within
/// `OPEN_GAME`, in thousandths. So even a position is seldom proven either way within the budget.
const OPEN_GAME_NODES: u64 = 2 * USUAL_NODES;
const OPEN_GAME: Range<u16> = 300..800;

/// The engine's tables must be empty, so that the result depends only on the request.
pub fn search(engine: &mut Engine, request: &SearchRequest) -> Option<EvaluatedLine> {
    let SearchRequest { game, without, effort } = request;
    if let Some(outcome) = game.outcome() {
        let evaluation = match outcome {
            Outcome::Win(winner) => Evaluation::proven(winner),
            Outcome::Draw => Evaluation::EVEN,
        };
        return Some(EvaluatedLine { evaluation, line: Moves::default(), is_vcf: false });
    }
    if let Some(line) = fours::shortest_vcf(engine, game) {
        let evaluation = Evaluation::proven(game.turn());
        return Some(EvaluatedLine { evaluation, line: game.vcf_to_five(line), is_vcf: true });
    }
    let nodes = match effort {
        Effort::OnlyFours => return None,
        Effort::Usual => USUAL_NODES,
        Effort::Proof => PROOF_NODES,
        Effort::LosingMove => LOSING_MOVE_NODES,
    };
    // Play a forced block first, so that the VCF solver gets its whole budget for the position
    // after it.
    if let Some(block) = game.forced_block().filter(|_| without.is_none()) {
        let game = game.followed_by(&[block]).ok()?;
        let mut found = search(engine, &SearchRequest { game, without: None, effort: *effort })?;
        found.line.insert(0, block);
        return Some(EvaluatedLine { is_vcf: false, ..found });
    }
    let is_open = Cell::new(false);
    let observer = &|SearchResult { nodes, score, .. }| {
        let chance = evaluation_of(score, game.turn()).chance_of(game.turn());
        is_open.set(nodes >= OPEN_GAME_NODES && OPEN_GAME.contains(&chance));
    };
    let stop_between_iterations = &|| *effort == Effort::LosingMove && is_open.get();
    let limits = Limits {
        without: without.as_slice(),
        observer,
        stop_between_iterations,
        ..Limits::analysis(nodes)
    };
    Some(best(engine, game, limits)?.1)
}
