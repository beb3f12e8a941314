//! Finds puzzles in games between the rungs.

pub mod difficulties;
pub mod exercises;
pub mod fours;
mod seen_positions;
