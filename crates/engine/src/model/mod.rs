//! The neural network, which evaluates positions and scores moves.
//!
//! Its inputs are *attributes*, such as the kind of a free point. Each attribute has a trained
//! vector of *features*. The features of all free points are summed for each colour, and the sums
//! are updated move by move. A third sum covers the promising points, each with its features cut
//! off at zero. The first layer turns the sums into a summary of the position, and the second turns
//! the summary into a score. A move's score comes from its own features, weighted by the summary.

mod evaluator;
pub mod file;
mod layer;
pub mod layout;
mod line_density;
mod move_attributes;
mod promising_points;
mod side_weights;
mod weights;

pub use self::{
    evaluator::Evaluator,
    line_density::{LineDensity, Marks},
    move_attributes::{crossing_attributes, move_attributes},
    promising_points::{PER_POINT, promising_points},
    weights::{Model, Network, files},
};
