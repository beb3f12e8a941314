//! 题集: making puzzles, gathering them in sets, sending those, and solving them.

mod common;
mod compose;
mod list_screen;
mod pick;
mod send;
mod set_screen;
mod solve_screen;
mod text;

pub use self::common::{bad_set_page, drawing, goal, points};
