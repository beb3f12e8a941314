//! 连续冲四: winning by fours, each of which leaves the opponent one move.

mod solver;
mod threatened_vcf;

pub use self::solver::{Vcf, VcfSolver};
