//! The board, the dialog and the controls. None of them knows a screen.

pub mod board;
pub mod clock;
pub mod controls;
pub mod dialog;
pub mod icons;
pub mod long_list;
pub mod paint;
pub mod scrolling;
mod select;
pub mod text_field;
