//! Taking a reviewed game further: playing on from it, and sharing it.

use messages::Level;
use play::{Match, is_local_host};
use wasm_bindgen::JsCast;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::{
    app::App,
    browser::{self, files, picture},
    dialogs::{Dialog, question},
    text::{self, Text},
    widgets::{button, choices, group, when, words},
};

pub fn play_from_here(app: &App, chosen: Level) -> Html {
    let Some(reviewing) = app.reviewing() else { return Html::default() };
    let replaces = app.current.as_ref().is_some_and(|it| it.saved().is_under_way());
    let option = |level| {
        (
            text::level(level),
            level == chosen,
            app.on(move |app| app.open(Dialog::PlayFromHere(level))),
        )
    };
    let explanation = [
        words(
            "p",
            "",
            text::PLAY_FROM_HERE_NOTE
                .with(&[&text::short_color(reviewing.practice_position().turn())]),
        ),
        choices("level", text::LEVEL, Level::ALL.iter().copied().map(option).collect()),
        when(replaces, || words("p", "warning", text::PLAY_REPLACES)),
    ];
    question(
        app,
        explanation.into_iter().collect(),
        if replaces { text::REPLACE_AND_BEGIN } else { text::BEGIN },
        |app| {
            if let (Some(reviewing), Some(Dialog::PlayFromHere(level))) =
                (app.reviewing(), &app.dialog)
            {
                app.begin(Match::practice(
                    reviewing.practice_position(),
                    *level,
                    browser::now(),
                    browser::seed(),
                ));
            }
        },
    )
}

pub fn share(app: &App, offer: &str) -> Html {
    let action = |label: Text, run: fn(&mut App) -> Option<()>| {
        button("button", label, app.press(move |app| run(app).unwrap_or(())))
    };
    let buttons = vec![
        action(text::COPY_MOVES, |app| copy(app, app.reviewing()?.record.moves.to_string(), "")),
        action(text::COPY_LINK, copy_link),
        action(text::SAVE_SGF, |app| {
            files::save_text(&file_name("sgf"), &records::write_sgf(&app.reviewing()?.record)).ok()
        }),
        action(text::SAVE_PICTURE, |app| {
            picture::save(file_name("png"), &app.reviewing()?.record.moves).ok()
        }),
    ];
    let field = html! { <textarea rows="3" readonly=true aria-label={text::MOVE_LIST.get()} value={offer.to_owned()} /> };
    [field, group("div", "buttons two-by-two", buttons)].into_iter().collect()
}

fn file_name(extension: &str) -> String {
    format!(
        "gomoku-{}.{extension}",
        browser::date(browser::now()).replace(' ', "-").replace(':', "")
    )
}

fn copy_link(app: &mut App) -> Option<()> {
    let (reviewing, location) = (app.reviewing()?, browser::window().location());
    if is_local_host(&location.hostname().ok()?) {
        return copy(app, reviewing.record.moves.to_string(), text::LINK_IS_LOCAL.get());
    }
    copy(
        app,
        format!("{}{}{}", location.origin().ok()?, location.pathname().ok()?, reviewing.route()),
        "",
    )
}

/// The text is also shown, for where the browser will not copy it.
fn copy(app: &mut App, content: String, remark: &'static str) -> Option<()> {
    app.open(Dialog::Share(content.clone(), String::new()));
    app.after(async move { files::copy(&content).await }, move |app, copied| {
        if let Some(field) = browser::find("dialog textarea").filter(|_| !copied) {
            field.focus().ok();
            field.unchecked_into::<HtmlTextAreaElement>().select();
        }
        app.report(format!("{remark}{}", if copied { text::COPIED } else { text::COPY_BY_HAND }));
    });
    Some(())
}
