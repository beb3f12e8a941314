//! 设置. Its choices are the settings, so all that it does itself is lead to backups.

use crate::{
    navigation::{BackupAction, Destination},
    runtime::{Cx, Screen},
};

pub struct SettingsDialog;

impl Screen for SettingsDialog {
    type Args = ();
    type Msg = BackupAction;

    fn open((): (), _: &mut Cx<BackupAction>) -> Option<Self> {
        Some(Self)
    }

    fn update(&mut self, action: BackupAction, cx: &mut Cx<BackupAction>) {
        cx.open(Destination::Backup(action));
    }
}
