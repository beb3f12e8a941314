//! Principal variation search of one position.

use super::{
    depth::{Depth, PLY},
    engine::Engine,
    picker::{MovePicker, PickedMove},
    state::Search,
    table::{Bound, TableEntry},
};
use crate::{
    position::{Cell, Cells, Danger, Forced},
    score::Score,
};

/// The alpha-beta window and the depth with which a position is searched.
#[derive(Clone, Copy)]
pub(super) struct SearchNode {
    pub alpha: Score,
    pub beta: Score,
    pub depth: Depth,
    /// Whether this is an expected cut node, where the first move should reach beta.
    pub cut: bool,
}

impl SearchNode {
    /// A null window, which only tests whether the score is above `alpha`.
    fn probe(alpha: Score, depth: Depth, cut: bool) -> Self {
        Self { alpha, beta: alpha + 1, depth, cut }
    }

    fn is_pv(self) -> bool {
        self.beta > self.alpha + 1
    }

    /// The same window from the opponent's side.
    fn reply(self) -> Self {
        Self {
            alpha: -self.beta,
            beta: -self.alpha,
            depth: self.depth,
            cut: !self.cut && !self.is_pv(),
        }
    }
}

/// The moves of a position that do not lose to a threat at once.
struct NodeMoves {
    danger: Danger,
    moves: Cells,
    /// The depth that is used up by playing one of them.
    cost: Depth,
    /// The score of all other moves, which lose to the threat.
    otherwise: Score,
}

/// The result of trying a node's moves.
struct BestSoFar {
    score: Score,
    best: Option<Cell>,
}

impl Search<'_> {
    /// The score of playing `cell`, for the side that plays it. If the table already has the
    /// answer, the move is not made.
    #[inline]
    pub(super) fn after(&mut self, cell: Cell, node: SearchNode) -> Score {
        let reply = node.reply();
        let known = self.engine.table.get(self.engine.position.key_after(cell));
        let may_settle = !reply.is_pv() || reply.depth <= 0;
        if let Some(entry) =
            known.filter(|it| may_settle && it.settles(reply.depth, reply.alpha, reply.beta))
        {
            return -entry.score;
        }
        self.count_node();
        self.engine.evaluator.play(&mut self.engine.position, cell);
        let score = -self.search(reply, known);
        self.engine.position.undo();
        score
    }

    fn search(&mut self, mut node: SearchNode, known: Option<TableEntry>) -> Score {
        if let Some(score) = self.decided_by_threats(node) {
            return score;
        }
        // No win from here can be quicker than the one that is already known.
        let quickest = Score::win_at(self.engine.position.stones() + 3);
        if node.alpha >= quickest || self.stopped {
            return node.alpha;
        }
        let (key, asked) = (self.engine.position.key(), node);
        if let Some(score) = self.decided_by_estimate(&mut node, known) {
            return score;
        }

        let BestSoFar { score, best } = self.try_moves(node, known, None);
        if !self.stopped {
            let bound = match score {
                _ if score >= node.beta => Bound::AtLeast,
                _ if score > node.alpha => Bound::Exact,
                _ => Bound::AtMost,
            };
            let best = best.or(known.and_then(|entry| entry.best));
            self.engine.table.put(key, TableEntry { score, best, depth: asked.depth, bound });
        }
        score
    }

    #[inline]
    fn decided_by_threats(&mut self, node: SearchNode) -> Option<Score> {
        let position = &mut self.engine.position;
        let stones = position.stones();
        match position.forced() {
            Forced::Five(_) => Some(Score::win_at(stones + 1)),
            Forced::Lost if position.has_legal_move() => Some(-Score::win_at(stones + 2)),
            Forced::Lost => Some(Score::DRAW),
            Forced::Block(cell) => {
                let depth = node.depth + self.engine.tuning.block_refund;
                Some(self.after(cell, SearchNode { depth, ..node }))
            }
            Forced::Free if position.is_full() => Some(Score::DRAW),
            Forced::Free => position.quick_win().map(|plies| Score::win_at(stones + plies)),
        }
    }

    /// Returns a score without trying moves: at a leaf, where fours win, or where the estimate is
    /// far above beta (futility pruning) or far below alpha (razoring). An estimate that is outside
    /// the window by less only reduces the depth.
    #[inline]
    fn decided_by_estimate(
        &mut self,
        node: &mut SearchNode,
        known: Option<TableEntry>,
    ) -> Option<Score> {
        let Engine { position, evaluator, solver, table, tuning, .. } = &mut *self.engine;
        let estimate = match known {
            Some(it) if it.depth == 0 || it.bound == Bound::Exact => Score::estimate(it.score.0),
            Some(it) if it.bound == Bound::AtLeast => {
                evaluator.evaluate(position).max(Score::estimate(it.score.0))
            }
            Some(it) => evaluator.evaluate(position).min(Score::estimate(it.score.0)),
            None => evaluator.evaluate(position),
        };
        let key = position.key();
        let mut store = |score, bound| {
            if known.is_none_or(|it| it.depth == 0) {
                table.put(key, TableEntry { score, best: None, depth: 0, bound });
            }
            Some(score)
        };
        let (is_leaf, may_prune) = (node.depth <= 0, !node.is_pv() && !node.beta.is_decided());
        let (lead, lag) = (estimate.0 - node.beta.0, node.alpha.0 - estimate.0);
        if is_leaf && lead >= 0 {
            return store(estimate, Bound::AtLeast);
        } else if may_prune
            && lead >= tuning.futility_margin + tuning.futility_per_ply * node.depth / PLY
        {
            store(estimate, Bound::AtLeast);
            return Some(estimate - lead / 2);
        } else if let Some(end) = solver.quick_vcf(position, tuning.quick_vcf_nodes as u64) {
            return store(Score::win_at(end), Bound::Exact);
        } else if is_leaf
            || may_prune && lag >= tuning.razor_margin + tuning.razor_per_ply * node.depth / PLY
        {
            return store(estimate, Bound::Exact);
        } else if may_prune {
            let less = lead.max(0) * tuning.reduce_by_lead + lag.max(0) * tuning.reduce_by_lag;
            node.depth = (node.depth - less / 256).max(1);
        }
        None
    }

    fn try_moves(
        &mut self,
        mut node: SearchNode,
        known: Option<TableEntry>,
        excluded: Option<Cell>,
    ) -> BestSoFar {
        let NodeMoves { danger, moves, cost, otherwise } = self.choices(node.depth);
        let first = known.and_then(|entry| entry.best);
        if first.is_none() && excluded.is_none() && node.depth >= 4 * PLY {
            node.depth -= self.engine.tuning.unknown_node_reduction;
        }
        let mut tried = BestSoFar { score: otherwise, best: None };
        let mut picker =
            MovePicker::new(self, danger, moves - excluded.into_iter().collect(), first);
        let mut count = 0;
        while let Some(pick) = picker.next(self) {
            if count > 0 && self.should_prune(node, &pick, count, tried.score) {
                tried.score = tried.score.unproven();
                break;
            }
            if !self.engine.position.is_legal(pick.cell) {
                continue;
            }
            let mut depth = node.depth - cost;
            if let Some(entry) = known.filter(|_| first == Some(pick.cell)) {
                depth += self.singular_extension(node, entry);
            }
            let reduction =
                if count == 0 { None } else { Some(self.reduction(node, pick.gap, count)) };
            let score = self.search_move(pick.cell, SearchNode { depth, ..node }, reduction);
            count += 1;
            tried.score = tried.score.max(score);
            if score > node.alpha {
                (node.alpha, tried.best) = (score, Some(pick.cell));
            }
            if self.stopped || score >= node.beta {
                self.engine.history.reward(&self.engine.position, pick.cell, node.depth);
                break;
            }
            self.engine.history.penalize(&self.engine.position, pick.cell, node.depth);
        }
        picker.finish(self);
        if count == 0 && !self.engine.position.has_legal_move() {
            tried.score = Score::DRAW;
        }
        tried
    }

    #[inline]
    fn choices(&mut self, depth: Depth) -> NodeMoves {
        let Engine { position, solver, tuning, .. } = &mut *self.engine;
        let (danger, mut moves) = position.defences();
        let (mut cost, mut end) = match danger {
            Danger::None => (PLY, position.stones() + 2),
            Danger::OpenFour => (tuning.defence_cost, position.stones() + 4),
            Danger::FourThree => (tuning.vcf_threat_cost, position.stones() + 6),
        };
        if danger == Danger::None
            && depth >= tuning.vcf_threat_depth
            && let Some(threat) = solver.threatened_vcf(position, tuning.quick_vcf_nodes as u64)
        {
            (moves, cost, end) = (threat.defences & moves, tuning.vcf_threat_cost, threat.end);
        }
        NodeMoves { danger, moves, cost, otherwise: -Score::win_at(end) }
    }

    /// Whether to skip this move and all later ones. Never while a loss is being proven.
    #[inline]
    fn should_prune(&self, node: SearchNode, pick: &PickedMove, count: i32, best: Score) -> bool {
        let tuning = &self.engine.tuning;
        let most_gap = tuning.gap_base + tuning.gap_per_ply * node.depth / PLY;
        if best.is_decided() && best < Score::DRAW {
            return !node.alpha.is_proven_loss() && pick.gap > most_gap + tuning.gap_when_lost;
        }
        pick.gap > most_gap
            || 16 * count >= tuning.count_base + tuning.count_per_ply * node.depth / PLY
    }

    #[inline]
    pub(super) fn reduction(&self, node: SearchNode, gap: i32, count: i32) -> Depth {
        let tuning = &self.engine.tuning;
        let lateness = log2_sixteenths(node.depth / PLY + 1) * log2_sixteenths(count + 1);
        let mut reduction =
            (lateness * tuning.reduce_by_count / 32 + gap * tuning.reduce_by_gap) / 64;
        if node.is_pv() {
            reduction -= tuning.reduce_less_in_pv;
        } else if node.cut {
            reduction += tuning.reduce_in_cut_node;
        }
        reduction.max(0)
    }

    /// Searches the first move with the full window. A later move has a `reduction`, and is
    /// searched fully only if a reduced search and a null-window search both beat alpha.
    pub(super) fn search_move(
        &mut self,
        cell: Cell,
        node: SearchNode,
        reduction: Option<Depth>,
    ) -> Score {
        let Some(reduction) = reduction else { return self.after(cell, node) };
        let mut score = node.alpha + 1;
        if reduction > 0 && node.depth > 0 {
            score = self.after(cell, SearchNode::probe(node.alpha, node.depth - reduction, false));
        }
        if score > node.alpha {
            score = self.after(cell, SearchNode::probe(node.alpha, node.depth, node.cut));
        }
        if score > node.alpha && node.is_pv() {
            score = self.after(cell, node);
        }
        score
    }

    /// Extra depth for the table's move if no other comes near it.
    fn singular_extension(&mut self, node: SearchNode, entry: TableEntry) -> Depth {
        let tuning = self.engine.tuning;
        let trusted = entry.bound != Bound::AtMost && entry.depth >= node.depth - 3 * PLY;
        if node.depth < tuning.singular_depth
            || !trusted
            || entry.score.is_decided()
            || !self.may_extend()
        {
            return 0;
        }
        let threshold = entry.score - tuning.singular_margin * node.depth / PLY;
        let others = self.try_moves(
            SearchNode::probe(threshold - 1, node.depth / 2, node.cut),
            None,
            entry.best,
        );
        if others.score < threshold { tuning.singular_extension } else { 0 }
    }
}

/// The binary logarithm in sixteenths, linear between powers of two.
#[inline]
fn log2_sixteenths(value: i32) -> i32 {
    let whole = value.max(1).ilog2() as i32;
    16 * whole + ((value << 4) >> whole & 15)
}
