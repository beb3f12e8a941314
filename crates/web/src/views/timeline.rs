//! Ways through a reviewed game: buttons, and the move list.

use messages::Verdict;
use play::{
    input::Input,
    reviewed::{Reviewed, Shown},
    screens::review::Msg,
};
use yew::prelude::*;

use super::page::{Frame, Page};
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

/// Through the game, or through a lesson's line once that is begun.
pub fn steps(page: &Page<Msg>, reviewed: &Reviewed) -> Html {
    let (at, last, judged) = (reviewed.at, reviewed.record.moves.len(), reviewed.review.judged());
    let (label, can_go, [first, end]) = match reviewed.shown().filter(|_| reviewed.stepped > 0) {
        Some(Shown { line, .. }) => (
            text::IN_LINE.with(&[&reviewed.stepped, &line.len()]),
            [true, reviewed.stepped < line.len()],
            [page.input(Input::Cancel), page.on(Msg::StepLine(isize::MAX))],
        ),
        None => (
            format!("{at} / {last}"),
            [at > 0 || reviewed.tried() > 0, !reviewed.summarises],
            [0, usize::MAX].map(|count| page.input(Input::GoTo(count))),
        ),
    };
    html! {
        <div class="steps">
            <div class="pager">
                {icon_button(icons::FIRST, text::TO_START, can_go[0].then_some(first))}
                {icon_button(icons::BACK, text::PREVIOUS_MOVE, can_go[0].then(|| page.input(Input::Step(-1))))}
                <span>{label}</span>
                {icon_button(icons::FORWARD, text::NEXT_MOVE, can_go[1].then(|| page.input(Input::Step(1))))}
                {icon_button(icons::LAST, text::TO_END, can_go[1].then_some(end))}
            </div>
            if !reviewed.review.is_finished() {
                {progress(text::ANALYSING, judged, last)}
            }
        </div>
    }
}

pub fn move_list(frame: &Frame, reviewed: &Reviewed) -> Html {
    let item = |(number, &point): (usize, &rules::Point)| {
        let lesson = reviewed.lesson(number).map(|_| (text::FAULTED, "?"));
        let found = reviewed.verdict(number).map(verdict).or(lesson);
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
