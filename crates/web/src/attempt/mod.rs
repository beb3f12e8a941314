//! Solving a task on the board.

mod text;
mod view;

pub use self::view::*;
