use rules::{Game, Moves, Point, Rule};

use super::{history::MoveHistory, picker::MoveQueue, table::TranspositionTable, tuning::Tuning};
use crate::{
    model::{Evaluator, Model, Network},
    position::{Forced, Position, Threat},
    vcf::{Vcf, VcfSolver},
};

/// The default size of the transposition table.
pub const TABLE_BYTES: usize = 4 << 20;

/// A position under one rule, together with the tables that its searches fill.
pub struct Engine {
    pub position: Position,
    pub evaluator: Evaluator,
    pub solver: VcfSolver,
    pub tuning: Tuning,
    pub(super) table: TranspositionTable,
    pub(super) history: MoveHistory,
    pub(super) queue: MoveQueue,
}

impl Engine {
    /// An engine with the large network and an empty board.
    pub fn new(rule: Rule) -> Self {
        Self::with(rule, Model::built_in(Network::Large), TABLE_BYTES)
    }

    pub fn with(rule: Rule, model: &Model, table_bytes: usize) -> Self {
        Self {
            position: Position::new(rule),
            evaluator: Evaluator::new(model, rule),
            solver: VcfSolver::default(),
            tuning: Tuning::default(),
            table: TranspositionTable::new(table_bytes),
            history: MoveHistory::EMPTY,
            queue: MoveQueue::new(),
        }
    }

    /// A fresh engine on the position of `game`.
    pub fn on(game: &Game) -> Self {
        let mut engine = Self::new(game.rule());
        engine.position.set(game);
        engine
    }

    /// Forgets earlier searches, so that the next one depends on its position alone.
    pub fn clear_tables(&mut self) {
        self.table.clear();
        self.solver.clear_failures();
        self.history = MoveHistory::EMPTY;
    }

    /// Any VCF for the side to move.
    pub fn vcf(&mut self, budget: u64) -> Vcf {
        self.solver.solve(&mut self.position, budget)
    }

    /// The shortest VCF for the side to move that the budget can find.
    pub fn shortest_vcf(&mut self, budget: u64) -> Vcf {
        self.solver.shortest(&mut self.position, budget)
    }

    /// `first`, and the moves that earlier searches expect after it, up to `most` in all.
    pub fn line_from(&mut self, first: Point, most: usize) -> Moves {
        let mut line = Moves(vec![first]);
        if !self.position.making(Threat::Five, self.position.turn()).has(first.into()) {
            self.position.play(first.into());
            line.extend(self.expected_line(most - 1).iter());
            self.position.undo();
        }
        line
    }

    /// Up to `most` moves that earlier searches expect from here, read from the transposition
    /// table.
    pub fn expected_line(&mut self, most: usize) -> Moves {
        let mut line = Moves::default();
        while line.len() < most {
            let remembered = self.table.get(self.position.key()).and_then(|entry| entry.best);
            let next = match self.position.forced() {
                Forced::Block(cell) => Some(cell),
                Forced::Free => {
                    remembered.filter(|&c| self.position.free().has(c) && self.position.is_legal(c))
                }
                Forced::Five(_) | Forced::Lost => None,
            };
            let Some(cell) = next else { break };
            self.position.play(cell);
            line.push(cell.into());
        }
        line.iter().for_each(|_| self.position.undo());
        line
    }
}
