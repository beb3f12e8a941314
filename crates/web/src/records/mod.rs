//! 棋谱, importing and sharing.

mod game_list;
mod import;
mod screen;
mod share;
mod study_list;
mod text;
