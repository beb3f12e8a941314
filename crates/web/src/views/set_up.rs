//! Setting up a study's position.

use play::{
    screens::study::Msg,
    study::{Edit, Study, Tool},
};
use rules::{Color, Rule};
use yew::prelude::*;

use super::page::Page;
use crate::{
    text::{self, study::*},
    ui::controls::{button, choices, line},
};

/// The symmetries of `Point::mirrored` that turn the board clockwise, and swap left and right.
const CLOCKWISE: u8 = 5;
const SIDEWAYS: u8 = 1;

pub fn panel(page: &Page<Msg>, study: &Study, chosen: Tool) -> Html {
    let edit = |edit| page.on(Msg::Edit(edit));
    let tools = [
        (IN_TURN, Tool::InTurn),
        (BLACK_STONES, Tool::Stone(Color::Black)),
        (WHITE_STONES, Tool::Stone(Color::White)),
        (ERASER, Tool::Eraser),
    ]
    .map(|(name, tool)| (name.to_string(), tool == chosen, page.on(Msg::Tool(tool))));
    let turn = |it| (text::color(it).to_string(), it == study.line().turn(), edit(Edit::Turn(it)));
    let rule = |&it| (text::rule(it).to_string(), it == study.card.rule, edit(Edit::Rule(it)));
    html! {
        <>
            <div class="modes">{choices("tool", TOOL, tools.into())}</div>
            {choices("turn", WHOSE_TURN, Color::BOTH.map(turn).into())}
            <div class="modes">{choices("rule", text::RULE, Rule::ALL.iter().map(rule).collect())}</div>
            <div class="buttons">
                {button("button", TURN, edit(Edit::Mirror(CLOCKWISE)))}
                {button("button", MIRROR, edit(Edit::Mirror(SIDEWAYS)))}
                {button("button", text::CLEAR, edit(Edit::Clear))}
            </div>
            if study.has_moves() {
                {line("note", BEGINS_ANEW)}
            }
        </>
    }
}
