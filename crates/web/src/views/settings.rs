//! The gear.

use play::{
    dialogs::{backup::Errand, settings::Gear},
    settings::{Language, Pace, Setting},
};
use yew::prelude::*;

use super::{
    layout::{setting, switch},
    page::{Page, View},
};
use crate::{
    text,
    ui::{
        controls::{button, file_button, line},
        dialog::Dialog,
    },
};

impl View for Gear {
    fn view(&self, page: &Page<Errand>) -> Html {
        let paces = [
            (text::INSTANT, Setting::Pace(Pace::Instant)),
            (text::BRISK, Setting::Pace(Pace::Brisk)),
            (text::LIFELIKE, Setting::Pace(Pace::Lifelike)),
        ];
        let languages = [
            (text::CHINESE, Setting::Language(Language::Chinese)),
            (text::ENGLISH, Setting::Language(Language::English)),
        ];
        let installing =
            if page.device.installs_empty { text::INSTALLS_EMPTY } else { text::INSTALLING_HELPS };
        html! {
            <Dialog title={text::SETTINGS} close={page.close()}>
                <div class="body">
                    <div class="stack">{setting(page, text::PACE, &paces)}{line("note", text::PACE_NOTE)}</div>
                    <div>
                        {switch(page, text::SOUND, Setting::Sound)}
                        {switch(page, text::PREVIEW_FIRST, Setting::Confirm)}
                        {switch(page, text::SHOW_NUMBERS, Setting::Numbers)}
                        {switch(page, text::WARN_OF_THREATS, Setting::Threats)}
                    </div>
                    {setting(page, text::LANGUAGE_CHOICE, &languages)}
                    <div class="stack ruled">
                        {line("note", format!("{}{installing}", text::BACKUP_NOTE))}
                        <div class="buttons">
                            {button("button", text::BACK_UP, page.on(Errand::BackUp))}
                            {file_button(text::RESTORE, page.with(Errand::Restore))}
                            {button("plain", text::PASTE_BACKUP, page.on(Errand::Paste))}
                        </div>
                    </div>
                </div>
            </Dialog>
        }
    }
}
