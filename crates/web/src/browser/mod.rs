//! The browser's services, each behind a few plain functions. None of them knows a screen.

pub mod database;
pub mod dom;
pub mod files;
pub mod history;
pub mod picture;
pub mod sound;
pub mod web_storage;
pub mod worker;
