//! Ways through a reviewed game: buttons, the graph of winning chances, and the move list.

use std::fmt::Write;

use messages::Verdict;
use rules::Color;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{Reviewing, verdict};
use crate::{
    app::App,
    browser, icons,
    screens::small_stone,
    text,
    widgets::{group, icon_button, progress, when, words},
};

/// "第 12 手 白 H8".
pub fn move_name(reviewing: &Reviewing, number: usize) -> String {
    let (color, point) =
        (text::short_color(!Color::after(number)), text::point(reviewing.record.moves[number - 1]));
    text::MOVE_NAMED.with(&[&number, &color, &point])
}

pub fn steps(app: &App, reviewing: &Reviewing) -> Html {
    let (at, last) = (reviewing.at, reviewing.record.moves.len());
    let (can_go_back, can_go_on) = (at > 0 || !reviewing.tried.is_empty(), at < last);
    let controls = vec![
        icon_button(
            icons::FIRST,
            text::TO_START,
            app.press_if(can_go_back, |app| app.go_to_move(0)),
        ),
        icon_button(
            icons::BACK,
            text::PREVIOUS_MOVE,
            app.press_if(can_go_back, |app| app.step_review(-1)),
        ),
        words("span", "", format!("{at} / {last}")),
        icon_button(
            icons::FORWARD,
            text::NEXT_MOVE,
            app.press_if(can_go_on, |app| app.step_review(1)),
        ),
        icon_button(
            icons::LAST,
            text::TO_END,
            app.press_if(can_go_on, |app| app.go_to_move(usize::MAX)),
        ),
    ];
    let judged = reviewing.review.judged();
    group(
        "div",
        "steps",
        vec![
            group("div", "pager", controls),
            when(judged < last, || progress(text::ANALYSING, judged, last)),
        ],
    )
}

/// Black's share is the dark area. A slider lies unseen over it, for mouse, finger and keys.
pub fn graph(app: &App, reviewing: &Reviewing) -> Html {
    let (at, last) = (reviewing.at, reviewing.record.moves.len());
    let (mut black, mut marks, mut from) = (format!("M{last} 1000"), String::new(), last);
    for count in (0..=last).rev() {
        let Some(outlook) = reviewing.review.outlook(count) else { break };
        let y = 1000 - outlook.black_chance;
        write!(black, "L{count} {y}").ok();
        if reviewing.note(count).is_some() {
            write!(marks, "M{count} {}v1", y.clamp(80, 920)).ok();
        }
        from = count;
    }
    let path = |class: &'static str, d: String| html! { <path {class} {d} /> };
    let oninput = app.with(|app, event: InputEvent| {
        app.go_to_move(
            event.target_unchecked_into::<HtmlInputElement>().value().parse().unwrap_or(0),
        );
    });
    html! {
        <div class="graph">
            <svg viewBox={format!("0 0 {last} 1000")} preserveAspectRatio="none" aria-hidden="true">
                {path("white-share", format!("M{from} 0H{last}V1000H{from}z"))}
                {path("black-share", black + "V1000z")}
                {path("even", format!("M0 500H{last}"))}
                {path("now", format!("M{at} 0V1000"))}
                {path("marks", marks)}
            </svg>
            <input type="range" aria-label={text::CHANCES.get()} min="0" max={last.to_string()} value={at.to_string()} {oninput} />
        </div>
    }
}

pub fn move_list(app: &App, reviewing: &Reviewing) -> Html {
    let item = |(number, &point): (usize, &rules::Point)| {
        let found = reviewing.note(number).map(|note| note.verdict);
        let sign = match found {
            None => "",
            Some(Verdict::Mistake) => "?",
            Some(Verdict::MissedWin) => "?!",
            Some(Verdict::LosingMove) => "??",
        };
        let label = format!(
            "{} {}",
            move_name(reviewing, number),
            found.map_or("", |it| verdict(it).get())
        );
        let is_current = number == reviewing.at;
        html! {
            <button
                type="button" class={found.map(|_| "flagged")} aria-label={label} aria-current={is_current.then_some("step")}
                tabindex={if number == reviewing.at.max(1) { "0" } else { "-1" }} onclick={app.on(move |app| app.go_to_move(number))}
            >
                {words("small", "", number.to_string())}{small_stone(!Color::after(number))}{text::point(point) + sign}
            </button>
        }
    };
    html! { <div class="moves" role="group" aria-label={text::MOVE_LIST.get()}>{(1..).zip(reviewing.record.moves.iter()).map(item).collect::<Html>()}</div> }
}

/// Scrolls the list alone: `scrollIntoView` would move the board off a phone's screen.
pub fn keep_move_in_view(app: &mut App) {
    if let Some(reviewing) = app.reviewing_mut()
        && reviewing.listed.replace(reviewing.at) != Some(reviewing.at)
        && let Some((list, current)) =
            browser::find(".moves").zip(browser::find(".moves [tabindex='0']"))
    {
        list.set_scroll_top(
            current.offset_top() + (current.offset_height() - list.offset_height()) / 2,
        );
    }
}
