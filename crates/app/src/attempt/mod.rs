//! Solving a task on the board, as puzzles, 入门课 and a review's 再试一次 all do.

mod controller;
mod state;
mod variations;

pub(crate) use self::controller::AttemptController;
pub use self::{
    controller::AttemptMsg,
    state::{Attempt, AttemptState},
};
