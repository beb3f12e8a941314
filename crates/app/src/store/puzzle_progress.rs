use puzzles::{Group, Puzzle, Task};
use rules::Rule;

use super::{
    entry::{Entry, LEARNT},
    puzzle_mark::PuzzleMark,
    transaction::Transaction,
};

/// The entry that keeps a puzzle from the player's own games.
pub(crate) fn own_puzzle_entry(puzzle: &Puzzle) -> Entry {
    let task = match puzzle.task {
        // A defence finds out by itself when the game is lost anyway.
        Task::Delay(threat_level) => Task::Hold(threat_level),
        task @ (Task::Hold(_) | Task::Threats | Task::Improve { .. }) => task,
        _ => return PuzzleMark::Missed.entry(&puzzle.position),
    };
    (PuzzleMark::Exercise.key(&puzzle.position), task.word())
}

/// All puzzles, the player's own among them, and how far the player has come.
#[derive(Clone, Debug)]
pub struct PuzzleProgress {
    puzzles: Vec<Puzzle>,
    /// Positions, in order.
    solved: Vec<String>,
    /// The positions that were failed, each with the Unix time at which it comes back.
    failed: Vec<(String, u64)>,
    /// Keys.
    learnt: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleState {
    New,
    /// It was failed, and will come back.
    Waiting,
    Due,
    Solved,
}

impl PuzzleProgress {
    pub(crate) async fn read(transaction: &mut Transaction) -> Self {
        let removed = PuzzleMark::Removed.positions(transaction).await;
        let missed = PuzzleMark::Missed.positions(transaction).await.into_iter();
        let mut own: Vec<_> = missed.map(|it| Puzzle::own(it, Group::Missed.task())).collect();
        for (position, word) in PuzzleMark::Exercise.values(transaction).await {
            own.extend(Task::from_word(&word).map(|task| Puzzle::own(position, task)));
        }
        own.retain(|puzzle| !removed.contains(&puzzle.position));
        own.sort_by_cached_key(|it| it.position.split('/').skip(1).map(str::len).sum::<usize>());
        let failed = PuzzleMark::Failed.values(transaction).await.into_iter();
        Self {
            puzzles: Puzzle::listed().chain(own).collect(),
            solved: PuzzleMark::Solved.positions(transaction).await,
            failed: failed.map(|(position, time)| (position, time.parse().unwrap_or(0))).collect(),
            learnt: transaction.keys(LEARNT).await,
        }
    }

    pub fn puzzles(&self, group: Group) -> impl Iterator<Item = &Puzzle> {
        self.puzzles.iter().filter(move |puzzle| puzzle.group == group)
    }

    /// Those of `group` under `rule`, or all of them if it has none under that rule.
    pub fn suiting(&self, group: Group, rule: Option<Rule>) -> impl Iterator<Item = &Puzzle> {
        let rule = rule.filter(|_| self.puzzles(group).any(|it| it.suits(rule)));
        self.puzzles(group).filter(move |it| it.suits(rule))
    }

    /// Those from the lists, which have a difficulty.
    pub(crate) fn listed(&self) -> impl Iterator<Item = &Puzzle> {
        self.puzzles.iter().filter(|it| it.group != Group::Missed)
    }

    /// Whether it was failed, and has not been solved at the first try since.
    pub(crate) fn was_failed(&self, puzzle: &Puzzle) -> bool {
        self.failed.iter().any(|(position, _)| *position == puzzle.position)
    }

    /// Failed positions that cannot come back, because their puzzles were replaced or removed.
    pub(crate) fn failed_and_gone(&self) -> impl Iterator<Item = &str> {
        self.failed.iter().map(|it| it.0.as_str()).filter(|it| self.at(it).is_none())
    }

    pub(crate) fn at(&self, position: &str) -> Option<&Puzzle> {
        self.puzzles.iter().find(|puzzle| puzzle.position == position)
    }

    pub fn is_solved(&self, puzzle: &Puzzle) -> bool {
        self.solved.binary_search(&puzzle.position).is_ok()
    }

    /// `now` is Unix time in milliseconds.
    pub fn state(&self, puzzle: &Puzzle, now: u64) -> PuzzleState {
        match self.failed.iter().find(|(position, _)| *position == puzzle.position) {
            Some(&(_, time)) if time <= now => PuzzleState::Due,
            _ if self.is_solved(puzzle) => PuzzleState::Solved,
            Some(_) => PuzzleState::Waiting,
            None => PuzzleState::New,
        }
    }

    /// Those that were failed some days ago, the player's own first.
    pub fn due(&self, now: u64) -> impl Iterator<Item = &Puzzle> {
        let own_first = [Group::Missed].into_iter().chain(Group::LISTED);
        own_first
            .flat_map(|it| self.puzzles(it))
            .filter(move |it| self.state(it, now) == PuzzleState::Due)
    }

    /// The number, from 1, of the group's first unsolved puzzle under `rule`, or else of its first.
    pub fn next_in(&self, group: Group, rule: Option<Rule>) -> usize {
        let next = self.suiting(group, rule).min_by_key(|puzzle| self.is_solved(puzzle));
        next.and_then(|it| self.number_of(it)).unwrap_or(1)
    }

    /// Within its group, from 1.
    pub fn number_of(&self, puzzle: &Puzzle) -> Option<usize> {
        Some(self.puzzles(puzzle.group).position(|other| other == puzzle)? + 1)
    }

    /// Of the unit of 入门课 with this name.
    pub fn has_learnt(&self, name: &str) -> bool {
        self.learnt.contains(&[LEARNT, name].concat())
    }
}
