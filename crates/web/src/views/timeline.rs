//! Ways through a reviewed game: buttons, the graph of winning chances, and the move list.

use std::fmt::Write;

use messages::Verdict;
use play::{Msg, input::Input, reviewed::Reviewed};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::page::Frame;
use crate::{
    text::{self, Text},
    ui::{
        controls::{icon_button, progress, small_stone},
        icons,
        scrolling::Scrolling,
    },
};

/// "第 12 手 白 H8".
pub fn move_name(reviewed: &Reviewed, number: usize) -> String {
    let (color, point) = (reviewed.color_of(number), reviewed.record.moves[number - 1]);
    text::MOVE_NAMED.with(&[&number, &text::short_color(color), &text::point(point)])
}

/// Its name, and its sign in the move list.
pub fn verdict(verdict: Verdict) -> (Text, &'static str) {
    match verdict {
        Verdict::Mistake => (text::MISTAKE, "?"),
        Verdict::MissedWin => (text::MISSED_WIN, "?!"),
        Verdict::LosingMove => (text::LOSING_MOVE, "??"),
    }
}

pub fn steps(frame: &Frame, reviewed: &Reviewed) -> Html {
    let (at, last, judged) = (reviewed.at, reviewed.record.moves.len(), reviewed.review.judged());
    let back = |input| (at > 0 || reviewed.tried() > 0).then(|| frame.input(input));
    let on = |input| (at < last).then(|| frame.input(input));
    html! {
        <div class="steps">
            <div class="pager">
                {icon_button(icons::FIRST, text::TO_START, back(Input::GoTo(0)))}
                {icon_button(icons::BACK, text::PREVIOUS_MOVE, back(Input::Step(-1)))}
                <span>{format!("{at} / {last}")}</span>
                {icon_button(icons::FORWARD, text::NEXT_MOVE, on(Input::Step(1)))}
                {icon_button(icons::LAST, text::TO_END, on(Input::GoTo(last)))}
            </div>
            if judged < last {
                {progress(text::ANALYSING, judged, last)}
            }
        </div>
    }
}

/// Black's share is the dark area. A slider lies unseen over it, for mouse, finger and keys.
pub fn graph(frame: &Frame, reviewed: &Reviewed) -> Html {
    let (at, last) = (reviewed.at, reviewed.record.moves.len());
    let (mut black, mut marks, mut from) = (format!("M{last} 1000"), String::new(), last);
    for count in (0..=last).rev() {
        let Some(outlook) = reviewed.review.outlook(count) else { break };
        let y = 1000 - outlook.black_chance;
        write!(black, "L{count} {y}").ok();
        if reviewed.note(count).is_some() {
            write!(marks, "M{count} {}v1", y.clamp(80, 920)).ok();
        }
        from = count;
    }
    let oninput = frame.send.reform(|event: InputEvent| {
        let count = event.target_unchecked_into::<HtmlInputElement>().value().parse();
        Msg::Input(Input::GoTo(count.unwrap_or(0)))
    });
    html! {
        <div class="graph">
            <svg viewBox={format!("0 0 {last} 1000")} preserveAspectRatio="none" aria-hidden="true">
                <path class="white-share" d={format!("M{from} 0H{last}V1000H{from}z")} />
                <path class="black-share" d={black + "V1000z"} />
                <path class="even" d={format!("M0 500H{last}")} />
                <path class="now" d={format!("M{at} 0V1000")} />
                <path class="marks" d={marks} />
            </svg>
            <input type="range" aria-label={text::CHANCES.get()} min="0" max={last.to_string()} value={at.to_string()} {oninput} />
        </div>
    }
}

pub fn move_list(frame: &Frame, reviewed: &Reviewed) -> Html {
    let item = |(number, &point): (usize, &rules::Point)| {
        let found = reviewed.note(number).map(|note| verdict(note.verdict));
        let (name, sign) = found.map_or(("", ""), |(name, sign)| (name.get(), sign));
        html! {
            <button
                type="button" class={found.map(|_| "flagged")}
                aria-label={format!("{} {name}", move_name(reviewed, number))}
                aria-current={(number == reviewed.at).then_some("step")}
                tabindex={if number == reviewed.at.max(1) { "0" } else { "-1" }}
                onclick={frame.input(Input::GoTo(number)).reform(drop)}
            >
                <small>{number}</small>{small_stone(reviewed.color_of(number))}{text::point(point) + sign}
            </button>
        }
    };
    html! {
        <Scrolling class="moves" label={text::MOVE_LIST.get()} target="[tabindex='0']" cue={reviewed.at}>
            {(1..).zip(reviewed.record.moves.iter()).map(item).collect::<Html>()}
        </Scrolling>
    }
}
