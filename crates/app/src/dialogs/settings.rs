//! The gear. Its choices are the settings, so all that it does itself is lead to backups.

use super::backup::BackupAction;
use crate::{
    runtime::{Arrival, Cx, Screen},
    screens::ScreenKind,
};

pub struct SettingsDialog;

impl Screen for SettingsDialog {
    type Msg = BackupAction;

    fn open(_: Arrival, _: &mut Cx<BackupAction>) -> Option<Self> {
        Some(Self)
    }

    fn update(&mut self, action: BackupAction, cx: &mut Cx<BackupAction>) {
        cx.open(ScreenKind::Backup, action);
    }
}
