//! 备份 and 恢复.

use play::stored::{Backup, BadBackup};
use web_sys::File;

use super::{App, saving};
use crate::{
    browser::{self, files, store::Transaction},
    text,
};

/// Far above any real backup: ten thousand games take about 4 MB.
const MOST_BYTES: f64 = 200e6;

impl App {
    pub fn back_up(&mut self) {
        self.after(async { Transaction::begin(false).await?.entries().await }, |app, entries| {
            let name = format!("gomoku-backup-{}.json", &browser::date(browser::now())[..10]);
            let is_whole = entries.is_ok();
            let all = app.unsaved.added_to(entries.unwrap_or_default());
            let saved = (is_whole || !all.is_empty())
                && files::save_text(&name, &Backup::new(&app.settings, all).write()).is_ok();
            let outcome = match (saved, is_whole) {
                (true, true) => text::BACKUP_SAVED,
                (true, false) => text::BACKUP_PARTIAL,
                (false, _) => text::BACKUP_FAILED,
            };
            app.report(outcome.to_string());
        });
    }

    pub fn restore(&mut self, file: File) {
        self.after(restore(file), |app, restored| match restored {
            Ok(backup) => {
                backup.settings().for_each(|setting| app.choose(setting));
                app.read_again(None);
                app.tell_other_tabs();
                app.load_shelf();
                if app.route == Some(play::Route::Practice) {
                    app.load_practice();
                }
                app.report(text::RESTORED.to_string());
            }
            Err(why) => app.report(why),
        });
    }
}

async fn restore(file: File) -> Result<Backup, String> {
    let bytes = if file.size() <= MOST_BYTES { files::bytes_of(&file).await } else { None };
    let content = bytes.and_then(|bytes| String::from_utf8(bytes).ok()).unwrap_or_default();
    let backup = Backup::read(content.trim_start_matches('\u{feff}')).map_err(|bad| match bad {
        BadBackup::NotABackup => text::NOT_A_BACKUP.to_string(),
        BadBackup::Newer => text::BACKUP_NEWER.to_string(),
        BadBackup::Damaged(key) => text::BACKUP_DAMAGED.with(&[&key]),
    })?;
    saving::add(backup.entries()).await.map_err(|_| text::RESTORE_FAILED.to_string())?;
    Ok(backup)
}
