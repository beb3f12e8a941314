//! What a review opens on.

use play::{input::Input, reviewed::Reviewed, screens::review::Msg, summary::asks_for_color};
use rules::Color;
use yew::prelude::*;

use super::{lesson, page::Page, timeline::move_name};
use crate::{
    text::{self, summary::*},
    ui::{
        controls::{button_with, choices, line},
        icons,
    },
};

pub fn message(page: &Page<Msg>, reviewed: &Reviewed) -> Html {
    let row = |class, mark: String, number, words: String| {
        let content = html! {
            <>
                <i {class}>{mark}</i>
                <span><b>{words}</b><span class="note">{move_name(reviewed, number)}</span></span>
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
                {good}
                {(1..).zip(&reviewed.summary.moments).filter_map(moment).collect::<Html>()}
            </ul>
        </>
    }
}

pub fn whose(page: &Page<Msg>, reviewed: &Reviewed) -> Html {
    let option = |color: Option<Color>| {
        (
            color.map_or(NEITHER.to_string(), |it| {
                text::PLAYS_COLOR.with(&[&text::short_color(it)])
            }),
            color == reviewed.audience.color,
            page.on(Msg::SpeakTo(color)),
        )
    };
    html! {
        if asks_for_color(reviewed.own.as_ref()) {
            {choices("mine", MY_COLOR, [Some(Color::Black), Some(Color::White), None].map(option).into())}
        }
    }
}
