//! Mines the puzzles from games between the rungs.

pub mod exercises;
pub mod fours;
mod seen_positions;
