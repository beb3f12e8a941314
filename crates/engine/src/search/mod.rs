//! Iterative-deepening search.

mod node;
mod picker;
mod root;
mod table;
mod tuning;

use rules::{Game, Moves, Point, Rule};

use self::table::Table;
pub use self::tuning::Tuning;
use crate::{
    Score, Solver, Vcf,
    model::Model,
    position::{Forced, Position},
};

/// In sixteenths of a ply.
type Depth = i32;
const PLY: Depth = 16;

/// Nodes between two looks at the clock.
const NODES_PER_POLL: u64 = 512;
/// The size of the hash table, unless another is asked for.
pub const TABLE_BYTES: usize = 4 << 20;

/// When a search ends, and how it chooses.
#[derive(Clone, Copy)]
pub struct Limits<'a> {
    pub nodes: u64,
    /// In plies.
    pub depth: i32,
    /// Asked often; ends the search at once.
    pub stop: &'a dyn Fn() -> bool,
    /// Asked between iterations.
    pub enough: &'a dyn Fn() -> bool,
    /// Told what each finished iteration found.
    pub observer: &'a dyn Fn(Found),
    /// Moves within this much of the best may be chosen, as `seed` decides.
    pub variety: i32,
    pub seed: u64,
    /// Search even where there is one move, for the sake of its score.
    pub score_only_move: bool,
    /// A move to leave out, to find the best of the others.
    pub without: Option<Point>,
}

impl Limits<'_> {
    pub fn nodes(nodes: u64) -> Self {
        let never = &|| false;
        Self {
            nodes,
            depth: i32::MAX,
            stop: never,
            enough: never,
            observer: &|_| {},
            variety: 0,
            seed: 0,
            score_only_move: false,
            without: None,
        }
    }

    /// For a search whose score matters as well as its move.
    pub fn analysis(nodes: u64) -> Self {
        Self { score_only_move: true, ..Self::nodes(nodes) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Found {
    pub best: Point,
    pub score: Score,
    /// The last iteration that was completed, in plies.
    pub depth: i32,
    pub nodes: u64,
}

/// A position under one rule, with all that search has learnt about it and its neighbours.
pub struct Engine {
    pub position: Position,
    pub solver: Solver,
    pub tuning: Tuning,
    table: Table,
    /// By colour and cell: how well the move has done of late.
    history: [[i16; 256]; 2],
    /// The scored moves of every node on the current path.
    queue: Vec<i32>,
}

impl Engine {
    pub fn new(rule: Rule) -> Self {
        Self::with(rule, Model::built_in(), TABLE_BYTES)
    }

    pub fn with(rule: Rule, model: &'static Model, table_bytes: usize) -> Self {
        Self {
            position: Position::new(rule, model),
            solver: Solver::default(),
            tuning: Tuning::default(),
            table: Table::new(table_bytes),
            history: [[0; 256]; 2],
            queue: Vec::new(),
        }
    }

    /// A fresh engine on the position of `game`.
    pub fn on(game: &Game) -> Self {
        let mut engine = Self::new(game.rule());
        engine.position.set(game);
        engine
    }

    /// Forgets earlier searches, so that the next one depends on its position alone.
    pub fn forget(&mut self) {
        self.table.clear();
        self.solver.forget();
        self.history = [[0; 256]; 2];
    }

    /// The best move for the side to move; `None` if it has no legal one.
    pub fn search(&mut self, limits: Limits) -> Option<Found> {
        self.solver.nodes = 0;
        let root_stones = self.position.stones();
        let mut search = Search {
            engine: self,
            limits,
            nodes: 0,
            next_poll: 0,
            stopped: false,
            iteration: 0,
            root_stones,
        };
        let found = search.choose()?;
        Some(Found { nodes: search.total_nodes(), ..found })
    }

    /// Any VCF for the side to move.
    pub fn vcf(&mut self, budget: u64) -> Vcf {
        self.solver.solve(&mut self.position, budget)
    }

    /// The shortest VCF for the side to move that the budget can find.
    pub fn shortest_vcf(&mut self, budget: u64) -> Vcf {
        self.solver.shortest(&mut self.position, budget)
    }

    /// How earlier searches expect play to go on from here, for up to `most` moves.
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

/// One search in progress.
struct Search<'a> {
    engine: &'a mut Engine,
    limits: Limits<'a>,
    nodes: u64,
    next_poll: u64,
    stopped: bool,
    /// The depth of the current iteration, in plies.
    iteration: i32,
    root_stones: usize,
}

impl Search<'_> {
    fn total_nodes(&self) -> u64 {
        self.nodes + self.engine.solver.nodes
    }

    #[inline]
    fn count_node(&mut self) {
        self.nodes += 1;
        // The first iteration always completes, so that the move is never a blind guess.
        if self.total_nodes() >= self.next_poll && self.iteration > 1 {
            self.stopped |= self.total_nodes() >= self.limits.nodes || (self.limits.stop)();
            self.next_poll = self.limits.nodes.min(self.total_nodes() + NODES_PER_POLL);
        }
    }

    /// Extensions end at twice the iteration's depth, or they could go on for ever.
    fn may_extend(&self) -> bool {
        self.engine.position.stones() < self.root_stones + 2 * self.iteration as usize
    }
}
