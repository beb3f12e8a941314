//! What screens have in common: the top bar, a sheet of lists, and the layout around a board.

use app::{
    input::{Input, Selection},
    navigation::{HelpTopic, Route, Term},
    runtime::{AppMsg, WorkerError},
    settings::Setting,
};
use rules::Color;
use yew::prelude::*;

use super::{board::words, view::Frame};
use crate::{
    text::{self, Text},
    ui::{
        board::{Scene, board, magnifier},
        controls::{self, button, button_with, choices, line, tool},
        icons,
    },
};

/// `tools`, then the help and the settings.
pub fn bar(frame: &Frame, tools: Html) -> Html {
    html! {
        <div class="bar">
            {tools}
            {tool(icons::HELP, text::HELP, frame.help(HelpTopic::Overview))}
            {tool(icons::GEAR, text::SETTINGS, frame.app(|| AppMsg::OpenSettings))}
        </div>
    }
}

pub fn to_lobby(frame: &Frame) -> Html {
    tool(icons::HOME, text::TO_LOBBY, frame.go(Route::Lobby))
}

pub fn heading(class: &'static str, title: Text) -> Html {
    html! { <h1 {class} tabindex="-1">{title}</h1> }
}

/// A screen of text and lists.
pub fn list_page(frame: &Frame, title: Text, content: Html) -> Html {
    list_page_of_class("page", frame, title, content)
}

pub fn list_page_of_class(class: &'static str, frame: &Frame, title: Text, content: Html) -> Html {
    html! {
        <div {class}>
            {bar(frame, html! { <>{to_lobby(frame)}{heading("", title)}</> })}
            <div class="sheet">{content}</div>
        </div>
    }
}

/// A screen around the board.
pub struct BoardLayout {
    pub class: &'static str,
    pub title: Text,
    pub tools: Html,
    pub above: Html,
    pub scene: Scene,
    /// The colour that a click would place.
    pub cursor_stone: Option<Color>,
    pub below: Html,
}

impl BoardLayout {
    pub fn view(self, frame: &Frame) -> Html {
        let on_point = frame.send.reform(|point| AppMsg::Input(Input::Tap(point)));
        html! {
            <div class={self.class}>
                {heading("unseen", self.title)}
                {bar(frame, self.tools)}
                {self.above}
                {board(&self.scene, words(), self.cursor_stone, frame.keyboard.tab_stop(), on_point)}
                {self.below}
                if frame.settings.large && !frame.has_mouse {
                    {magnifier(&self.scene)}
                }
            </div>
        }
    }
}

/// Under the board: a message that is announced, and buttons. Its size never moves the board.
/// A preview, a refusal or the computer's failure comes before what the screen has to say.
pub fn panel(frame: &Frame, selection: &Selection, message: Html, buttons: Html) -> Html {
    let (message, buttons) = match (selection, worker_error(frame)) {
        (Selection::Preview(_), _) => (message, confirm_buttons(frame)),
        (Selection::Refused(point, why), _) => (
            line("warning", text::refused(*point, why.foul)),
            button("plain", text::WHY_FORBIDDEN, frame.help(why.foul.into())),
        ),
        (Selection::Nowhere, Some(worker_error)) => (worker_error, retry_button(frame)),
        (Selection::Nowhere, None) => (message, buttons),
    };
    html! {
        <div class="panel">
            <div class="message" role="status">{message}</div>
            <div class="buttons">{buttons}</div>
        </div>
    }
}

/// Opens the help at `term`.
pub fn about(frame: &Frame, term: Term) -> Html {
    let label = text::ABOUT_TERM.with(&[&text::term(term)]);
    button_with("plain", None, label.into(), Some(frame.help(HelpTopic::Term(term))))
}

/// Why the computer has given up, if it has.
pub fn worker_error(frame: &Frame) -> Option<Html> {
    let why = match frame.computer.worker_error()? {
        WorkerError::NotLoaded => text::WORKER_NOT_LOADED,
        WorkerError::Crashed => text::WORKER_CRASHED,
        WorkerError::Stalled => text::WORKER_STALLED,
    };
    Some(line("warning", why))
}

/// In place of what was to be read, if the reader has given up on it.
pub fn reader_error(frame: &Frame) -> Option<Html> {
    frame.reader.worker_error().filter(|_| frame.reader.works_for(frame.screen_id))?;
    Some(html! { <>{line("warning", text::READER_FAILED)}{retry_button(frame)}</> })
}

pub fn retry_button(frame: &Frame) -> Html {
    button("button primary", text::RETRY, frame.app(|| AppMsg::Retry))
}

fn confirm_buttons(frame: &Frame) -> Html {
    let (stop_previews, confirm) =
        (frame.choose(Setting::Confirm(false)), frame.input(Input::Confirm));
    let directly = confirm.reform(move |()| stop_previews.emit(()));
    html! {
        <>
            {button("button", text::CANCEL, frame.input(Input::Cancel))}
            {button("button primary", text::CONFIRM_MOVE, confirm)}
            if frame.has_mouse && frame.settings.confirm {
                {button("plain directly", text::PLACE_DIRECTLY, directly)}
            }
        </>
    }
}

/// Radio buttons for one setting.
pub fn setting(frame: &Frame, legend: Text, options: &[(Text, Setting)]) -> Html {
    let option = |&(label, it): &(Text, Setting)| {
        (label.to_string(), frame.settings.is_chosen(it), frame.choose(it))
    };
    choices(options[0].1.name(), legend, options.iter().map(option).collect())
}

pub fn switch(frame: &Frame, label: Text, setting: fn(bool) -> Setting) -> Html {
    let is_on = frame.settings.is_chosen(setting(true));
    controls::checkbox(label, is_on, &frame.choose(setting(!is_on)))
}
