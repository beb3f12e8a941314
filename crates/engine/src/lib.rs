//! The computer player. It does no I/O: the caller passes in the clock and the seed. All its
//! arithmetic is integer, so a seed and a node budget give the same move on every platform.
//!
//! Imports go one way: `levels` uses `search`, which uses `vcf` and `model`, which use `position`.
//! Internal to this workspace.

// Results must be the same on every platform: see clippy.toml.
#![cfg_attr(
    not(test),
    deny(clippy::float_arithmetic, clippy::disallowed_types, clippy::disallowed_methods)
)]

mod benchmark;
mod fair_start;
mod heap;
mod levels;
pub mod model;
pub mod position;
mod score;
mod search;
mod vcf;

pub use benchmark::benchmark;
pub use fair_start::{FAIR_NODES, fair_step, scatter};
pub use levels::{TIME_LIMIT_MS, level_move, move_without_full_search, network_of};
pub use score::Score;
pub use search::{Engine, Limits, SearchResult, TABLE_BYTES, Tuning};
pub use vcf::{Vcf, VcfSolver};
