//! 大厅.

use app::{
    game::{Invitation, LobbyMsg, LobbyScreen},
    matches::{Match, Slot},
    navigation::Route,
    settings::{FirstPlayer, Language, Mode, Setting, Settings, Strength},
};
use puzzles::Tier;
use rules::{Game, Level, Rule};
use yew::prelude::*;

use super::{tally::tally, text};
use crate::{
    layout::{
        common::{bar, heading, setting, switch},
        view::{Page, View},
    },
    ui::{
        board::{self, Scene, Viewport, WHOLE},
        controls::{Action, button, button_with, labelled, line, link},
        icons,
    },
};

/// The position on the board that decorates the lobby.
const SHOWPIECE: &str = "h8i9j7i7i8g8j9k10j8j6h10g11k8l8";

impl View for LobbyScreen {
    fn view(&self, page: &Page<LobbyMsg>) -> Html {
        let unfinished = page.store.under_way(Slot::Game);
        let offers_english =
            !page.browser.reads_chinese && page.settings.language == Language::Chinese;
        let in_english = instead_of_link(&page.choose(Setting::Language(Language::English)));
        let class = if unfinished.is_some() { "page lobby resumes" } else { "page lobby" };
        let title = html! {
            <>
                {heading("", text::TITLE)}
                if offers_english {
                    <a class="plain" lang="en" href="#/" onclick={in_english}>{text::ENGLISH}</a>
                }
            </>
        };
        html! {
            <div {class}>
                {bar(page, title)}
                {showpiece()}
                <div class="sheet">
                    if let Some(match_) = unfinished {
                        <a class="card resume" href={Route::Game.to_string()} onclick={instead_of_link(&page.on(LobbyMsg::Continue))}>
                            <div aria-hidden="true">{board::diagram(&Scene::of(&match_.game, usize::MAX), WHOLE, "")}</div>
                            <span><b>{text::CONTINUE}</b><span class="note">{text::summary(match_)}</span></span>
                            {icons::FORWARD.view()}
                        </a>
                    }
                    {set_up(page, unfinished)}
                    {invitation(page)}
                    <div class="links">
                        {link("plain", &Route::Practice, labelled(icons::TARGET, text::PRACTICE))}
                        {link("plain", &Route::Study, labelled(icons::STUDY, text::STUDY))}
                        {link("plain", &Route::Records, labelled(icons::RECORDS, text::RECORDS))}
                        if page.store.under_way(Slot::Practice).is_some() {
                            {link("plain", &Route::PracticeGame, labelled(icons::PLAY, text::CONTINUE_PRACTICE))}
                        }
                    </div>
                    {tally(page)}
                </div>
            </div>
        }
    }
}

fn invitation(page: &Page<LobbyMsg>) -> Html {
    let (route, words) = match Invitation::of(page) {
        Invitation::Course(1) => (Route::Course(1), text::NEW_HERE),
        Invitation::Course(number) => (Route::Course(number), text::GO_ON_LEARNING),
        Invitation::DuePuzzles => (Route::NextPuzzle, text::DUE_PUZZLES),
        Invitation::Today => (Route::Today(Tier::Easy), text::TODAY),
    };
    link("plain quiet invitation", &route, html! { <>{words}{icons::FORWARD.view()}</> })
}

fn instead_of_link(action: &Action) -> Callback<MouseEvent> {
    action.reform(|event: MouseEvent| event.prevent_default())
}

fn showpiece() -> Html {
    let game = Game::read(Rule::Freestyle, SHOWPIECE);
    let scene = game.map_or_else(|_| Scene::empty(), |game| Scene::of(&game, usize::MAX));
    let window = Viewport { left: 3, top: 2, columns: 11, rows: 11 };
    html! {
        <div class="showpiece">
            <div>{board::diagram(&scene, window, text::BOARD.get())}</div>
            <p>{text::TAGLINE}</p>
        </div>
    }
}

fn set_up(page: &Page<LobbyMsg>, replaced: Option<&Match>) -> Html {
    let modes = [
        (text::VERSUS_COMPUTER, Setting::Mode(Mode::Computer)),
        (text::VERSUS_FRIEND, Setting::Mode(Mode::Friend)),
    ];
    let [mine, its] = match page.settings.start.has_swaps() {
        true => [text::I_OPEN, text::COMPUTER_OPENS],
        false => [text::I_BEGIN, text::COMPUTER_BEGINS],
    };
    let firsts = [
        (mine, Setting::FirstPlayer(FirstPlayer::Human)),
        (its, Setting::FirstPlayer(FirstPlayer::Computer)),
        (text::RANDOM, Setting::FirstPlayer(FirstPlayer::Random)),
    ];
    let levels = [
        (text::EASY, Setting::Level(Strength::Fixed(Level::EASY))),
        (text::NORMAL, Setting::Level(Strength::Fixed(Level::NORMAL))),
        (text::EXPERT, Setting::Level(Strength::Fixed(Level::EXPERT))),
        (text::ADAPTIVE, Setting::Level(Strength::Adaptive)),
    ];
    let more = html! { <>{text::MORE}<b>{extras(&page.settings)}</b>{icons::FORWARD.view()}</> };
    let rules = [Rule::Freestyle, Rule::Renju].map(|it| (text::rule(it), Setting::Rule(it)));
    html! {
        <div class="card set-up">
            <div class="modes">{setting(page, text::MODE, &modes)}</div>
            if page.settings.mode == Mode::Computer {
                <div class="levels">{setting(page, text::LEVEL, &levels)}</div>
                {setting(page, text::WHO_BEGINS, &firsts)}
            } else {
                {running_score(page)}
            }
            {setting(page, text::RULE, &rules)}
            <div class="switches">
                {switch(page, text::PREVIEW_FIRST, Setting::Confirm)}
                {switch(page, text::SHOW_NUMBERS, Setting::Numbers)}
            </div>
            {button_with("row more-ways", None, more, Some(page.on(LobbyMsg::More)))}
            <div class="start">
                {button("button primary", text::START, page.on(LobbyMsg::Start))}
                if let Some(replaced) = replaced {
                    {line("note", if replaced.is_worth_keeping() { text::START_KEEPS } else { text::START_REPLACES })}
                }
            </div>
        </div>
    }
}

fn running_score(page: &Page<LobbyMsg>) -> Option<Html> {
    let names = page.settings.names();
    let wins = page.store.score().of([&names[0], &names[1]])?;
    Some(html! {
        <div class="head">
            {line("score", text::score([0, 1].map(|seat| text::friend(&names[seat], seat)), wins))}
            {button("plain", text::CLEAR_SCORE, page.on(LobbyMsg::ClearScore))}
        </div>
    })
}

/// What was chosen under 更多玩法, as far as it bears on the next game.
fn extras(settings: &Settings) -> String {
    let mut chosen = match settings.mode {
        Mode::Computer => Vec::from_iter(settings.picked_rung().map(text::level)),
        Mode::Friend => settings.names().map(|name| text::isolated(&name)).into(),
    };
    chosen.extend((settings.rule == Rule::Standard).then(|| text::STANDARD.to_string()));
    chosen.extend(text::start(settings.start));
    chosen.retain(|it| !it.trim().is_empty());
    chosen.join(" · ")
}
