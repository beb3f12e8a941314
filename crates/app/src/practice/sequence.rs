//! What comes before and after the puzzle on the board.

use puzzles::{Puzzle, Tier};

use crate::{
    navigation::PickedPuzzles,
    store::{PuzzleProgress, WebStorage},
};

/// In sessionStorage: the kind and the positions of the set being practised, which no address holds.
pub(super) const KEY: &str = "gomoku.set";
const FIXED: &str = "fixed";
const ENDLESS: &str = "endless";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sequence {
    /// The other puzzles of its group.
    Group,
    Set(Vec<Puzzle>),
    /// 接着练, with the puzzles that it has given so far.
    Endless(Vec<Puzzle>),
    Today(Tier),
}

impl Sequence {
    pub(super) fn of(PickedPuzzles { puzzles, is_endless, .. }: &PickedPuzzles) -> Self {
        match is_endless {
            true => Self::Endless(puzzles.clone()),
            false if puzzles.is_empty() => Self::Group,
            false => Self::Set(puzzles.clone()),
        }
    }

    pub(super) fn puzzles(&self) -> &[Puzzle] {
        if let Self::Set(puzzles) | Self::Endless(puzzles) = self { puzzles } else { &[] }
    }

    pub(super) fn keep(&self, session: &dyn WebStorage) {
        let kind = if matches!(self, Self::Endless(_)) { ENDLESS } else { FIXED };
        let positions = self.puzzles().iter().map(|it| it.position.as_str());
        session.set(KEY, &[kind].into_iter().chain(positions).collect::<Vec<_>>().join(" "));
    }

    /// The one that was kept, if `puzzle` is in it.
    pub(super) fn kept(
        session: &dyn WebStorage,
        progress: &PuzzleProgress,
        puzzle: &Puzzle,
    ) -> Self {
        let text = session.get(KEY).unwrap_or_default();
        let puzzles: Vec<_> = text.split(' ').filter_map(|it| progress.at(it)).cloned().collect();
        match puzzles.contains(puzzle) {
            false => Self::Group,
            true if text.starts_with(ENDLESS) => Self::Endless(puzzles),
            true => Self::Set(puzzles),
        }
    }
}
