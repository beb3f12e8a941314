//! What a puzzle can ask, the groups of puzzles, and their lists. Internal to this workspace.

mod group;
mod list;
mod task;

pub use self::{
    group::Group,
    list::{Puzzle, game_at, position_of},
    task::{Goal, Task, ThreatLevel},
};
