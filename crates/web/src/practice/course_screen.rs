//! One unit of 入门课.

use app::{
    attempt::AttemptState,
    input::Selection,
    navigation::Route,
    practice::{CourseMsg, CourseScreen, Unit},
};
use protocol::{FailureReason, OtherWin};
use puzzles::Task;
use yew::prelude::*;

use super::{course_text::*, text};
use crate::{
    attempt,
    layout::{
        common::{BoardLayout, panel, to_lobby},
        view::{Page, View},
    },
    ui::{
        board::Scene,
        controls::{button, line, small_stone, tool},
        icons,
    },
};

impl View for CourseScreen {
    fn view(&self, page: &Page<CourseMsg>) -> Html {
        let (attempt, number) = (&self.controller.attempt, self.unit.number());
        let onwards = match Unit::numbered(number + 1) {
            _ if !self.is_last_step() => GO_ON,
            Some(_) => NEXT_UNIT,
            None => GO_PLAY,
        };
        let buttons = match self.is_done() {
            true => button("button primary", onwards, page.on(CourseMsg::Onwards)),
            false => attempt::way_back(page, attempt).unwrap_or_default(),
        };
        let to = |number| Unit::numbered(number).map(|unit| page.on(CourseMsg::Go(unit)));
        let title = html! { <h2>{UNIT_NAMED.with(&[&number, &words_of(self.unit).0])}</h2> };
        let you = html! { <>{small_stone(attempt.player())}{YOU_ARE.with(&[&text::color(attempt.player())])}</> };
        let tools = html! {
            <>
                {to_lobby(page)}
                {tool(icons::TARGET, text::PRACTICE, page.go(Route::Practice))}
                if self.has_task() {
                    {attempt::tools(page, attempt)}
                }
            </>
        };
        BoardLayout {
            class: "board-screen course",
            title: COURSE,
            tools,
            above: attempt::head(
                title,
                you,
                [(PREVIOUS_UNIT, to(number - 1)), (SKIP_UNIT, to(number + 1))],
            ),
            scene: scene(self),
            cursor_stone: attempt::cursor_stone(attempt).filter(|_| self.has_task()),
            below: panel(
                page,
                if self.has_task() { &attempt.selection } else { &Selection::Nowhere },
                message(self),
                buttons,
            ),
        }
        .view(page)
    }
}

fn scene(screen: &CourseScreen) -> Scene {
    let (attempt, step) = (&screen.controller.attempt, &screen.unit.steps()[screen.at]);
    let (game, mut scene) = (&attempt.game, attempt::scene(attempt));
    if attempt.state == AttemptState::Playing && attempt.hinted_shapes().is_empty() {
        let shapes = match attempt.can_take_back() {
            true => game.board().threats(game.rule(), attempt.player()),
            false => screen.unit.shapes(step),
        };
        scene.show(&shapes, attempt.player());
    }
    if (screen.unit, screen.at) == (Unit::Five, 0) && !attempt.can_take_back() {
        game.board()
            .five_points(game.rule(), game.turn())
            .for_each(|it| scene[it].suggested = true);
    }
    // White's trap is aimed at them.
    game.passed()
        .iter()
        .flat_map(|it| it.forbidden_points())
        .for_each(|it| scene[it].forbidden = true);
    scene
}

fn message(screen: &CourseScreen) -> Html {
    let (attempt, (prompt, done)) =
        (&screen.controller.attempt, words_of(screen.unit).1[screen.at]);
    let has_three =
        || !attempt.game.board().threats(attempt.game.rule(), attempt.player()).is_empty();
    // The task stays in sight beside what went wrong.
    let again = |words: String| html! { <div>{line("warning", words)}{line("note", prompt)}</div> };
    match attempt.state {
        _ if screen.is_done() => line("advice", done),
        AttemptState::Punished(_) => again(THEY_WIN.with(&[&text::color(!attempt.player())])),
        AttemptState::Strayed(OtherWin::NotAFour)
        | AttemptState::Refuted(FailureReason::NotAFour)
            if attempt.task != Task::Five =>
        {
            again(NO_FOUR.to_string())
        }
        AttemptState::Strayed(_) => line("advice", ANOTHER_WAY),
        AttemptState::Refuted(_) | AttemptState::Drawn => again(OOPS.to_string()),
        AttemptState::Playing => attempt::hint(attempt).unwrap_or_else(|| match attempt.task {
            _ if !attempt.can_take_back() => line("", prompt),
            _ if has_three() => line("", THREE_IS_LEFT),
            Task::DoubleThree => attempt::message(attempt, COURSE).unwrap_or_default(),
            _ => line("", KEEP_ON),
        }),
        _ => Html::default(),
    }
}
