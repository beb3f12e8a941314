//! 棋谱, importing and sharing.

mod game_list;
mod import;
mod save_picture;
mod screen;
mod share;
mod study_list;
mod text;

pub use self::{import::import_status, share::status_text};
