//! 备份 and 恢复.

use play::stored::{Backup, BadBackup, CURRENT};
use web_sys::File;

use super::App;
use crate::{
    browser::{
        self, files,
        store::{Result, Transaction},
    },
    text,
};

/// Far above any real backup: ten thousand games take about 4 MB.
const MOST_BYTES: f64 = 200e6;

impl App {
    pub fn back_up(&mut self) {
        self.after(async { Transaction::begin(false).await?.entries().await }, |app, entries| {
            let name = format!("gomoku-backup-{}.json", &browser::date(browser::now())[..10]);
            let saved = entries.is_ok_and(|all| {
                files::save_text(&name, &Backup::new(&app.settings, all).write()).is_ok()
            });
            app.report(if saved { text::BACKUP_SAVED } else { text::BACKUP_FAILED }.to_string());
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

async fn restore(file: File) -> std::result::Result<Backup, String> {
    let bytes = if file.size() <= MOST_BYTES { files::bytes_of(&file).await } else { None };
    let content = bytes.and_then(|bytes| String::from_utf8(bytes).ok()).unwrap_or_default();
    let backup = Backup::read(content.trim_start_matches('\u{feff}')).map_err(|bad| match bad {
        BadBackup::NotABackup => text::NOT_A_BACKUP.to_string(),
        BadBackup::Newer => text::BACKUP_NEWER.to_string(),
        BadBackup::Damaged(key) => text::BACKUP_DAMAGED.with(&[&key]),
    })?;
    merge(&backup).await.map_err(|_| text::RESTORE_FAILED.to_string())?;
    Ok(backup)
}

async fn merge(backup: &Backup) -> Result<()> {
    let store = Transaction::begin(true).await?;
    let (keys, current) = (store.keys("").await?, store.get(CURRENT).await?);
    store.put(&backup.merge(&keys, current.as_deref()))?;
    store.commit().await
}
