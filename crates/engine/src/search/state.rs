use super::{engine::Engine, limits::Limits};

/// The number of nodes between two checks of the clock.
const NODES_PER_POLL: u64 = 512;

/// One search in progress.
pub(super) struct Search<'a> {
    pub engine: &'a mut Engine,
    pub limits: Limits<'a>,
    nodes: u64,
    next_poll: u64,
    pub stopped: bool,
    /// The depth of the current iteration, in plies.
    pub iteration: i32,
    root_stones: usize,
}

impl<'a> Search<'a> {
    pub fn new(engine: &'a mut Engine, limits: Limits<'a>) -> Self {
        engine.solver.nodes = 0;
        engine.evaluator.refresh(&engine.position);
        let root_stones = engine.position.stones();
        Self { engine, limits, nodes: 0, next_poll: 0, stopped: false, iteration: 0, root_stones }
    }

    pub fn total_nodes(&self) -> u64 {
        self.nodes + self.engine.solver.nodes
    }

    #[inline]
    pub fn count_node(&mut self) {
        self.nodes += 1;
        // The first iteration always completes, so that the move is never a blind guess.
        if self.total_nodes() >= self.next_poll && self.iteration > 1 {
            self.stopped |= self.total_nodes() >= self.limits.nodes || (self.limits.stop)();
            self.next_poll = self.limits.nodes.min(self.total_nodes() + NODES_PER_POLL);
        }
    }

    /// Extensions end at twice the iteration's depth, or they could go on for ever.
    pub fn may_extend(&self) -> bool {
        self.engine.position.stones() < self.root_stones + 2 * self.iteration as usize
    }
}
