//! All that a player reads, in Chinese and English. An entry without both does not compile.

pub mod course;
mod fair;
mod game;
pub mod help;
mod hint;
pub mod lesson;
pub mod more;
mod names;
mod practice;
mod records;
mod review;
mod shapes;
mod storage;
pub mod study;
pub mod summary;
mod wording;

pub use self::{
    fair::*,
    game::*,
    hint::{BLOCK_FORBIDDEN, FOUR_UNSTOPPABLE, HINT_LOOKING, WHERE_TO_PLAY, hint, what_matters},
    names::*,
    practice::*,
    records::*,
    review::*,
    shapes::{fork, shape, shapes},
    storage::*,
    wording::{Text, language, speak},
};
