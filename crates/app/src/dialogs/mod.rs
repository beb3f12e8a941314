//! The dialogs that belong to no one feature.

mod backup;
mod confirm;
mod help;
mod settings;

pub(crate) use self::confirm::confirm;
pub use self::{
    backup::{BackupAction, BackupDialog, BackupMsg, BackupStatus},
    confirm::{ConfirmDialog, Confirmation, Yes},
    help::{HelpDialog, HelpMsg, HelpTopic, PlayOption, RuleCard, Term},
    settings::SettingsDialog,
};
