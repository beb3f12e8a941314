//! 备份 and 恢复, and what came of them.

use messages::Reading;

use crate::{
    effect::{Effect, File, Place},
    screen::{Arrival, Cx, Screen},
    settings::Setting,
    store::{Backup, BadBackup, Merged, merge},
};

/// Far above any real backup: ten thousand games take about 4 MB.
const MOST_BYTES: u64 = 200_000_000;

#[derive(Clone)]
pub enum Errand {
    BackUp,
    Restore(File),
    RestoreText(String),
    /// Only opens the dialog, which has the field for it.
    Paste,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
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
    Restored(Merged),
    Refused(BadBackup),
    FileUnreadable,
    NotRestored,
}

pub struct Backups {
    pub outcome: Outcome,
}

#[derive(Clone)]
pub enum Msg {
    Run(Errand),
    Copy,
    Copied(bool),
    /// The backup's text, unless there is nothing to put in it, and whether it is whole.
    Made(Option<String>, bool),
    FileRead(Option<Vec<u8>>),
    Decoded(String),
    Merged(Merged, Vec<Setting>),
    Ended(Outcome),
}

impl Screen for Backups {
    type Msg = Msg;

    /// If it is closed before the errand ends, it comes back with the outcome.
    const IS_KEPT: bool = true;

    fn open(mut arrival: Arrival, cx: &mut Cx<Msg>) -> Option<Self> {
        Some(Self { outcome: begin(arrival.take()?, cx) })
    }

    fn update(&mut self, message: Msg, cx: &mut Cx<Msg>) {
        self.outcome = match message {
            Msg::Run(errand) => begin(errand, cx),
            Msg::Copy => return self.copy(cx),
            Msg::Copied(worked) => return self.copied(worked, cx),
            Msg::Made(None, _) => Outcome::NotSaved,
            Msg::Made(Some(text), is_whole) if cx.device.drops_downloads => {
                Outcome::Text { text, is_whole, is_copied: None }
            }
            Msg::Made(Some(text), is_whole) => {
                let ended = move |began| {
                    Msg::Ended(if began { Outcome::Saved { is_whole } } else { Outcome::NotSaved })
                };
                let then = cx.returning(ended);
                cx.perform(Effect::SaveText {
                    name: "gomoku-backup",
                    extension: "json",
                    text,
                    then,
                });
                Outcome::Working
            }
            Msg::FileRead(None) => Outcome::FileUnreadable,
            Msg::FileRead(Some(bytes)) => {
                cx.have_read(&Reading::Text(&bytes), Msg::Decoded);
                Outcome::Working
            }
            Msg::Decoded(text) => restore(&text, cx),
            Msg::Merged(merged, settings) => {
                settings.into_iter().for_each(|setting| cx.choose(setting));
                Outcome::Restored(merged)
            }
            Msg::Ended(outcome) => outcome,
        };
    }
}

impl Backups {
    fn copy(&self, cx: &mut Cx<Msg>) {
        if let Outcome::Text { text, .. } = &self.outcome {
            cx.perform(Effect::Copy(text.clone(), cx.returning(Msg::Copied)));
        }
    }

    fn copied(&mut self, worked: bool, cx: &mut Cx<Msg>) {
        if let Outcome::Text { is_copied, .. } = &mut self.outcome {
            *is_copied = Some(worked);
            cx.effects.extend((!worked).then_some(Effect::Focus(Place::Text)));
        }
    }
}

fn begin(errand: Errand, cx: &mut Cx<Msg>) -> Outcome {
    match errand {
        Errand::BackUp => {
            let settings = cx.settings;
            cx.read_store(async move |draft| {
                let entries = draft.entries("").await;
                let is_whole = draft.failure().is_none();
                let is_worth_it = is_whole || !entries.is_empty();
                Msg::Made(is_worth_it.then(|| Backup::new(&settings, entries).write()), is_whole)
            });
        }
        Errand::Restore(file) if file.size > MOST_BYTES => {
            return Outcome::Refused(BadBackup::TooLarge);
        }
        Errand::Restore(file) => {
            cx.perform(Effect::ReadFile(file, MOST_BYTES, cx.returning(Msg::FileRead)))
        }
        Errand::RestoreText(text) => return restore(&text, cx),
        Errand::Paste => return Outcome::Nothing,
    }
    Outcome::Working
}

fn restore(text: &str, cx: &mut Cx<Msg>) -> Outcome {
    match Backup::read(text.trim_start_matches('\u{feff}').trim()) {
        Ok(backup) => {
            let merging = async move |draft: &mut _| {
                Msg::Merged(merge(draft, backup.entries()).await, backup.settings().collect())
            };
            cx.write_store(merging, Msg::Ended(Outcome::NotRestored));
            Outcome::Working
        }
        Err(bad) => Outcome::Refused(bad),
    }
}
