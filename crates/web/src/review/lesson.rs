//! A move's lesson in a review, its lines, and 再试一次.

use app::{
    attempt::{Attempt, AttemptMsg, AttemptState},
    input::Input,
    review::{ReviewMsg, ReviewedGame, ShownLesson},
};
use rules::Outcome;
use yew::prelude::*;

use super::{
    lesson_text::{self, LessonText},
    text::{self, Text},
    timeline::{move_name, verdict},
};
use crate::{
    attempt,
    layout::{
        common::{BoardLayout, about, panel},
        view::Page,
    },
    ui::{
        board::Scene,
        controls::{button, choices, line, small_stone, tool},
        icons,
    },
};

/// Of the move with this number.
pub fn words(reviewed: &ReviewedGame, number: usize) -> Option<LessonText> {
    let (game, point) =
        (reviewed.replay.game.rewound_to(number - 1), reviewed.record.moves[number - 1]);
    Some(lesson_text::words(
        reviewed.lesson(number)?,
        reviewed.review.judgement(number)?,
        &game,
        point,
    ))
}

pub fn scene(reviewed: &ReviewedGame, shown: &ShownLesson) -> Scene {
    let (game, us, played) =
        (reviewed.game(), reviewed.color_of(reviewed.at), reviewed.record.moves[reviewed.at - 1]);
    let mut scene = Scene::of(&game, shown.start.moves().len());
    if reviewed.stepped > 0 {
        scene.show(&game.threats_of_last_move(), us);
        scene[played].is_mistake = !shown.is_better;
    } else {
        let (lesson, before) = (shown.lesson, reviewed.before());
        if let Some(reply) = lesson.marked_point() {
            scene[reply].ghost = Some(!us);
        }
        scene.show(&lesson.outlined(&before, played), us);
        scene[played].is_mistake = true;
        scene[played].ghost = shown.is_better.then_some(us);
    }
    scene
}

/// The message and the buttons.
pub fn card(
    page: &Page<ReviewMsg>,
    reviewed: &ReviewedGame,
    shown: &ShownLesson,
) -> Option<(Html, Html)> {
    let (at, LessonText { name, fact, tip, term }) = (reviewed.at, words(reviewed, reviewed.at)?);
    let in_line = reviewed.stepped > 0;
    let remark = match reviewed.game().outcome() {
        Some(Outcome::Win(winner)) if in_line => {
            line("advice", text::LINE_ENDS_IN_FIVE.with(&[&text::color(winner)]))
        }
        _ if in_line && shown.is_better => {
            line("advice", lesson_text::better(shown.lesson, &shown.start))
        }
        _ => line("advice", tip),
    };
    let message = html! {
        <>
            <div class="title">
                <h2>{name}</h2>
                <span class="note">{move_name(reviewed, at)}</span>
                {badge(reviewed, at)}
            </div>
            <p>{in_line.then(|| lesson_text::caption(&reviewed.game())).flatten().unwrap_or(fact)}</p>
            {remark}
        </>
    };
    let option = |label: Text, better: bool| {
        (
            label.to_string(),
            in_line && better == shown.is_better,
            page.on(ReviewMsg::ShowBetter(better)),
        )
    };
    let better_line =
        if shown.lesson.is_lost_anyway() { text::LONGER_LINE } else { text::BETTER_LINE };
    let mut lines = vec![option(text::THEIR_LINE, false), option(better_line, true)];
    lines.drain(..usize::from(shown.lesson.refutation.is_empty()));
    let [retry, compose] = [ReviewMsg::Retry, ReviewMsg::Compose]
        .map(|it| reviewed.review.is_finished().then(|| page.on(it)));
    let buttons = html! {
        <>
            <div class="buttons">{button("button primary", text::RETRY_MOVE, retry)}{onwards(page, reviewed, "button")}</div>
            <div class="modes">{choices("line", text::WHICH_LINE, lines)}</div>
            <div class="head">{about(page, term)}{button("plain", text::COMPOSE, compose)}</div>
        </>
    };
    Some((message, buttons))
}

/// The move's verdict. A missed win that also loses the game is marked as the losing move.
pub fn badge(reviewed: &ReviewedGame, number: usize) -> Html {
    let is_losing = reviewed.review.losing_move() == Some(number);
    html! {
        if let Some(found) = reviewed.verdict(number) {
            <span class="badge">{if is_losing { text::LOSING_MOVE } else { verdict(found).0 }}</span>
        }
    }
}

/// To the next key moment, or else back to the summary.
pub fn onwards(page: &Page<ReviewMsg>, reviewed: &ReviewedGame, class: &'static str) -> Html {
    match reviewed.next_moment() {
        Some(number) => button(class, text::NEXT_MOMENT, page.input(Input::GoTo(number))),
        None => button(class, text::TO_SUMMARY, page.input(Input::GoTo(usize::MAX))),
    }
}

pub fn retry(page: &Page<ReviewMsg>, reviewed: &ReviewedGame, attempt: &Attempt) -> Html {
    let tip = words(reviewed, reviewed.at).map(|words| line("note", words.tip));
    let message = attempt::message(attempt, text::RETRY_MOVE).or(tip).unwrap_or_default();
    let back = button("button", text::BACK_TO_REVIEW, page.on(ReviewMsg::EndRetry));
    let buttons = match attempt.state {
        AttemptState::Solved | AttemptState::Shown => {
            html! { <>{back}{onwards(page, reviewed, "button primary")}</> }
        }
        _ => attempt::way_back(page, attempt).unwrap_or_default(),
    };
    let tools = html! {
        <>
            {tool(icons::BACK, text::REVIEW, page.on(ReviewMsg::EndRetry))}
            {attempt::tools(page, attempt)}
            {tool(icons::EYE, text::SHOW_SOLUTION, page.on(AttemptMsg::ShowSolution.into()))}
        </>
    };
    let above = html! {
        <div class="task lone">
            <div class="title"><h2>{text::RETRY_MOVE}</h2></div>
            <div class="title note">{small_stone(attempt.player())}{attempt::goal(attempt)}</div>
        </div>
    };
    BoardLayout {
        class: "board-screen",
        title: text::REVIEW,
        tools,
        above,
        scene: attempt::scene(attempt),
        cursor_stone: attempt::cursor_stone(attempt),
        below: panel(page, &attempt.selection, message, buttons),
    }
    .view(page)
}
