//! One unit of 入门课.

use messages::{Detour, Escape, Task};
use play::{
    Route,
    attempt::Stage,
    course::Unit,
    input::Aim,
    screens::course::{Learning, Msg},
};
use yew::prelude::*;

use super::{
    drill,
    layout::{Table, panel, to_lobby},
    page::{Page, View},
};
use crate::{
    text::{self, course::*},
    ui::{
        board::Scene,
        controls::{button, line, small_stone, tool},
        icons,
    },
};

impl View for Learning {
    fn view(&self, page: &Page<Msg>) -> Html {
        let (attempt, number) = (&self.drill.attempt, self.unit.number());
        let onwards = match Unit::numbered(number + 1) {
            _ if !self.is_last_step() => GO_ON,
            Some(_) => NEXT_UNIT,
            None => GO_PLAY,
        };
        let buttons = match self.is_done() {
            true => button("button primary", onwards, page.on(Msg::Onwards)),
            false => drill::way_back(page, attempt).unwrap_or_default(),
        };
        let to = |number| Unit::numbered(number).map(|unit| page.on(Msg::Go(unit)));
        let title = html! { <h2>{UNIT_NAMED.with(&[&number, &words_of(self.unit).0])}</h2> };
        let you = html! { <>{small_stone(attempt.player())}{YOU_ARE.with(&[&text::color(attempt.player())])}</> };
        let tools = html! {
            <>
                {to_lobby(page)}
                {tool(icons::TARGET, text::PRACTICE, page.go(Route::PRACTICE))}
                if self.has_task() {
                    {drill::tools(page, attempt)}
                }
            </>
        };
        Table {
            class: "table course",
            title: COURSE,
            tools,
            above: drill::head(
                title,
                you,
                [(PREVIOUS_UNIT, to(number - 1)), (SKIP_UNIT, to(number + 1))],
            ),
            scene: scene(self),
            hand: drill::hand(attempt).filter(|_| self.has_task()),
            below: panel(
                page,
                if self.has_task() { &attempt.aim } else { &Aim::Nowhere },
                message(self),
                buttons,
            ),
        }
        .view(page)
    }
}

fn scene(learning: &Learning) -> Scene {
    let (attempt, step) = (&learning.drill.attempt, &learning.unit.steps()[learning.at]);
    let (game, mut scene) = (&attempt.game, drill::scene(attempt));
    if attempt.stage == Stage::Playing && attempt.hinted_shapes().is_empty() {
        let shapes = match attempt.can_take_back() {
            true => game.board().threats(game.rule(), attempt.player()),
            false => learning.unit.shapes(step),
        };
        scene.show(&shapes, attempt.player());
    }
    if (learning.unit, learning.at) == (Unit::Five, 0) && !attempt.can_take_back() {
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

fn message(learning: &Learning) -> Html {
    let (attempt, (prompt, done)) =
        (&learning.drill.attempt, words_of(learning.unit).1[learning.at]);
    let has_three =
        || !attempt.game.board().threats(attempt.game.rule(), attempt.player()).is_empty();
    // The task stays in sight beside what went wrong.
    let again = |words: String| html! { <div>{line("warning", words)}{line("note", prompt)}</div> };
    match attempt.stage {
        _ if learning.is_done() => line("advice", done),
        Stage::Punished(_) => again(THEY_WIN.with(&[&text::color(!attempt.player())])),
        Stage::Strayed(Detour::NotAFour) | Stage::Refuted(Escape::NotAFour)
            if attempt.task != Task::Five =>
        {
            again(NO_FOUR.to_string())
        }
        Stage::Strayed(_) => line("advice", ANOTHER_WAY),
        Stage::Refuted(_) | Stage::Drawn => again(OOPS.to_string()),
        Stage::Playing => drill::hint(attempt).unwrap_or_else(|| match attempt.task {
            _ if !attempt.can_take_back() => line("", prompt),
            _ if has_three() => line("", THREE_IS_LEFT),
            Task::DoubleThree => drill::message(attempt, COURSE).unwrap_or_default(),
            _ => line("", KEEP_ON),
        }),
        _ => Html::default(),
    }
}
