//! Iterative-deepening search.

mod depth;
mod engine;
mod history;
mod limits;
mod node;
mod picker;
mod prover;
mod root;
mod state;
mod table;
mod tuning;

pub use self::{
    engine::{Engine, TABLE_BYTES},
    limits::{Limits, SearchResult},
    tuning::Tuning,
};
