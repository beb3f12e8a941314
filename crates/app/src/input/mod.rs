//! Taps, previews and keys, once for every board.

mod command;
mod keyboard;
mod picked_file;
mod selection;
mod taps;

pub use self::{
    command::Input,
    keyboard::{Focus, Key, KeyMode},
    picked_file::PickedFile,
    selection::Selection,
    taps::{Tap, Taps},
};
pub(crate) use self::{keyboard::Keyboard, selection::TapResult};
