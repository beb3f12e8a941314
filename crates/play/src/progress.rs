use crate::{
    puzzles::{Group, Puzzle},
    store::{Draft, Mark},
};

/// All puzzles, the player's own among them, and which are solved.
#[derive(Clone, Debug)]
pub struct Progress {
    puzzles: Vec<Puzzle>,
    /// Positions, in order.
    solved: Vec<String>,
}

impl Progress {
    pub(crate) async fn read(draft: &mut Draft) -> Self {
        let removed = Mark::Removed.positions(draft).await;
        let missed =
            Mark::Missed.positions(draft).await.into_iter().filter(|it| !removed.contains(it));
        let own = missed.map(|position| Puzzle { group: Group::Missed, position });
        Self {
            puzzles: Puzzle::listed().chain(own).collect(),
            solved: Mark::Solved.positions(draft).await,
        }
    }

    pub fn puzzles(&self, group: Group) -> impl Iterator<Item = &Puzzle> {
        self.puzzles.iter().filter(move |puzzle| puzzle.group == group)
    }

    pub fn is_solved(&self, puzzle: &Puzzle) -> bool {
        self.solved.binary_search(&puzzle.position).is_ok()
    }

    /// The number, from 1, of the group's first unsolved puzzle, or else of its first.
    pub fn next_in(&self, group: Group) -> usize {
        self.puzzles(group).position(|puzzle| !self.is_solved(puzzle)).unwrap_or(0) + 1
    }
}
