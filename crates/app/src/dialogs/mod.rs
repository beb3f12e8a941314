//! The dialogs that belong to no one feature.

mod backup;
mod confirm;
mod help;
mod settings;

pub use self::{
    backup::{BackupDialog, BackupMsg, BackupStatus},
    confirm::{ConfirmDialog, ConfirmMsg},
    help::{HelpDialog, HelpMsg},
    settings::SettingsDialog,
};
