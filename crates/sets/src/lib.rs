//! 题集: puzzles that people make, and sets of them, as links and as SGF. Internal to this workspace.

mod link;
mod puzzle;
mod sgf;

pub use self::{
    link::{BadCode, pack, unpack},
    puzzle::{PuzzleSet, SetPuzzle},
    sgf::{BadProblem, LeftOut, is_collection, read_collection, to_library, write_collection},
};
