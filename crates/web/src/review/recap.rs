//! What a result adds in the background.

use app::review::{RecapInset, RecapMsg};
use yew::prelude::*;

use super::{lesson_text, text};
use crate::{
    layout::view::{Page, View},
    ui::{
        board::{Scene, Viewport, diagram},
        controls::{button_with, line},
        icons,
    },
};

impl View for RecapInset {
    fn view(&self, page: &Page<RecapMsg>) -> Html {
        let Some(level) = self.match_.level().filter(|_| self.is_first_win) else {
            return first_lesson(page, self).unwrap_or_default();
        };
        let offer = self.next_level.map(|next| {
            let label = text::TRY_OPPONENT.with(&[&text::level(next)]);
            button_with("plain", None, label.into(), Some(page.on(RecapMsg::PlayAgainst(next))))
        });
        html! { <>{line("first-win", text::FIRST_WIN.with(&[&text::level(level)]))}{offer}</> }
    }
}

fn first_lesson(page: &Page<RecapMsg>, recap: &RecapInset) -> Option<Html> {
    let (review, number) = (recap.review.as_ref()?, recap.moment?);
    let (lesson, played) = (review.lesson(number)?, review.moves()[number - 1]);
    let before = review.game().rewound_to(number - 1);
    let words = lesson_text::words(lesson, review.judgement(number)?, &before, played);
    let shapes = lesson.outlined(&before, played);
    let shown = review.game().rewound_to(number - usize::from(lesson.mistake.is_miss()));
    let mut scene = Scene::of(&shown, usize::MAX);
    scene.show(&shapes, before.turn());
    let stones = shapes.iter().flat_map(|it| it.stones.iter().copied());
    let window = Viewport::around(stones.chain([lesson.line[0]]), 5);
    let content = html! {
        <>
            <span aria-hidden="true">{diagram(&scene, window, "")}</span>
            <span><b>{text::AT_MOVE.with(&[&number, &words.name])}</b><span class="note">{words.tip}</span></span>
            {icons::FORWARD.view()}
        </>
    };
    Some(button_with("row first-lesson", None, content, Some(page.on(RecapMsg::OpenMoment))))
}
