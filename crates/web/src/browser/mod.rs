//! The browser's services, each behind a few plain functions. None of them knows a screen.

pub mod dom;
pub mod files;
pub mod history;
pub mod notes;
pub mod picture;
pub mod sound;
pub mod store;
pub mod worker;
