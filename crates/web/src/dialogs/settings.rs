//! 设置.

use app::{
    dialogs::SettingsDialog,
    matches::Slot,
    navigation::BackupAction,
    settings::{Language, Mode, Pace, Setting, Theme, WarnedPlayer},
    store::Opponent,
};
use yew::prelude::*;

use super::text;
use crate::{
    layout::{
        common::{setting, switch},
        view::{Page, View},
    },
    ui::{
        controls::{button, choices, file_button, line},
        dialog::Dialog,
    },
};

impl View for SettingsDialog {
    fn view(&self, page: &Page<BackupAction>) -> Html {
        let paces = [
            (text::INSTANT, Setting::Pace(Pace::Instant)),
            (text::BRISK, Setting::Pace(Pace::Brisk)),
            (text::LIFELIKE, Setting::Pace(Pace::Lifelike)),
        ];
        let languages = [
            (text::CHINESE, Setting::Language(Language::Chinese)),
            (text::ENGLISH, Setting::Language(Language::English)),
        ];
        let themes = [
            (text::AS_SYSTEM, Setting::Theme(Theme::System)),
            (text::LIGHT, Setting::Theme(Theme::Light)),
            (text::DARK, Setting::Theme(Theme::Dark)),
        ];
        let installing =
            if page.browser.installs_empty { text::INSTALLS_EMPTY } else { text::INSTALLING_HELPS };
        html! {
            <Dialog title={text::SETTINGS} close={page.close()}>
                <div class="body">
                    <div class="stack">{setting(page, text::PACE, &paces)}{line("note", text::PACE_NOTE)}</div>
                    <div>
                        {switch(page, text::LARGE_PRINT, Setting::Large)}
                        {switch(page, text::SOUND, Setting::Sound)}
                        {switch(page, text::PREVIEW_FIRST, Setting::Confirm)}
                        {switch(page, text::SHOW_NUMBERS, Setting::Numbers)}
                        {switch(page, text::WARN_OF_THREATS, Setting::Threats)}
                        {whom_to_warn(page)}
                    </div>
                    {setting(page, text::THEME, &themes)}
                    {setting(page, text::LANGUAGE_CHOICE, &languages)}
                    <div class="stack ruled">
                        {line("note", format!("{}{installing}", text::BACKUP_NOTE))}
                        <div class="buttons">
                            {button("button", text::BACK_UP, page.on(BackupAction::BackUp))}
                            {file_button(text::RESTORE, page.with(BackupAction::Restore))}
                            {button("plain", text::PASTE_BACKUP, page.on(BackupAction::Paste))}
                        </div>
                    </div>
                </div>
            </Dialog>
        }
    }
}

/// Where two friends play, or are about to.
fn whom_to_warn(page: &Page<BackupAction>) -> Option<Html> {
    let settings = &page.settings;
    let friends =
        page.store.game(Slot::Game).filter(|match_| match_.opponent() == Opponent::Friend);
    let [first, second] = match friends {
        Some(match_) => [0, 1].map(|seat| text::player(match_, match_.seats[seat].color)),
        None => [text::BLACK, text::WHITE].map(|color| color.to_string()),
    };
    let option =
        |(label, it)| (label, settings.warned == it, page.choose(Setting::WarnedPlayer(it)));
    let options = [
        (text::BOTH_SIDES.to_string(), WarnedPlayer::Both),
        (first, WarnedPlayer::First),
        (second, WarnedPlayer::Second),
    ];
    (settings.threats && (friends.is_some() || settings.mode == Mode::Friend))
        .then(|| html! { <div class="whom">{choices("warned", text::WARN_WHOM, options.map(option).into())}</div> })
}
