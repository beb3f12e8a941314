//! The screens. Each is a model, its messages and an update; `routing.rs` lists them.

pub mod course;
pub mod game;
pub mod lobby;
pub mod openings;
pub mod practice;
pub mod puzzle;
pub mod records;
pub mod review;
pub mod study;
