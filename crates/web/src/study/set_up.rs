//! Setting up a study's position.

use app::study::{Edit, Editor, StoneChange, StudyMsg, Tool};
use rules::Color;
use yew::prelude::*;

use super::{header::rule_choice, text};
use crate::{
    layout::{picture_buttons::picture_buttons, view::Page},
    ui::controls::{button, choices, line},
};

/// The symmetries of `Point::mirrored` that turn the board clockwise, and swap left and right.
const CLOCKWISE: u8 = 5;
const SIDEWAYS: u8 = 1;

pub fn panel(page: &Page<StudyMsg>, editor: &Editor, chosen: Tool) -> Html {
    let study = &editor.study;
    let edit = |edit| page.on(StudyMsg::Edit(edit));
    let tools = [
        (text::IN_TURN, Tool::InTurn),
        (text::BLACK_STONES, Tool::Stone(Color::Black)),
        (text::WHITE_STONES, Tool::Stone(Color::White)),
        (text::ERASER, Tool::Eraser),
    ]
    .map(|(name, tool)| (name.to_string(), tool == chosen, page.on(StudyMsg::Tool(tool))));
    let turn = |it| (text::color(it).to_string(), it == study.line().turn(), edit(Edit::Turn(it)));
    html! {
        <>
            <div class="modes">{choices("tool", text::TOOL, tools.into())}</div>
            {choices("turn", text::WHOSE_TURN, Color::BOTH.map(turn).into())}
            {rule_choice(page, study)}
            <div class="buttons">
                {button("button", text::TURN, edit(Edit::Mirror(CLOCKWISE)))}
                {button("button", text::MIRROR, edit(Edit::Mirror(SIDEWAYS)))}
                {button("button", text::CLEAR, page.on(StudyMsg::New))}
            </div>
            {picture_buttons(page)}
            if editor.stone_change() == StoneChange::InNewStudy {
                {line("note", text::BEGINS_ANEW)}
            }
        </>
    }
}
