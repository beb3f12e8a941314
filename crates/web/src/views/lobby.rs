//! 大厅.

use messages::Level;
use play::{
    Route,
    screens::lobby::{Lobby, Msg},
    settings::{First, LOBBY_RULES, Language, Mode, Setting},
    store::{Opponent, Slot, Tally},
};
use rules::{Game, Rule};
use yew::prelude::*;

use super::{
    layout::{bar, heading, setting, switch},
    page::{Page, View},
};
use crate::{
    text::{self, Text},
    ui::{
        board::{self, Scene, Window},
        controls::{Action, button, labelled, line, link},
        icons,
    },
};

/// The position on the board that decorates a wide lobby.
const SHOWPIECE: &str = "h8i9j7i7i8g8j9k10j8j6h10g11k8l8";

impl View for Lobby {
    fn view(&self, page: &Page<Msg>) -> Html {
        let unfinished = page.saves.under_way(Slot::Game);
        let offers_english =
            !page.device.reads_chinese && page.settings.language == Language::Chinese;
        let in_english = instead_of_link(&page.choose(Setting::Language(Language::English)));
        let title = html! {
            <>
                {heading("", text::TITLE)}
                if offers_english {
                    <a class="plain" lang="en" href="#/" onclick={in_english}>{text::ENGLISH}</a>
                }
            </>
        };
        html! {
            <div class="page lobby">
                {bar(page, title)}
                {showpiece()}
                <div class="sheet">
                    if let Some(saved) = unfinished {
                        <a class="card resume" href={Route::GAME.to_string()} onclick={instead_of_link(&page.on(Msg::Continue))}>
                            <span><b>{text::CONTINUE}</b><span class="note">{text::summary(saved)}</span></span>
                            {icons::FORWARD.view()}
                        </a>
                    }
                    {set_up(page, unfinished.is_some())}
                    <div class="links">
                        {link("plain", &Route::PRACTICE, labelled(icons::TARGET, text::PRACTICE))}
                        {link("plain", &Route::RECORDS, labelled(icons::RECORDS, text::RECORDS))}
                        if page.saves.under_way(Slot::Practice).is_some() {
                            {link("plain", &Route::PRACTICE_GAME, labelled(icons::PLAY, text::CONTINUE_PRACTICE))}
                        }
                    </div>
                    {tally(page)}
                </div>
            </div>
        }
    }
}

fn instead_of_link(action: &Action) -> Callback<MouseEvent> {
    action.reform(|event: MouseEvent| event.prevent_default())
}

fn showpiece() -> Html {
    let game = Game::read(Rule::Freestyle, SHOWPIECE);
    let scene = game.map_or_else(|_| Scene::empty(), |game| Scene::of(&game, usize::MAX));
    let window = Window { left: 3, top: 2, columns: 11, rows: 11 };
    html! {
        <div class="showpiece">
            {board::diagram(&scene, window, text::BOARD.get())}
            <p>{text::TAGLINE}</p>
        </div>
    }
}

fn set_up(page: &Page<Msg>, replaces: bool) -> Html {
    let modes = [
        (text::VERSUS_COMPUTER, Setting::Mode(Mode::Computer)),
        (text::VERSUS_FRIEND, Setting::Mode(Mode::Friend)),
    ];
    let firsts = [
        (text::I_BEGIN, Setting::First(First::Human)),
        (text::COMPUTER_BEGINS, Setting::First(First::Computer)),
        (text::RANDOM, Setting::First(First::Random)),
    ];
    let levels: Vec<_> =
        Level::ALL.iter().map(|&it| (text::level(it), Setting::Level(it))).collect();
    let rules = LOBBY_RULES.map(|it| (text::rule(it), Setting::Rule(it)));
    html! {
        <div class="card set-up">
            <div class="modes">{setting(page, text::MODE, &modes)}</div>
            if page.settings.mode == Mode::Computer {
                {setting(page, text::LEVEL, &levels)}
                {setting(page, text::WHO_BEGINS, &firsts)}
            }
            {setting(page, text::RULE, &rules)}
            <div class="switches">
                {switch(page, text::PREVIEW_FIRST, Setting::Confirm)}
                {switch(page, text::SHOW_NUMBERS, Setting::Numbers)}
            </div>
            <div class="start">
                {button("button primary", text::START, page.on(Msg::Start))}
                if replaces {
                    {line("note", text::START_REPLACES)}
                }
            </div>
        </div>
    }
}

fn tally(page: &Page<Msg>) -> Html {
    let tally = page.saves.tally();
    let levels: Vec<_> =
        Level::ALL.iter().map(|&it| (text::level(it), Opponent::Computer(it))).collect();
    let clear = (!tally.is_empty()).then(|| page.on(Msg::AskToClearTally));
    html! {
        <section class="tally">
            <div class="head"><h2>{text::TALLY}</h2>{button("plain", text::CLEAR_TALLY, clear)}</div>
            {table(tally, text::COMPUTER, &levels)}
            {table(tally, text::TWO_PLAYERS, &[(text::TWO_PLAYERS_ROW, Opponent::Friend)])}
        </section>
    }
}

fn table(tally: &Tally, corner: Text, rows: &[(Text, Opponent)]) -> Html {
    html! {
        <table>
            <thead>
                <tr><th>{corner}</th> for column in text::columns(rows[0].1) { <th>{column}</th> }</tr>
            </thead>
            <tbody>
                for &(name, opponent) in rows {
                    <tr><th>{name}</th> for count in tally.row(opponent) { <td>{count}</td> }</tr>
                }
            </tbody>
        </table>
    }
}
