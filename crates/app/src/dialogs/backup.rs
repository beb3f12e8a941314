//! 备份 and 恢复, and what came of them.

use protocol::ReadRequest;

use crate::{
    navigation::BackupAction,
    runtime::{Cx, Effect, FileName, FocusTarget, Screen},
    settings::Setting,
    store::{Backup, BadBackup, MergeReport, merge},
};

/// Ten thousand games take about 4 MB, and the largest libraries about 100 MB each.
const MOST_BYTES: u64 = 200_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BackupStatus {
    Nothing,
    Working,
    /// Unless `is_whole`, the store cannot be read, and the backup holds only this visit.
    Saved {
        is_whole: bool,
    },
    /// Where the browser drops downloads: the backup, to be copied.
    Text {
        text: String,
        is_whole: bool,
        is_copied: Option<bool>,
    },
    NotSaved,
    /// It could not be restored, so none was made.
    TooLarge,
    Restored(MergeReport),
    Refused(BadBackup),
    FileUnreadable,
    NotRestored,
}

pub struct BackupDialog {
    pub outcome: BackupStatus,
}

#[derive(Clone)]
pub enum BackupMsg {
    Run(BackupAction),
    Copy,
    Copied(bool),
    /// The backup's text, unless there is nothing to put in it, and whether it is whole.
    Made(Option<String>, bool),
    FileRead(Option<Vec<u8>>),
    Decoded(String),
    Merged(MergeReport, Vec<Setting>),
    Ended(BackupStatus),
}

impl Screen for BackupDialog {
    type Args = BackupAction;
    type Msg = BackupMsg;

    /// If it is closed before its work is done, it comes back with the outcome.
    const IS_KEPT: bool = true;

    fn open(action: BackupAction, cx: &mut Cx<BackupMsg>) -> Option<Self> {
        Some(Self { outcome: begin(action, cx) })
    }

    fn update(&mut self, message: BackupMsg, cx: &mut Cx<BackupMsg>) {
        self.outcome = match message {
            BackupMsg::Run(action) => begin(action, cx),
            BackupMsg::Copy => return self.copy(cx),
            BackupMsg::Copied(worked) => return self.copied(worked, cx),
            BackupMsg::Made(None, _) => BackupStatus::NotSaved,
            BackupMsg::Made(Some(text), _) if text.len() as u64 > MOST_BYTES => {
                BackupStatus::TooLarge
            }
            BackupMsg::Made(Some(text), is_whole) if cx.browser.drops_downloads => {
                BackupStatus::Text { text, is_whole, is_copied: None }
            }
            BackupMsg::Made(Some(text), is_whole) => {
                let ended = move |began| {
                    BackupMsg::Ended(if began {
                        BackupStatus::Saved { is_whole }
                    } else {
                        BackupStatus::NotSaved
                    })
                };
                let then = cx.returning(ended);
                cx.perform(Effect::SaveText {
                    name: FileName::Dated("gomoku-backup"),
                    extension: "json",
                    text,
                    then,
                });
                BackupStatus::Working
            }
            BackupMsg::FileRead(None) => BackupStatus::FileUnreadable,
            BackupMsg::FileRead(Some(bytes)) => {
                cx.ask_reader(&ReadRequest::Text(&bytes), BackupMsg::Decoded);
                BackupStatus::Working
            }
            BackupMsg::Decoded(text) => restore(&text, cx),
            BackupMsg::Merged(merged, settings) => {
                settings.into_iter().for_each(|setting| cx.choose(setting));
                BackupStatus::Restored(merged)
            }
            BackupMsg::Ended(outcome) => outcome,
        };
    }
}

impl BackupDialog {
    fn copy(&self, cx: &mut Cx<BackupMsg>) {
        if let BackupStatus::Text { text, .. } = &self.outcome {
            cx.perform(Effect::Copy(text.clone(), cx.returning(BackupMsg::Copied)));
        }
    }

    fn copied(&mut self, worked: bool, cx: &mut Cx<BackupMsg>) {
        if let BackupStatus::Text { is_copied, .. } = &mut self.outcome {
            *is_copied = Some(worked);
            cx.effects.extend((!worked).then_some(Effect::Focus(FocusTarget::Text)));
        }
    }
}

fn begin(action: BackupAction, cx: &mut Cx<BackupMsg>) -> BackupStatus {
    match action {
        BackupAction::BackUp => {
            let settings = cx.settings;
            cx.read_store(async move |transaction| {
                let backup = Backup::new(&settings, transaction.entries("").await);
                let is_whole = transaction.failure().is_none();
                let is_worth_it = is_whole || !backup.entries().is_empty();
                BackupMsg::Made(is_worth_it.then(|| backup.write()), is_whole)
            });
        }
        BackupAction::Restore(file) if file.size > MOST_BYTES => {
            return BackupStatus::Refused(BadBackup::TooLarge);
        }
        BackupAction::Restore(file) => {
            cx.perform(Effect::ReadFile(file, MOST_BYTES, cx.returning(BackupMsg::FileRead)))
        }
        BackupAction::RestoreText(text) => return restore(&text, cx),
        BackupAction::Paste => return BackupStatus::Nothing,
    }
    BackupStatus::Working
}

fn restore(text: &str, cx: &mut Cx<BackupMsg>) -> BackupStatus {
    match Backup::read(text.trim_start_matches('\u{feff}').trim()) {
        Ok(backup) => {
            let merging = async move |transaction: &mut _| {
                BackupMsg::Merged(
                    merge(transaction, backup.entries()).await,
                    backup.settings().collect(),
                )
            };
            cx.write_store(merging, BackupMsg::Ended(BackupStatus::NotRestored));
            BackupStatus::Working
        }
        Err(bad) => BackupStatus::Refused(bad),
    }
}
