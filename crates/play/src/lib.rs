//! Everything that the page decides, without a DOM. Internal to this workspace.

mod attempt;
mod contest;
mod puzzles;
mod route;
pub mod settings;
pub mod stored;
mod threats;

pub use self::{
    attempt::{Attempt, Stage},
    contest::{Effect, Event, Match},
    puzzles::{Group, Puzzle},
    route::{Route, is_local_host},
    threats::threatening_stones,
};
