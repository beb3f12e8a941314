//! The 26 openings.

use app::{
    navigation::Route,
    study::{OpeningsScreen, PlayOpening},
};
use rules::{Moves, Opening, OpeningAssessment, OpeningRule, Rule};
use yew::prelude::*;

use super::text;
use crate::{
    layout::{
        common::list_page,
        view::{Page, View},
    },
    ui::{
        board::{Scene, Viewport, diagram},
        controls::{line, link},
    },
};

impl View for OpeningsScreen {
    fn view(&self, page: &Page<PlayOpening>) -> Html {
        let all: Vec<_> = Opening::all().collect();
        let content = html! {
            <>
                {line("note", format!("{}{}", text::OPENINGS_NOTE, text::LEANS_NOTE))}
                for (title, family) in [text::DIRECT, text::INDIRECT].into_iter().zip(all.chunks(all.len() / 2)) {
                    <section class="stack">
                        <h2>{title}</h2>
                        <ul class="catalogue">{for family.iter().map(|&it| card(page, it))}</ul>
                    </section>
                }
            </>
        };
        list_page(page, text::OPENINGS, content)
    }
}

fn card(page: &Page<PlayOpening>, opening: Opening) -> Html {
    let route = Route::study(Rule::Renju, &Moves(opening.moves(0).into()).to_string());
    html! {
        <li class="card">
            {link("", &route, picture(opening))}
            <button
                type="button" class="plain" aria-label={text::PLAY_OPENING.with(&[&text::opening(opening)])}
                onclick={page.on(PlayOpening(opening)).reform(drop)}
            >{text::PLAY_IT}</button>
        </li>
    }
}

/// Its stones, its name and its traditional verdict.
pub fn picture(opening: Opening) -> Html {
    let mut scene = Scene::of(&OpeningRule::Named(Some(opening)).game(Rule::Freestyle, 0), 0);
    opening.moves(0).into_iter().for_each(|point| scene[point].last = false);
    let assessment = match opening.assessment() {
        OpeningAssessment::BlackWins => text::BLACK_SURELY_WINS,
        OpeningAssessment::ToBlack => text::FAVORS_BLACK,
        OpeningAssessment::Even => text::ABOUT_EVEN,
        OpeningAssessment::ToWhite => text::FAVORS_WHITE,
        OpeningAssessment::WhiteWins => text::WHITE_SURELY_WINS,
    };
    let window = Viewport { left: 5, top: 5, columns: 5, rows: 5 };
    html! {
        <>
            <div aria-hidden="true">{diagram(&scene, window, "")}</div>
            {text::opening(opening)}<small>{" "}{assessment}</small>
        </>
    }
}
