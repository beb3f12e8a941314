//! Principal variation search of one position.

use super::{
    depth::{Depth, PLY},
    picker::{Pick, Picker},
    progress::Search,
    table::{Bound, Entry},
};
use crate::{
    position::{Cell, Danger, Forced},
    score::Score,
};

/// What is asked of a position.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub alpha: Score,
    pub beta: Score,
    pub depth: Depth,
    /// Whether one move is expected to be enough to reach beta.
    pub cut: bool,
}

impl Node {
    /// Asks only whether the score is above `alpha`.
    fn probe(alpha: Score, depth: Depth, cut: bool) -> Self {
        Self { alpha, beta: alpha + 1, depth, cut }
    }

    fn is_pv(self) -> bool {
        self.beta > self.alpha + 1
    }

    /// The same question from the opponent's side.
    fn reply(self) -> Self {
        Self {
            alpha: -self.beta,
            beta: -self.alpha,
            depth: self.depth,
            cut: !self.cut && !self.is_pv(),
        }
    }
}

/// The result of trying a node's moves.
struct Tried {
    score: Score,
    best: Option<Cell>,
}

impl Search<'_> {
    /// The score of playing `cell`, for the side that plays it.
    pub(super) fn after(&mut self, cell: Cell, node: Node) -> Score {
        self.enter(cell, node.depth);
        let score = -self.search(node.reply());
        self.engine.position.undo();
        score
    }

    #[inline]
    fn enter(&mut self, cell: Cell, depth: Depth) {
        self.count_node();
        if depth > 0 {
            self.engine.table.prefetch(self.engine.position.key_after(cell));
        }
        self.engine.evaluator.play(&mut self.engine.position, cell);
    }

    fn search(&mut self, node: Node) -> Score {
        if let Some(score) = self.decided_by_threats(node) {
            return score;
        }
        if node.depth <= 0 {
            let estimate = self.engine.evaluator.evaluate(&self.engine.position);
            return if estimate >= node.beta {
                estimate
            } else {
                self.win_by_fours().unwrap_or(estimate)
            };
        }
        // Nothing quicker than a win that is already in hand can be found here.
        let quickest = Score::win_at(self.engine.position.stones() + 3);
        if node.alpha >= quickest || self.stopped {
            return node.alpha;
        }

        let key = self.engine.position.key();
        let known = self.engine.table.get(key);
        if let Some(entry) =
            known.filter(|e| !node.is_pv() && e.settles(node.depth, node.alpha, node.beta))
        {
            return entry.score;
        }
        if let Some(score) = self.decided_by_estimate(node, known) {
            return score;
        }

        let Tried { score, best } = self.try_moves(node, known, None);
        if !self.stopped {
            let bound = match score {
                _ if score >= node.beta => Bound::AtLeast,
                _ if score > node.alpha => Bound::Exact,
                _ => Bound::AtMost,
            };
            let best = best.or(known.and_then(|entry| entry.best));
            self.engine.table.put(key, Entry { score, best, depth: node.depth, bound });
        }
        score
    }

    #[inline]
    fn decided_by_threats(&mut self, node: Node) -> Option<Score> {
        let position = &mut self.engine.position;
        let stones = position.stones();
        match position.forced() {
            Forced::Five(_) => Some(Score::win_at(stones + 1)),
            Forced::Lost if position.has_legal_move() => Some(-Score::win_at(stones + 2)),
            Forced::Lost => Some(Score::DRAW),
            Forced::Block(cell) => {
                let depth = node.depth + self.engine.tuning.block_refund;
                Some(self.after(cell, Node { depth, ..node }))
            }
            Forced::Free if position.is_full() => Some(Score::DRAW),
            Forced::Free => position.quick_win().map(|plies| Score::win_at(stones + plies)),
        }
    }

    #[inline]
    fn win_by_fours(&mut self) -> Option<Score> {
        self.engine
            .solver
            .glance(&mut self.engine.position, self.engine.tuning.glance_nodes as u64)
            .map(Score::win_at)
    }

    /// Returns early where the estimate is so far outside the window that search would hardly
    /// bring it back, or where fours win.
    #[inline]
    fn decided_by_estimate(&mut self, node: Node, known: Option<Entry>) -> Option<Score> {
        let tuning = &self.engine.tuning;
        let stand = tuning.stand_margin + tuning.stand_per_ply * node.depth / PLY;
        let razor = tuning.razor_margin + tuning.razor_per_ply * node.depth / PLY;
        let may_guess = !node.is_pv() && !node.beta.is_decided();
        let mut estimate = self.engine.evaluator.evaluate(&self.engine.position);
        if let Some(entry) = known {
            let against = if entry.score > estimate { Bound::AtMost } else { Bound::AtLeast };
            if entry.bound != against {
                estimate = Score::estimate(entry.score.0);
            }
        }
        if may_guess && estimate - stand >= node.beta {
            return Some(Score((estimate.0 + node.beta.0) / 2));
        }
        if let Some(win) = self.win_by_fours() {
            return Some(win);
        }
        (may_guess && estimate + razor <= node.alpha).then_some(estimate)
    }

    fn try_moves(&mut self, mut node: Node, known: Option<Entry>, excluded: Option<Cell>) -> Tried {
        let (danger, moves) = self.engine.position.defences();
        let first = known.and_then(|entry| entry.best);
        if first.is_none() && excluded.is_none() && node.depth >= 4 * PLY {
            node.depth -= self.engine.tuning.unknown_node_reduction;
        }
        let cost = if danger == Danger::OpenFour { self.engine.tuning.defence_cost } else { PLY };
        let mut tried = Tried { score: self.score_without_defence(danger), best: None };
        let mut picker = Picker::new(self, danger, moves - excluded.into_iter().collect(), first);
        let mut count = 0;
        while let Some(pick) = picker.next(self) {
            if count > 0 && self.is_hopeless(node, &pick, count, tried.score) {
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
            let score = self.search_move(pick.cell, Node { depth, ..node }, reduction);
            count += 1;
            tried.score = tried.score.max(score);
            if score > node.alpha {
                (node.alpha, tried.best) = (score, Some(pick.cell));
            }
            if self.stopped || score >= node.beta {
                self.note_history(pick.cell, 4 * node.depth);
                break;
            }
            self.note_history(pick.cell, -node.depth);
        }
        picker.finish(self);
        if count == 0 && !self.engine.position.has_legal_move() {
            tried.score = Score::DRAW;
        }
        tried
    }

    /// The score of the moves that are left out because they ignore the danger.
    fn score_without_defence(&self, danger: Danger) -> Score {
        let plies = match danger {
            Danger::None => 2,
            Danger::OpenFour => 4,
            Danger::FourThree => 6,
        };
        -Score::win_at(self.engine.position.stones() + plies)
    }

    /// Whether to skip this move and all later ones. Never while a loss is being proven.
    #[inline]
    fn is_hopeless(&self, node: Node, pick: &Pick, count: i32, best: Score) -> bool {
        let tuning = &self.engine.tuning;
        let most_gap = tuning.gap_base + tuning.gap_per_ply * node.depth / PLY;
        if best.is_decided() && best < Score::DRAW {
            return !node.alpha.is_proven_loss() && pick.gap > most_gap + tuning.gap_when_lost;
        }
        pick.gap > most_gap
            || 16 * count >= tuning.count_base + tuning.count_per_ply * node.depth / PLY
    }

    #[inline]
    pub(super) fn reduction(&self, node: Node, gap: i32, count: i32) -> Depth {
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

    /// Searches a first move in full. A later one, which has a `reduction`, must first show in
    /// cheaper searches that it beats alpha.
    pub(super) fn search_move(
        &mut self,
        cell: Cell,
        node: Node,
        reduction: Option<Depth>,
    ) -> Score {
        let Some(reduction) = reduction else { return self.after(cell, node) };
        self.enter(cell, node.depth);
        let mut score = node.alpha + 1;
        if reduction > 0 && node.depth > 0 {
            score = -self.search(Node::probe(node.alpha, node.depth - reduction, false).reply());
        }
        if score > node.alpha {
            score = -self.search(Node::probe(node.alpha, node.depth, node.cut).reply());
        }
        if score > node.alpha && node.is_pv() {
            score = -self.search(node.reply());
        }
        self.engine.position.undo();
        score
    }

    /// Extra depth for the table's move if no other comes near it.
    fn singular_extension(&mut self, node: Node, entry: Entry) -> Depth {
        let tuning = self.engine.tuning;
        let trusted = entry.bound != Bound::AtMost && entry.depth >= node.depth - 3 * PLY;
        if node.depth < tuning.singular_depth
            || !trusted
            || entry.score.is_decided()
            || !self.may_extend()
        {
            return 0;
        }
        let bar = entry.score - tuning.singular_margin * node.depth / PLY;
        let others =
            self.try_moves(Node::probe(bar - 1, node.depth / 2, node.cut), None, entry.best);
        if others.score < bar { tuning.singular_extension } else { 0 }
    }

    /// Moves a cell's history towards plus or minus 4096.
    fn note_history(&mut self, cell: Cell, change: i32) {
        let history = &mut self.engine.history[self.engine.position.turn() as usize][cell.index()];
        let change = change.clamp(-1024, 1024);
        *history += (change - i32::from(*history) * change.abs() / 4096) as i16;
    }
}

/// The binary logarithm in sixteenths, linear between powers of two.
#[inline]
fn log2_sixteenths(value: i32) -> i32 {
    let whole = value.max(1).ilog2() as i32;
    16 * whole + ((value << 4) >> whole & 15)
}
