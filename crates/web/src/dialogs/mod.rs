//! Dialogs. The browser's own `<dialog>` takes the focus, keeps it, and gives it back.

pub mod help;
mod settings;

use play::Event;
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;
use yew::prelude::*;

use self::help::Help;
use crate::{
    app::App,
    browser, icons,
    screens::review,
    text::{self, Text},
    widgets::{button, element, group, icon_button, status, words},
};

#[derive(Clone, PartialEq)]
pub enum Dialog {
    /// With what became of the last backup or restore.
    Settings(String),
    Help(Help),
    Restart,
    ClearTally,
    /// With the game's key.
    Delete(String),
    PlayFromHere(messages::Level),
    /// With the text on offer, and what became of the last attempt.
    Share(String, String),
}

impl App {
    pub fn open(&mut self, dialog: Dialog) {
        self.dialog = Some(dialog);
    }

    pub fn close(&mut self) {
        self.dialog = None;
    }

    /// Says how something went, in the dialog where it was asked for if that is still open.
    pub fn report(&mut self, outcome: String) {
        match &mut self.dialog {
            Some(Dialog::Settings(shown) | Dialog::Share(_, shown)) => *shown = outcome,
            _ => self.tell(outcome),
        }
    }
}

/// The element stays in the page, closed and empty, while there is no dialog.
pub fn view(app: &App) -> Html {
    let (class, title, body) = match &app.dialog {
        None => ("", None, Html::default()),
        Some(Dialog::Settings(outcome)) => {
            ("", Some(text::SETTINGS), with_outcome(settings::view(app), outcome))
        }
        Some(Dialog::Help(help)) => ("help", Some(text::HELP), help::view(app, help)),
        Some(Dialog::Restart) => (
            "question",
            Some(text::RESTART),
            question(app, text::RESTART_ASK.view(), text::RESTART, |app| app.send(Event::Restart)),
        ),
        Some(Dialog::ClearTally) => (
            "question",
            Some(text::CLEAR_TALLY),
            question(app, text::CLEAR_TALLY_ASK.view(), text::CLEAR, App::clear_tally),
        ),
        Some(Dialog::Delete(_)) => (
            "question",
            Some(text::DELETE_GAME),
            question(app, text::DELETE_ASK.view(), text::DELETE, App::delete_game),
        ),
        Some(Dialog::PlayFromHere(level)) => {
            ("question", Some(text::PLAY_FROM_HERE), review::play_from_here(app, *level))
        }
        Some(Dialog::Share(offer, outcome)) => {
            ("", Some(text::SHARE), with_outcome(review::share(app, offer), outcome))
        }
    };
    let content = title.map(|title| {
        let close = (class != "question")
            .then(|| icon_button(icons::CLOSE, text::CLOSE, app.press(App::close)));
        let head = group("div", "head", vec![words("h2", "", title), close.unwrap_or_default()]);
        [head, element("div", "body", body)].into_iter().collect::<Html>()
    });
    // A click on the backdrop comes to the dialog element itself. Other clicks must cause no
    // redraw, which would put a radio button back before its change is heard.
    let onclick = app.on(App::close).filter_reform(|event: MouseEvent| {
        (event.target_unchecked_into::<web_sys::Element>().tag_name() == "DIALOG").then_some(())
    });
    let onclick = move |event| onclick.emit(event).unwrap_or(());
    // The event comes late, when another dialog may be open already.
    let onclose =
        app.on(|app| drop(app.dialog.take_if(|_| dialog_element().is_some_and(|it| !it.open()))));
    html! { <dialog id="dialog" {class} aria-label={title.map(Text::get)} {onclick} {onclose} oncancel={app.on(App::close)}>{content}</dialog> }
}

fn dialog_element() -> Option<HtmlDialogElement> {
    browser::document().get_element_by_id("dialog").map(JsCast::unchecked_into)
}

/// Brings the element in line with [`App::dialog`], after drawing.
pub fn open_or_close(app: &App) {
    let Some(element) = dialog_element().filter(|it| it.open() != app.dialog.is_some()) else {
        return;
    };
    if app.dialog.is_none() {
        return element.close();
    }
    element.show_modal().ok();
    browser::focus("dialog.question .primary");
    if let Some(term) = browser::find("dialog .asked-for") {
        term.scroll_into_view();
    }
}

fn with_outcome(body: Html, outcome: &str) -> Html {
    [body, status("outcome", outcome.to_owned().into())].into_iter().collect()
}

/// `yes` runs while the dialog is still open, so that it can read from it.
pub fn question(app: &App, explanation: Html, label: Text, yes: fn(&mut App)) -> Html {
    let agree = app.press(move |app| {
        yes(app);
        app.close();
    });
    let buttons = vec![
        button("button", text::CANCEL, app.press(App::close)),
        button("button primary", label, agree),
    ];
    [element("div", "stack", explanation), group("div", "buttons", buttons)].into_iter().collect()
}
