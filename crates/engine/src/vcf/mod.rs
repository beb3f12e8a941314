//! 连续冲四: winning by fours, each of which leaves the opponent one move.

mod menace;
mod solver;

pub use self::solver::{Solver, Vcf};
