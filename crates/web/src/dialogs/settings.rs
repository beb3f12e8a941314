//! The gear.

use play::settings::{Language, Pace, Setting};
use yew::Html;

use crate::{
    app::App,
    text,
    widgets::{button, checkbox, file_button, group, setting_choices, words},
};

pub fn view(app: &App) -> Html {
    let settings = &app.settings;
    let paces = [
        (text::INSTANT, Setting::Pace(Pace::Instant)),
        (text::BRISK, Setting::Pace(Pace::Brisk)),
        (text::LIFELIKE, Setting::Pace(Pace::Lifelike)),
    ];
    let languages = [
        (text::CHINESE, Setting::Language(Language::Chinese)),
        (text::ENGLISH, Setting::Language(Language::English)),
    ];
    let switches = vec![
        checkbox(app, text::SOUND, settings.sound, Setting::Sound),
        checkbox(app, text::PREVIEW_FIRST, settings.confirm, Setting::Confirm),
        checkbox(app, text::SHOW_NUMBERS, settings.numbers, Setting::Numbers),
        checkbox(app, text::WARN_OF_THREATS, settings.threats, Setting::Threats),
    ];
    let backup = vec![
        button("button", text::BACK_UP, app.press(App::back_up)),
        file_button(app, text::RESTORE, App::restore),
    ];
    [
        group(
            "div",
            "stack",
            vec![setting_choices(app, text::PACE, &paces), words("p", "note", text::PACE_NOTE)],
        ),
        group("div", "", switches),
        setting_choices(app, text::LANGUAGE_CHOICE, &languages),
        group(
            "div",
            "stack ruled",
            vec![words("p", "note", text::BACKUP_NOTE), group("div", "buttons", backup)],
        ),
    ]
    .into_iter()
    .collect()
}
