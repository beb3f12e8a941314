//! 大厅.

use messages::Level;
use play::{
    Match, Route,
    settings::{First, Mode, Setting},
    stored::{Opponent, Tally},
};
use rules::{Game, Moves, Rule};
use yew::prelude::*;

use super::{bar, heading};
use crate::{
    app::App,
    board::{self, Scene, Window},
    browser,
    dialogs::Dialog,
    icons,
    text::{self, Text},
    widgets::{button, checkbox, element, group, labelled, link, setting_choices, when, words},
};

/// The position on the board that decorates a wide lobby.
const SHOWPIECE: &str = "h8i9j7i7i8g8j9k10j8j6h10g11k8l8";

/// What `index.html` shows, kept until the store has been read so that nothing jumps.
pub fn opening() -> Html {
    element("div", "page lobby", element("div", "bar", heading("", text::TITLE)))
}

pub fn view(app: &App) -> Html {
    let unfinished = app.current.as_ref().map(Match::saved).filter(|saved| saved.is_under_way());
    let resume = unfinished.map(|saved| {
        let lines =
            vec![words("b", "", text::CONTINUE), words("span", "note", text::summary(saved))];
        link(
            "card resume",
            &Route::Game,
            [group("span", "", lines), icons::FORWARD.view()].into_iter().collect(),
        )
    });
    let links = vec![
        link("plain", &Route::Practice, labelled(icons::TARGET, text::PRACTICE)),
        link("plain", &Route::Records, labelled(icons::RECORDS, text::RECORDS)),
    ];
    let sheet = vec![
        resume.unwrap_or_default(),
        set_up(app, unfinished.is_some()),
        group("div", "links", links),
        tally(app),
    ];
    group(
        "div",
        "page lobby",
        vec![bar(app, vec![heading("", text::TITLE)]), showpiece(), group("div", "sheet", sheet)],
    )
}

fn showpiece() -> Html {
    let moves = SHOWPIECE.parse::<Moves>().unwrap_or_default();
    let scene = Game::from_moves(Rule::Freestyle, &moves)
        .map_or_else(|_| Scene::empty(), |game| Scene::of(&game, usize::MAX));
    let board = board::diagram(
        &scene,
        Window { left: 3, top: 2, columns: 11, rows: 11 },
        text::BOARD.get(),
    );
    group("div", "showpiece", vec![board, words("p", "", text::TAGLINE)])
}

fn set_up(app: &App, replaces: bool) -> Html {
    let modes = [
        (text::VERSUS_COMPUTER, Setting::Mode(Mode::Computer)),
        (text::VERSUS_FRIEND, Setting::Mode(Mode::Friend)),
    ];
    let firsts = [
        (text::I_BEGIN, Setting::First(First::Human)),
        (text::COMPUTER_BEGINS, Setting::First(First::Computer)),
        (text::RANDOM, Setting::First(First::Random)),
    ];
    let against_computer = app.settings.mode == Mode::Computer;
    let start =
        app.press(|app| app.begin(Match::new(&app.settings, browser::now(), browser::seed())));
    let switches = vec![
        checkbox(app, text::PREVIEW_FIRST, app.settings.confirm, Setting::Confirm),
        checkbox(app, text::SHOW_NUMBERS, app.settings.numbers, Setting::Numbers),
    ];
    let parts = vec![
        element("div", "modes", setting_choices(app, text::MODE, &modes)),
        when(against_computer, || {
            setting_choices(
                app,
                text::LEVEL,
                &Vec::from_iter(Level::ALL.iter().map(|&it| (text::level(it), Setting::Level(it)))),
            )
        }),
        when(against_computer, || setting_choices(app, text::WHO_BEGINS, &firsts)),
        setting_choices(
            app,
            text::RULE,
            &Vec::from_iter(Rule::ALL.iter().map(|&it| (text::rule(it), Setting::Rule(it)))),
        ),
        group("div", "switches", switches),
        group(
            "div",
            "start",
            vec![
                button("button primary", text::START, start),
                when(replaces, || words("p", "note", text::START_REPLACES)),
            ],
        ),
    ];
    group("div", "card set-up", parts)
}

fn tally(app: &App) -> Html {
    let counts = |opponent, name: Text| {
        let cells = app
            .tally
            .map(|tally| tally.row(opponent).map(|count| count.to_string()))
            .unwrap_or_default();
        group(
            "tr",
            "",
            [words("th", "", name)]
                .into_iter()
                .chain(cells.map(|count| words("td", "", count)))
                .collect(),
        )
    };
    let table = |opponent, corner: Text, rows: Vec<Html>| {
        let heads =
            [corner].into_iter().chain(text::columns(opponent)).map(|head| words("th", "", head));
        group(
            "table",
            "",
            vec![element("thead", "", group("tr", "", heads.collect())), group("tbody", "", rows)],
        )
    };
    let levels =
        Level::ALL.iter().map(|&level| counts(Opponent::Computer(level), text::level(level)));
    let has_results = app.tally.is_some_and(|tally| tally != Tally::default());
    let clear = button(
        "plain",
        text::CLEAR_TALLY,
        app.press_if(has_results, |app| app.open(Dialog::ClearTally)),
    );
    let parts = vec![
        group("div", "head", vec![words("h2", "", text::TALLY), clear]),
        table(Opponent::Computer(Level::Easy), text::COMPUTER, levels.collect()),
        table(
            Opponent::Friend,
            text::TWO_PLAYERS,
            vec![counts(Opponent::Friend, text::TWO_PLAYERS_ROW)],
        ),
    ];
    group("section", "tally", parts)
}
