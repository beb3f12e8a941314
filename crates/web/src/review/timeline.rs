//! Ways through a reviewed game: buttons, and the move list.

use app::{
    input::Input,
    review::{ReviewMsg, ReviewedGame, ShownLesson},
};
use review::Verdict;
use yew::prelude::*;

use super::text::{self, Text};
use crate::{
    layout::{
        pager::{ends, pager},
        view::{Frame, Page},
    },
    ui::{
        controls::{progress, small_stone},
        scrolling::Scrolling,
    },
};

/// "第 12 手 白 H8".
pub fn move_name(reviewed: &ReviewedGame, number: usize) -> String {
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
pub fn steps(page: &Page<ReviewMsg>, reviewed: &ReviewedGame) -> Html {
    let (at, last, judged) = (reviewed.at, reviewed.record.moves.len(), reviewed.review.judged());
    let (label, can_go, ends) = match reviewed.shown().filter(|_| reviewed.stepped > 0) {
        Some(ShownLesson { line, .. }) => (
            text::IN_LINE.with(&[&reviewed.stepped, &line.len()]),
            [true, reviewed.stepped < line.len()],
            [page.input(Input::Cancel), page.on(ReviewMsg::StepLine(isize::MAX))],
        ),
        None => (
            format!("{at} / {last}"),
            [at > 0 || reviewed.tried() > 0, !reviewed.summarises],
            ends(page),
        ),
    };
    html! {
        <div class="steps">
            {pager(page, label.into(), can_go, ends)}
            if !reviewed.review.is_finished() {
                {progress(text::ANALYSING, judged, last)}
            }
        </div>
    }
}

pub fn move_list(frame: &Frame, reviewed: &ReviewedGame) -> Html {
    let item = |(number, &point): (usize, &rules::Point)| {
        let lesson = reviewed.lesson(number).map(|_| (text::MISTAKE_POINT, "?"));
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
        <Scrolling class="moves" label={text::MOVE_LIST.get()} target="[tabindex='0']" trigger={reviewed.at}>
            {(1..).zip(reviewed.record.moves.iter()).map(item).collect::<Html>()}
        </Scrolling>
    }
}
