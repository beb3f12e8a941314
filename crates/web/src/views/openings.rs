//! The 26 openings.

use play::{
    Route,
    screens::openings::{Openings, Play},
};
use rules::{Lean, Moves, Opening, Rule, Start};
use yew::prelude::*;

use super::{
    layout::sheet,
    page::{Page, View},
};
use crate::{
    text::{self, more::*, study::*},
    ui::{
        board::{Scene, Window, diagram},
        controls::{line, link},
    },
};

impl View for Openings {
    fn view(&self, page: &Page<Play>) -> Html {
        let all: Vec<_> = Opening::all().collect();
        let content = html! {
            <>
                {line("note", format!("{OPENINGS_NOTE}{LEANS_NOTE}"))}
                for (title, family) in [DIRECT, INDIRECT].into_iter().zip(all.chunks(all.len() / 2)) {
                    <section class="stack">
                        <h2>{title}</h2>
                        <ul class="catalogue">{for family.iter().map(|&it| card(page, it))}</ul>
                    </section>
                }
            </>
        };
        sheet(page, OPENINGS, content)
    }
}

fn card(page: &Page<Play>, opening: Opening) -> Html {
    let route = Route::study(Rule::Renju, &Moves(opening.moves(0).into()).to_string());
    html! {
        <li class="card">
            {link("", &route, picture(opening))}
            <button
                type="button" class="plain" aria-label={PLAY_OPENING.with(&[&text::opening(opening)])}
                onclick={page.on(Play(opening)).reform(drop)}
            >{PLAY_IT}</button>
        </li>
    }
}

/// Its stones, its name and its traditional verdict.
pub fn picture(opening: Opening) -> Html {
    let mut scene = Scene::of(&Start::Named(Some(opening)).game(Rule::Freestyle, 0), 0);
    opening.moves(0).into_iter().for_each(|point| scene[point].last = false);
    let lean = match opening.lean() {
        Lean::BlackWins => BLACK_SURELY_WINS,
        Lean::ToBlack => FAVORS_BLACK,
        Lean::Even => ABOUT_EVEN,
        Lean::ToWhite => FAVORS_WHITE,
        Lean::WhiteWins => WHITE_SURELY_WINS,
    };
    let window = Window { left: 5, top: 5, columns: 5, rows: 5 };
    html! {
        <>
            <div aria-hidden="true">{diagram(&scene, window, "")}</div>
            {text::opening(opening)}<small>{" "}{lean}</small>
        </>
    }
}
