//! The board as search sees it: for each free point and colour, what a stone there would make.

mod cell;
mod forbidden;
mod lines;
mod pattern;
mod shape;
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
pub(crate) use self::{lines::CELLS_IN_LINE, state::KindChange, threats::FEW_POINTS_LEFT};
