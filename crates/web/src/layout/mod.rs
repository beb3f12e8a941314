//! What the views of all features are built from.

pub mod board;
pub mod common;
pub mod file_notes;
pub mod pager;
pub mod picture_buttons;
pub mod view;
