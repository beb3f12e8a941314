//! Victory by continuous fours (VCF, 连续冲四). Each four leaves the opponent only one reply.

mod solver;
mod threatened_vcf;

pub use self::solver::{Vcf, VcfSolver};
