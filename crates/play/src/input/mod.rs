//! Taps, previews and keys, once for every board.

mod aim;
mod intent;
mod keyboard;
mod taps;

pub use self::{
    aim::{Aim, Aimed},
    intent::Input,
    keyboard::{Focus, Key, Keyboard, Keys},
    taps::{Tap, Taps},
};
