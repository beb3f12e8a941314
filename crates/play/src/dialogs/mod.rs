//! The dialogs. Each is a screen that lies over another; `routing.rs` lists them.

pub mod backup;
pub mod confirm;
pub mod help;
pub mod more;
pub mod play_on;
pub mod settings;
pub mod share;
