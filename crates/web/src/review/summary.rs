//! What a review opens on.

use app::{
    input::Input,
    matches::Slot,
    review::{ReviewMsg, ReviewedGame, asks_for_color},
};
use rules::Color;
use yew::prelude::*;

use super::{lesson, summary_text::*, text, timeline::move_name};
use crate::{
    layout::view::Page,
    ui::{
        controls::{button, button_with, choices, line},
        icons,
    },
};

pub fn message(page: &Page<ReviewMsg>, reviewed: &ReviewedGame) -> Html {
    let row = |class, mark: String, number, words: String| {
        let badge = html! {
            if reviewed.review.losing_move() == Some(number) {
                {" "}{lesson::badge(reviewed, number)}
            }
        };
        let content = html! {
            <>
                <i {class}>{mark}</i>
                <span><b>{words}{badge}</b><span class="note">{move_name(reviewed, number)}</span></span>
                {icons::FORWARD.view()}
            </>
        };
        html! { <li>{button_with("row", None, content, Some(page.input(Input::GoTo(number))))}</li> }
    };
    let moment = |(place, &number): (usize, &usize)| {
        Some(row("key", place.to_string(), number, lesson::words(reviewed, number)?.name))
    };
    let good = reviewed
        .summary
        .good_move
        .map(|(number, it)| row("good", "✓".to_owned(), number, GOOD_MOVE.with(&[&praise(it)])));
    html! {
        <>
            <h2 class="unseen">{SUMMARY}</h2>
            <p>{story(reviewed)}</p>
            if !reviewed.review.is_finished() {
                {line("note", LOOKING)}
            } else if reviewed.summary.moments.is_empty() {
                {line("note", NO_MOMENTS)}
            }
            <ul class="moments" aria-label={text::KEY_MOMENT.get()}>
                {(1..).zip(&reviewed.summary.moments).filter_map(moment).collect::<Html>()}
                {good}
            </ul>
        </>
    }
}

pub fn controls(page: &Page<ReviewMsg>, reviewed: &ReviewedGame) -> Html {
    let option = |color: Option<Color>| {
        (
            color.map_or(NEITHER.to_string(), |it| {
                text::PLAYS_COLOR.with(&[&text::short_color(it)])
            }),
            color == reviewed.audience.color,
            page.on(ReviewMsg::SpeakTo(color)),
        )
    };
    let next =
        if page.store.under_way(Slot::Game).is_some() { text::CONTINUE } else { text::PLAY_AGAIN };
    html! {
        <>
            if asks_for_color(reviewed.own.as_ref()) {
                {choices("mine", MY_COLOR, [Some(Color::Black), Some(Color::White), None].map(option).into())}
            }
            if reviewed.own.is_some() {
                {button("button", next, page.on(ReviewMsg::NextGame))}
            }
        </>
    }
}
