//! The fitted part of the engine: what a position is worth, and which moves look good.
//!
//! Each free point gives each colour a few features, by its kind. Their sums are kept up to date
//! move by move, and one small layer turns the two sums into a value.

mod evaluator;
pub mod layout;
mod moves;
mod side;
mod weights;

pub use self::{
    evaluator::Evaluator,
    moves::move_traits,
    weights::{FREESTYLE, Model, RENJU},
};
