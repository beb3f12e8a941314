//! The dialogs that belong to no one feature.

mod backup;
pub mod confirm;
mod help;
mod help_diagrams;
mod help_text;
mod settings;
mod text;
