//! 从这里再下.

use app::{
    game::{PlayOnDialog, PlayOnMsg},
    matches::Slot,
};
use rules::Color;
use yew::prelude::*;

use super::{rungs::rungs, text};
use crate::{
    dialogs::confirm::question,
    layout::view::{Page, View},
    ui::controls::{choices, line},
};

impl View for PlayOnDialog {
    fn view(&self, page: &Page<PlayOnMsg>) -> Html {
        let color =
            |it| (text::color(it).to_string(), it == self.color, page.on(PlayOnMsg::Color(it)));
        let explanation = html! {
            <>
                <p>{text::PLAY_FROM_HERE_NOTE.with(&[&text::short_color(self.color)])}</p>
                {choices("color", text::YOUR_COLOR, Color::BOTH.map(color).into())}
                {line("note", text::LEVEL)}
                {rungs(text::LEVEL, &|it| it == self.level, &|it| page.on(PlayOnMsg::Level(it)))}
                if let Some(replaced) = page.store.under_way(Slot::Practice) {
                    {line("note", if replaced.is_worth_keeping() { text::PLAY_KEEPS } else { text::PLAY_REPLACES })}
                }
            </>
        };
        question(page, text::PLAY_FROM_HERE, explanation, text::BEGIN, page.on(PlayOnMsg::Begin))
    }
}
