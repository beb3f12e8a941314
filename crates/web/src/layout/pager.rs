//! The buttons that step through a game or a line.

use app::input::Input;
use yew::prelude::*;

use super::view::Frame;
use crate::{
    text,
    ui::{
        controls::{Action, icon_button},
        icons,
    },
};

/// To the start and to the end.
pub fn ends(frame: &Frame) -> [Action; 2] {
    [0, usize::MAX].map(|count| frame.input(Input::GoTo(count)))
}

/// `can_go` is backwards and forwards.
pub fn pager(frame: &Frame, label: Html, can_go: [bool; 2], [first, end]: [Action; 2]) -> Html {
    html! {
        <div class="pager">
            {icon_button(icons::FIRST, text::TO_START, can_go[0].then_some(first))}
            {icon_button(icons::BACK, text::PREVIOUS_MOVE, can_go[0].then(|| frame.input(Input::Step(-1))))}
            <span>{label}</span>
            {icon_button(icons::FORWARD, text::NEXT_MOVE, can_go[1].then(|| frame.input(Input::Step(1))))}
            {icon_button(icons::LAST, text::TO_END, can_go[1].then_some(end))}
        </div>
    }
}
