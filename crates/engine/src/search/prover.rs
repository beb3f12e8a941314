//! The prover: a search for a win by continuous threats (VCT, 连续进攻), run between the iterations
//! of the main search.
//!
//! It tries only moves that threaten to win, so it goes far deeper than the main search. The *cost*
//! of a line grows with the number of attacking moves and with how unlikely the network finds them.
//! Each round follows lines up to a higher cost. Every defence is tried, so a win that it finds is
//! proven.

use std::mem;

use rules::Point;

use super::{
    engine::Engine,
    history::MoveHistory,
    picker::MovePicker,
    state::Search,
    table::{Bound, TableEntry},
};
use crate::{
    position::{Cell, Forced},
    score::Score,
};

/// The cost of an attack that cannot succeed at any limit.
const NEVER: i32 = 4000;
/// Mixed into table keys, to keep the prover's entries apart from the main search's, and Black's
/// attacks from White's.
const SALTS: [u64; 2] = [0x9e37_79b9_7f4a_7c15, 0xc2b2_ae3d_27d4_eb4f];

#[derive(Clone, Copy)]
enum Proof {
    /// The attacker wins, with this score.
    Won(Score),
    /// No line that is cheaper than this wins.
    Costs(i32),
}

/// The prover's state between iterations of the main search.
pub(super) struct Prover {
    /// The move that it last tried to refute.
    after: Option<Cell>,
    limit: i32,
    nodes: u64,
    /// A separate history, because the moves that do well in the main search are poor guides to an
    /// attack.
    history: MoveHistory,
}

struct Attack<'s, 'a> {
    search: &'s mut Search<'a>,
    /// The parity of the stones when the attacker is to move.
    parity: usize,
    salt: u64,
    /// First moves to leave out.
    without: &'s [Point],
    give_up_at: u64,
}

impl Prover {
    pub const NEW: Self = Self { after: None, limit: 0, nodes: 0, history: MoveHistory::EMPTY };

    /// Continues the search for a win for the side to move, until the prover has used its share of
    /// the nodes spent so far. The better the main search's `score`, the larger that share.
    pub fn resume(&mut self, search: &mut Search, score: Score) -> Option<(Cell, Score)> {
        self.search(search, score, search.limits.without)
    }

    /// Likewise looks for the opponent's win after `cell`, which the main search has chosen with
    /// `score`. Returns the move's losing score.
    pub fn refute(&mut self, search: &mut Search, cell: Cell, score: Score) -> Option<Score> {
        if self.after.replace(cell) != Some(cell) {
            self.limit = 0;
        }
        let Engine { evaluator, position, .. } = &mut *search.engine;
        evaluator.play(position, cell);
        let won = self.search(search, -score, &[]);
        if let Some((best, score)) = won {
            let entry = TableEntry { score, best: Some(best), depth: 1, bound: Bound::AtLeast };
            search.engine.table.put(search.engine.position.key(), entry);
        }
        search.engine.position.undo();
        won.map(|(_, score)| -score)
    }

    fn search(
        &mut self,
        search: &mut Search,
        score: Score,
        without: &[Point],
    ) -> Option<(Cell, Score)> {
        let (start, tuning) = (search.total_nodes(), &search.engine.tuning);
        let for_play = tuning.proof_share + score.0 * tuning.proof_share_by_score / 256;
        let for_play = for_play.clamp(0, tuning.proof_most_share) as u64;
        let share = if search.limits.seeks_proof { for_proof(for_play) } else { for_play };
        let give_up_at = (start - self.nodes) * (16 + share) / 16;
        mem::swap(&mut self.history, &mut search.engine.history);
        let position = &search.engine.position;
        let (parity, salt) = (position.stones() % 2, SALTS[position.turn() as usize]);
        let mut attack = Attack { search, parity, salt, without, give_up_at };
        let mut won = None;
        while won.is_none() && self.limit < NEVER && !attack.is_spent() {
            match attack.attack(self.limit, true) {
                (Proof::Won(score), best) => won = best.zip(Some(score)),
                (Proof::Costs(_), _) if attack.is_spent() => {}
                (Proof::Costs(cost), _) => {
                    self.limit = cost.max(self.limit + attack.search.engine.tuning.proof_step);
                }
            }
        }
        mem::swap(&mut self.history, &mut search.engine.history);
        self.nodes += search.total_nodes() - start;
        won
    }
}

/// The larger share for analysis, where a proof is wanted. It is never zero, however bad the score.
fn for_proof(for_play: u64) -> u64 {
    3 + 6 * for_play
}

impl Attack<'_, '_> {
    fn is_spent(&self) -> bool {
        self.search.stopped || self.search.total_nodes() >= self.give_up_at
    }

    /// The result of playing `cell`, for either side, within the cost `limit`.
    fn after(&mut self, cell: Cell, limit: i32) -> Proof {
        let key = self.search.engine.position.key_after(cell);
        let known = self.search.engine.table.get(key ^ self.salt);
        match known {
            Some(entry) if entry.score.is_proven_win() => return Proof::Won(entry.score),
            Some(entry) if entry.score.0 > limit => return Proof::Costs(entry.score.0),
            _ => {}
        }
        self.search.count_node();
        let Engine { evaluator, position, .. } = &mut *self.search.engine;
        evaluator.play(position, cell);
        let attacks = position.stones() % 2 == self.parity;
        let (proof, best) = if attacks {
            self.attack(limit, false)
        } else {
            self.defend(limit, known.and_then(|entry| entry.best))
        };
        self.search.engine.position.undo();
        let (is_spent, table) = (self.is_spent(), &mut self.search.engine.table);
        let entry =
            TableEntry { score: Score::DRAW, best, depth: limit / 2, bound: Bound::AtLeast };
        match proof {
            Proof::Costs(_) if is_spent => {}
            Proof::Costs(cost) => {
                table.put(key ^ self.salt, TableEntry { score: Score(cost), ..entry })
            }
            Proof::Won(score) => {
                table.put(key ^ self.salt, TableEntry { score, ..entry });
                // Store the proof for the main search too, so that the line shown to the player
                // follows it.
                let (score, bound) =
                    if attacks { (score, Bound::AtLeast) } else { (-score, Bound::AtMost) };
                table.put(key, TableEntry { score, bound, depth: 1, best });
            }
        }
        proof
    }

    /// Tries the attacker's moves. Also returns the move that wins, if one does.
    fn attack(&mut self, limit: i32, is_root: bool) -> (Proof, Option<Cell>) {
        let Engine { position, solver, tuning, .. } = &mut *self.search.engine;
        let (stones, tuning) = (position.stones(), *tuning);
        let has_left_out = !self.without.is_empty();
        match position.forced() {
            Forced::Five(_) | Forced::Block(_) if is_root && has_left_out => {
                return (Proof::Costs(NEVER), None);
            }
            Forced::Five(cell) => return (Proof::Won(Score::win_at(stones + 1)), Some(cell)),
            Forced::Block(cell) => return (self.after(cell, limit), Some(cell)),
            Forced::Free if !position.is_nearly_full() => {}
            _ => return (Proof::Costs(NEVER), None),
        }
        if !is_root && let Some(end) = solver.quick_vcf(position, tuning.quick_vcf_nodes as u64) {
            return (Proof::Won(Score::win_at(end)), None);
        }
        if tuning.proof_move > limit {
            return (Proof::Costs(tuning.proof_move), None);
        }
        let (danger, moves) = self.search.engine.position.defences();
        let mut picker = MovePicker::new(self.search, danger, moves, None);
        let (mut cheapest, mut won) = (NEVER, None);
        while let Some(pick) = picker.next(self.search) {
            let cost = tuning.proof_move + pick.gap;
            if cost > limit || self.is_spent() {
                cheapest = cheapest.min(cost);
                break;
            }
            let is_left_out = is_root && self.without.contains(&pick.cell.into());
            if is_left_out || !self.search.engine.position.is_legal(pick.cell) {
                continue;
            }
            match self.after(pick.cell, limit - cost) {
                Proof::Costs(rest) if rest >= NEVER => {}
                Proof::Costs(rest) => cheapest = cheapest.min(cost + rest),
                Proof::Won(score) => {
                    let Engine { history, position, .. } = &mut *self.search.engine;
                    history.reward(position, pick.cell, 0);
                    won = Some((Proof::Won(score), Some(pick.cell)));
                    break;
                }
            }
        }
        picker.finish(self.search);
        won.unwrap_or((Proof::Costs(cheapest), None))
    }

    /// Tries the defences. Also returns the one that holds, or else the one that loses most slowly.
    fn defend(&mut self, limit: i32, first: Option<Cell>) -> (Proof, Option<Cell>) {
        let Engine { position, solver, tuning, .. } = &mut *self.search.engine;
        let (stones, tuning) = (position.stones(), *tuning);
        match position.forced() {
            Forced::Block(cell) => return (self.after(cell, limit), Some(cell)),
            Forced::Lost if position.has_legal_move() => {
                return (Proof::Won(Score::win_at(stones + 2)), None);
            }
            Forced::Free if !position.is_nearly_full() => {}
            _ => return (Proof::Costs(NEVER), None),
        }
        let Some(threat) = solver.any_threatened_vcf(position, tuning.quick_vcf_nodes as u64)
        else {
            return (Proof::Costs(NEVER), None);
        };
        if first.is_none() && solver.quick_vcf(position, tuning.quick_vcf_nodes as u64).is_some() {
            return (Proof::Costs(NEVER), None);
        }
        let mut picker = MovePicker::new(self.search, threat.danger, threat.defences, first);
        let mut outcome = (Proof::Won(Score::win_at(threat.end)), None);
        while let (Proof::Won(slowest), _) = outcome
            && let Some(pick) = picker.next(self.search)
        {
            if !self.search.engine.position.is_legal(pick.cell) {
                continue;
            }
            match self.after(pick.cell, limit) {
                Proof::Won(score) if score > slowest => {}
                proof => outcome = (proof, Some(pick.cell)),
            }
        }
        picker.finish(self.search);
        outcome
    }
}
