//! 题集: making puzzles, gathering them in sets, sending those, and solving them.

mod address;
mod compose;
mod editing;
mod list_screen;
mod pick;
mod send;
mod set_screen;
mod solve_screen;

pub(crate) use self::address::{SetAddress, link_to};
pub use self::{
    address::BadSet,
    compose::{ComposeDialog, ComposeMsg, Finding},
    editing::save_state,
    list_screen::{SetsMsg, SetsScreen},
    pick::{PickDialog, PickMsg, PuzzleSupply},
    send::{SendDialog, SendMsg},
    set_screen::{SetMsg, SetScreen},
    solve_screen::{SolveMsg, SolveScreen},
};
