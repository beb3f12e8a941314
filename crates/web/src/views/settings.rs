//! The gear.

use play::{
    dialogs::{backup::Errand, settings::Gear},
    settings::{Language, Mode, Pace, Setting, Warned},
    store::{Opponent, Slot},
};
use yew::prelude::*;

use super::{
    layout::{setting, switch},
    page::{Page, View},
};
use crate::{
    text,
    ui::{
        controls::{button, choices, file_button, line},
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
                        {whom_to_warn(page)}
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

/// Where two friends play, or are about to.
fn whom_to_warn(page: &Page<Errand>) -> Option<Html> {
    let settings = &page.settings;
    let friends = page.saves.game(Slot::Game).filter(|saved| saved.opponent() == Opponent::Friend);
    let [first, second] = match friends {
        Some(saved) => [0, 1].map(|seat| text::short_player(saved, saved.seats[seat].color)),
        None => [text::BLACK, text::WHITE].map(|color| color.to_string()),
    };
    let option = |(label, it)| (label, settings.warned == it, page.choose(Setting::Warned(it)));
    let options = [
        (text::BOTH_SIDES.to_string(), Warned::Both),
        (first, Warned::First),
        (second, Warned::Second),
    ];
    (settings.threats && (friends.is_some() || settings.mode == Mode::Friend))
        .then(|| html! { <div class="whom">{choices("warned", text::WARN_WHOM, options.map(option).into())}</div> })
}
