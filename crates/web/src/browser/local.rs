//! Web Storage, for the settings, the running clock and a tab's open review. It can be written even
//! while the page closes, but a killed browser loses its last seconds, so nothing else is kept here.

use play::{
    settings::{Setting, Settings},
    stored::{Entry, SavedGame},
};
use web_sys::Storage;

const PREFIX: &str = "gomoku.v1.";
const CLOCK: &str = "clock";
const REVIEW: &str = "gomoku.v1.review";

fn storage() -> Option<Storage> {
    super::window().local_storage().ok().flatten()
}

fn get(name: &str) -> Option<String> {
    storage()?.get_item(&format!("{PREFIX}{name}")).ok().flatten()
}

fn set(name: &str, value: &str) -> bool {
    storage().is_some_and(|storage| storage.set_item(&format!("{PREFIX}{name}"), value).is_ok())
}

pub fn remove(name: &str) {
    storage().map(|storage| storage.remove_item(&format!("{PREFIX}{name}")));
}

/// The settings, with defaults in place of those that cannot be read, and those.
pub fn settings() -> (Settings, Vec<Entry>) {
    let (mut settings, mut unreadable) = (Settings::default(), Vec::new());
    for (name, _) in settings.each().into_iter().map(Setting::written) {
        match get(name).map(|word| Setting::read(name, &word).ok_or(word)) {
            Some(Ok(setting)) => settings.set(setting),
            Some(Err(word)) => unreadable.push((name.to_owned(), word)),
            None => {}
        }
    }
    (settings, unreadable)
}

/// Whether it could be kept.
pub fn keep_setting(setting: Setting) -> bool {
    let (name, word) = setting.written();
    set(name, word)
}

fn tab_storage() -> Option<Storage> {
    super::window().session_storage().ok().flatten()
}

pub fn keep_review(review: &str) {
    tab_storage().map(|storage| storage.set_item(REVIEW, review));
}

pub fn take_review() -> Option<String> {
    let storage = tab_storage()?;
    let review = storage.get_item(REVIEW).ok()?;
    storage.remove_item(REVIEW).ok().and(review)
}

pub fn keep_clock(game: &SavedGame, used_ms: u64) {
    set(CLOCK, &format!("{} {used_ms}", game.revision));
}

/// `game` with the time that was used after it was last saved.
pub fn with_clock(mut game: SavedGame) -> SavedGame {
    let kept = || get(CLOCK)?.strip_prefix(&format!("{} ", game.revision))?.parse::<u32>().ok();
    game.used_ms = game.used_ms.max(kept().unwrap_or(0).into());
    game
}
