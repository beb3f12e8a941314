//! The screens, each a function of the app, and what they share.

mod game;
mod lobby;
pub mod practice;
mod puzzle;
pub mod records;
pub mod review;
mod versus;

use play::{Route, settings::Setting};
use rules::{Color, Forbidden, Point};
use yew::prelude::*;

use crate::{
    app::App,
    board::{self, Scene},
    browser::worker::Trouble,
    dialogs::{Dialog, help::Help},
    icons::{self, Icon},
    text::{self, Text},
    widgets::{button, element, group, status, tool, when, words},
};

pub fn view(app: &App) -> Html {
    let (key, screen) = match &app.route {
        None => ("opening", lobby::opening()),
        Some(Route::Lobby) => ("lobby", lobby::view(app)),
        Some(Route::Game) => ("game", game::view(app)),
        Some(Route::Records) => ("records", records::view(app)),
        Some(Route::Review(_)) => ("review", review::view(app)),
        Some(Route::Practice) => ("practice", practice::view(app)),
        Some(Route::Puzzle(group, number)) => ("puzzle", puzzle::view(app, *group, *number)),
    };
    // With a key, one screen's controls are never reused for the next and left with the focus.
    html! { <><div {key}>{screen}</div>{app.notices_view()}</> }
}

/// The top bar: `tools`, then the help and the gear.
fn bar(app: &App, mut tools: Vec<Html>) -> Html {
    tools.push(tool(
        icons::HELP,
        text::HELP,
        app.press(|app| app.open(Dialog::Help(Help::default()))),
    ));
    tools.push(tool(
        icons::GEAR,
        text::SETTINGS,
        app.press(|app| app.open(Dialog::Settings(String::new()))),
    ));
    group("div", "bar", tools)
}

fn way_to(app: &App, icon: Icon, label: Text, route: Route) -> Html {
    tool(icon, label, app.press(move |app| app.go(&route)))
}

fn to_lobby(app: &App) -> Html {
    way_to(app, icons::HOME, text::TO_LOBBY, Route::Lobby)
}

fn heading(class: &'static str, title: Text) -> Html {
    html! { <h1 {class} tabindex="-1">{title.view()}</h1> }
}

/// A screen of text and lists.
fn page(app: &App, title: Text, content: Vec<Html>) -> Html {
    group(
        "div",
        "page",
        vec![bar(app, vec![to_lobby(app), heading("", title)]), group("div", "sheet", content)],
    )
}

/// A screen around the board.
struct Table {
    class: &'static str,
    title: Text,
    tools: Vec<Html>,
    above: Html,
    scene: Scene,
    /// The colour that a click would place.
    hand: Option<Color>,
    below: Html,
}

impl Table {
    fn view(self, app: &App) -> Html {
        let board = board::board(&self.scene, self.hand, app.tab_stop(), app.with(App::tap));
        let parts = vec![
            heading("unseen", self.title),
            bar(app, self.tools),
            self.above,
            board,
            self.below,
        ];
        group("div", self.class, parts)
    }
}

/// Under the board: a message that is announced, and buttons. Its size never moves the board.
fn panel(app: &App, message: Html, buttons: Vec<Html>) -> Html {
    let (message, buttons) = trouble(app)
        .filter(|_| app.preview().is_none())
        .map_or((message, buttons), |(message, retry)| (message, vec![retry]));
    group("div", "panel", vec![status("message", message), group("div", "buttons", buttons)])
}

/// Why the worker has given up, and the button to try again.
fn trouble(app: &App) -> Option<(Html, Html)> {
    let why = match app.worker.trouble? {
        Trouble::NotLoaded => text::WORKER_NOT_LOADED,
        Trouble::Crashed => text::WORKER_CRASHED,
        Trouble::Stalled => text::WORKER_STALLED,
    };
    Some((
        words("p", "warning", why),
        button("button primary", text::RETRY, app.press(|app| app.worker.retry())),
    ))
}

fn confirm_buttons(app: &App) -> Vec<Html> {
    let directly = |app: &mut App| {
        app.choose(Setting::Confirm(false));
        app.confirm();
    };
    let shown = app.preview().is_some();
    vec![
        when(shown, || button("button", text::CANCEL, app.press(App::cancel))),
        when(shown, || button("button primary", text::CONFIRM_MOVE, app.press(App::confirm))),
        when(shown && app.has_mouse && app.settings.confirm, || {
            button("plain directly", text::PLACE_DIRECTLY, app.press(directly))
        }),
    ]
}

/// The reason for a refusal, with its stones outlined in `scene`.
fn refusal(scene: &mut Scene, point: Point, why: &Forbidden) -> Html {
    scene.outline(&why.stones);
    words("p", "warning", text::REFUSED.with(&[&text::point(point), &text::foul(why.foul)]))
}

fn small_stone(color: Color) -> Html {
    element("b", if color == Color::Black { "stone black" } else { "stone white" }, Html::default())
}
