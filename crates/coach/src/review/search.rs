//! Runs one of the searches that a review asks for.

use std::{cell::Cell, ops::Range};

use engine::{Engine, Limits, SearchResult};
use review::{Effort, EvaluatedLine, Evaluation, SearchRequest};
use rules::{Moves, Outcome};

use crate::{best_line::best, evaluation::evaluation_of, fours, proof};

/// The node budgets for each [`Effort`]. The larger ones are used only when a verdict depends on a
/// proof.
pub const USUAL_NODES: u64 = 30_000;
const PROOF_NODES: u64 = 200_000;
const LOSING_MOVE_NODES: u64 = 500_000;
/// How many better moves may be refuted before the next is taken untested.
const MOST_REFUTED: usize = 6;

/// The search for the losing move stops after this many nodes if another move has a chance within
/// `OPEN_GAME`, in thousandths. So even a position is seldom proven either way within the budget.
const OPEN_GAME_NODES: u64 = 80_000;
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
    let found = best(engine, game, limits)?.1;
    Some(if *effort == Effort::LosingMove { tested(engine, request, found) } else { found })
}

/// Holds the better move to the same search as a puzzle's defence, and tries the next if it fails.
fn tested(engine: &mut Engine, request: &SearchRequest, mut found: EvaluatedLine) -> EvaluatedLine {
    let (game, us) = (&request.game, request.game.turn());
    let mut failed = Vec::from_iter(request.without);
    // While one move fails without a proof, the position is not proven lost.
    let mut unproven = None;
    while !found.evaluation.is_hopeless_for(us) {
        let is_open = found.evaluation.winner.is_none() && failed.len() <= MOST_REFUTED;
        let after = game.followed_by(&found.line[..1]).ok().filter(|_| is_open);
        let reply = after.and_then(|after| proof::test_defence(engine, &after));
        let evaluation = reply.map(|reply| evaluation_of(reply.score, !us));
        let Some(evaluation) = evaluation.filter(|it| it.is_hopeless_for(us)) else { return found };
        failed.push(found.line[0]);
        found.evaluation = evaluation;
        unproven = unproven.or(evaluation.winner.is_none().then(|| found.clone()));
        let limits = Limits { without: &failed, ..Limits::analysis(PROOF_NODES) };
        found = best(engine, game, limits).map_or(found, |(_, next)| next);
    }
    unproven.unwrap_or(found)
}
