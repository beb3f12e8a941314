//! 摆棋, live analysis, and the page of openings.

mod header;
pub mod live_analysis;
mod notes;
pub mod openings;
mod screen;
mod set_up;
mod text;

pub use self::header::save_state;
