//! The fitted part of the engine: what a position is worth, and which moves look good.
//!
//! Each free point gives each colour some features, by its kind. Their sums are kept up to date
//! move by move. One layer turns them, and the crowds around promising points, into a summary, and
//! a second turns that into a value. A move has features too, and the summary says how much each
//! of them counts here.

mod evaluator;
pub mod file;
mod layer;
pub mod layout;
mod line_density;
mod move_attributes;
mod side_weights;
mod weights;

pub use self::{
    evaluator::Evaluator,
    line_density::LineDensity,
    move_attributes::{crossing_attributes, move_attributes},
    weights::{Model, Network, files},
};
