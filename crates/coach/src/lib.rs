//! Answers the page's questions: moves, hints, review, analysis and puzzles. Internal to this
//! workspace.

// Results must be the same on every platform: see clippy.toml.
#![cfg_attr(
    not(test),
    deny(clippy::float_arithmetic, clippy::disallowed_types, clippy::disallowed_methods)
)]

mod analysis;
mod best_line;
mod coach;
mod defence;
mod evaluation;
mod fours;
mod hint;
mod proof;
mod puzzle;
mod review;
mod threats;

pub use self::coach::{Coach, network_for};
