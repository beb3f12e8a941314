//! The root of the search, which chooses the move by iterative deepening.

use rules::Point;

use super::{
    depth::PLY,
    engine::Engine,
    limits::{Limits, SearchResult},
    node::SearchNode,
    prover::Prover,
    state::Search,
};
use crate::{
    position::{Cell, Cells, Danger, Forced, Threat},
    score::Score,
};

const MOST_PLIES: i32 = 60;
/// Further iterations after a proof, which may find a quicker win or a slower loss.
const PLIES_AFTER_PROOF: i32 = 3;
/// Budgets of the complete VCF solver: for our own win, and for theirs after each of our moves.
const OWN_VCF_BUDGET: u64 = 40_000;
const THEIR_VCF_BUDGET: u64 = 3_000;

struct Candidate {
    cell: Cell,
    gap: i32,
    /// A random amount added to the move's estimates, to vary the choice among nearly equal moves.
    noise: i32,
    /// The move's losing score if it allows a VCF. The outer `None` means that this has not been
    /// checked yet.
    refuted: Option<Option<Score>>,
}

impl Engine {
    /// The best move for the side to move; `None` if it has no legal one.
    pub fn search(&mut self, limits: Limits) -> Option<SearchResult> {
        let mut search = Search::new(self, limits);
        let found = search.choose()?;
        Some(SearchResult { nodes: search.total_nodes(), ..found })
    }

    /// The legal moves to consider, best-scored first: the centre of an empty board, a five, a
    /// forced block, or all moves that do not lose at once. In a lost position it still returns
    /// some legal moves.
    pub(crate) fn first_choices(&mut self, without: &[Point]) -> Vec<(Cell, i32)> {
        let position = &mut self.position;
        let (danger, wanted) = match position.forced() {
            _ if position.stones() == 0 => (Danger::None, Cells::from_iter([Point::CENTER.into()])),
            Forced::Five(_) => (Danger::None, position.making(Threat::Five, position.turn())),
            Forced::Block(cell) => (Danger::None, Cells::from_iter([cell])),
            Forced::Lost => (Danger::None, position.making(Threat::Five, !position.turn())),
            Forced::Free => position.defences(),
        };
        let without = without.iter().map(|&point| point.into()).collect();
        let free = position.free();
        let mut allowed =
            |cells: Cells| (cells - without).filter(|&cell| position.is_legal(cell)).collect();
        let mut moves: Cells = allowed(wanted);
        if moves.is_empty() {
            moves = allowed(free);
        }
        self.evaluator.ranked(position, danger, moves)
    }
}

impl Search<'_> {
    /// `None` if there is no legal move.
    fn choose(&mut self) -> Option<SearchResult> {
        let mut candidates = self.candidates();
        let mut found = SearchResult {
            best: candidates.first()?.cell.into(),
            score: Score::DRAW,
            depth: 0,
            nodes: 0,
        };
        let position = &self.engine.position;
        if position.making(Threat::Five, position.turn()).has(found.best.into()) {
            return Some(SearchResult { score: Score::win_at(position.stones() + 1), ..found });
        }
        let budget = OWN_VCF_BUDGET.min(self.limits.nodes / 4 + 100);
        let vcf = self.engine.solver.shortest(&mut self.engine.position, budget).line();
        if let Some(line) = vcf.filter(|line| !self.limits.without.contains(&line[0])) {
            return Some(SearchResult {
                best: line[0],
                score: Score::win_at(self.engine.solver.end()),
                ..found
            });
        }
        if candidates.len() == 1 && !self.limits.score_only_move {
            return Some(found);
        }
        let mut last = self.limits.depth.min(MOST_PLIES);
        let (mut prover, mut refuter) = (Prover::NEW, Prover::NEW);
        while found.depth < last && !self.stopped {
            self.deepen(&mut candidates, &mut found);
            if found.score.end().is_none()
                && let Some((best, score)) = prover.resume(self, found.score)
            {
                (found.best, found.score) = (best.into(), score);
                let place = candidates.iter().position(|candidate| candidate.cell == best);
                candidates[..=place.unwrap_or(0)].rotate_right(1);
                self.report(found);
            }
            self.drop_refuted(&mut refuter, &mut candidates, &mut found);
            if found.score.end().is_some() {
                last = last.min(found.depth + PLIES_AFTER_PROOF);
            }
            self.stopped |= (self.limits.stop_between_iterations)();
        }
        Some(found)
    }

    /// While the prover shows that the best move loses, repeats the iteration without that move.
    fn drop_refuted(
        &mut self,
        refuter: &mut Prover,
        candidates: &mut [Candidate],
        found: &mut SearchResult,
    ) {
        // This gains nothing in play, but an analysis must not recommend a move that loses.
        while self.limits.seeks_proof
            && found.score < Score::DRAW
            && found.score.end().is_none()
            && !self.stopped
            && let Some(loss) = refuter.refute(self, found.best.into(), found.score)
        {
            let place = candidates.iter().position(|it| it.cell == found.best.into());
            candidates[place.unwrap_or(0)].refuted = Some(Some(loss));
            // In case the search is stopped before it has a new best move.
            if let Some(next) = candidates.iter().find(|it| it.refuted.flatten().is_none()) {
                found.best = next.cell.into();
            }
            found.depth -= 1;
            self.deepen(candidates, found);
        }
    }

    fn report(&mut self, found: SearchResult) {
        let found = SearchResult { nodes: self.total_nodes(), ..found };
        (self.limits.observer)(found);
        if let Some(observer) = self.limits.line_observer {
            observer(found, &self.engine.line_from(found.best, MOST_PLIES as usize));
        }
    }

    fn candidates(&mut self) -> Vec<Candidate> {
        let ranked = self.engine.first_choices(self.limits.without);
        let mut rng = fastrand::Rng::with_seed(self.limits.seed ^ self.engine.position.key());
        let candidate = |&(cell, score): &(Cell, i32)| Candidate {
            cell,
            gap: ranked[0].1 - score,
            noise: rng.i32(0..=self.limits.noise),
            refuted: None,
        };
        ranked.iter().map(candidate).collect()
    }

    /// Runs one iteration with an aspiration window, which widens until the score falls inside it.
    fn deepen(&mut self, candidates: &mut [Candidate], found: &mut SearchResult) {
        self.iteration = found.depth + 1;
        let mut margin = self.engine.tuning.aspiration;
        let (mut alpha, mut beta) = (-Score::INFINITE, Score::INFINITE);
        if self.iteration > 3 && !found.score.is_decided() {
            (alpha, beta) = (found.score - margin, found.score + margin);
        }
        loop {
            let node = SearchNode { alpha, beta, depth: self.iteration * PLY, cut: false };
            let score = self.search_candidates(candidates, node, found);
            margin *= 2;
            if self.stopped {
                return;
            } else if score <= alpha {
                alpha = if score.is_decided() { -Score::INFINITE } else { score - margin };
            } else if score >= beta {
                beta = if score.is_decided() { Score::INFINITE } else { score + margin };
            } else {
                found.depth = self.iteration;
                self.report(*found);
                return;
            }
        }
    }

    /// A move that beats alpha moves to the front and into `found` at once, so that an interrupted
    /// iteration is not wasted.
    fn search_candidates(
        &mut self,
        candidates: &mut [Candidate],
        mut node: SearchNode,
        found: &mut SearchResult,
    ) -> Score {
        let mut best = -Score::INFINITE;
        let tuning = &self.engine.tuning;
        let most_gap = tuning.gap_base + tuning.gap_at_root + tuning.gap_per_ply * self.iteration;
        for index in 0..candidates.len() {
            let is_losing = best.is_decided() && best < Score::DRAW;
            if index > 0 && candidates[index].gap > most_gap && !is_losing {
                continue;
            }
            let score = self.search_candidate(&mut candidates[index], node, index as i32);
            if self.stopped {
                return best;
            }
            best = best.max(score);
            if score > node.alpha {
                // A loss is only proven once the last move has failed too.
                let proven = found.score.is_proven_win() && score < found.score;
                if !proven {
                    (found.best, found.score) = (candidates[index].cell.into(), score.unproven());
                }
                candidates[..=index].rotate_right(1);
                node.alpha = score;
            }
            if score >= node.beta {
                return best;
            }
        }
        if best.is_proven_loss() && node.alpha == best {
            found.score = best;
        }
        best
    }

    fn search_candidate(
        &mut self,
        candidate: &mut Candidate,
        node: SearchNode,
        count: i32,
    ) -> Score {
        if let Some(Some(loss)) = candidate.refuted {
            return loss;
        }
        let shift = |score: Score, by: i32| if score.is_decided() { score } else { score + by };
        let reduction = (count > 0).then(|| self.reduction(node, candidate.gap, count));
        let (alpha, beta) =
            (shift(node.alpha, -candidate.noise), shift(node.beta, -candidate.noise));
        let node = SearchNode { alpha, beta, depth: node.depth - PLY, cut: false };
        let score = self.search_move(candidate.cell, node, reduction);
        // The leaves find only some VCFs, so check any move that we might play with the complete
        // solver.
        if score > alpha && score.end().is_none() && candidate.refuted.is_none() {
            candidate.refuted = Some(self.refutation(candidate.cell));
        }
        candidate.refuted.flatten().unwrap_or(shift(score, candidate.noise))
    }

    fn refutation(&mut self, cell: Cell) -> Option<Score> {
        let engine = &mut *self.engine;
        engine.position.play(cell);
        let vcf = engine.solver.solve(&mut engine.position, THEIR_VCF_BUDGET);
        engine.position.undo();
        vcf.line().map(|_| -Score::win_at(engine.solver.end()))
    }
}
