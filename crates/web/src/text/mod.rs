//! All that a player reads, in Chinese and English. An entry without both does not compile.

mod fair;
mod game;
pub mod help;
pub mod more;
mod names;
mod practice;
mod records;
mod review;
mod storage;
mod wording;

pub use self::{
    fair::*,
    game::*,
    names::*,
    practice::*,
    records::*,
    review::*,
    storage::*,
    wording::{Text, language, speak},
};
