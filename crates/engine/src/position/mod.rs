//! The search's representation of the board. For each free point and each colour, it knows which
//! shapes a stone there would make. It knows nothing of the network's weights.

mod cell;
mod forbidden;
mod lines;
mod pattern;
mod shape;
mod shape_map;
mod state;
#[cfg(test)]
mod tests;
mod threats;

pub use self::{
    cell::{Cell, Cells},
    pattern::{KINDS, Threat, kinds},
    shape::LineShape,
    state::Position,
    threats::{Danger, Forced},
};
pub(crate) use self::{
    lines::CELLS_IN_LINE, pattern::Pattern, shape_map::KindSum, threats::FEW_POINTS_LEFT,
};
