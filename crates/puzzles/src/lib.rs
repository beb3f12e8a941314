//! What a puzzle can ask, the groups of puzzles, and their lists. Internal to this workspace.

// Results must be the same on every platform: see clippy.toml.
#![cfg_attr(
    not(test),
    deny(clippy::float_arithmetic, clippy::disallowed_types, clippy::disallowed_methods)
)]

mod group;
mod list;
mod task;
mod tier;
mod variations;

pub use self::{
    group::Group,
    list::{Puzzle, game_at, position_of},
    task::{Goal, Task, ThreatLevel},
    tier::Tier,
    variations::{VariationMove, Variations},
};
