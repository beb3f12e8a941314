//! 从这里再下.

use play::{
    dialogs::play_on::{Msg, PlayOn},
    store::Slot,
};
use rules::Color;
use yew::prelude::*;

use super::{
    confirm::question,
    page::{Page, View},
    rungs::rungs,
};
use crate::{
    text,
    ui::controls::{choices, line},
};

impl View for PlayOn {
    fn view(&self, page: &Page<Msg>) -> Html {
        let color = |it| (text::color(it).to_string(), it == self.color, page.on(Msg::Color(it)));
        let explanation = html! {
            <>
                <p>{text::PLAY_FROM_HERE_NOTE.with(&[&text::short_color(self.color)])}</p>
                {choices("color", text::YOUR_COLOR, Color::BOTH.map(color).into())}
                {line("note", text::LEVEL)}
                {rungs(text::LEVEL, &|it| it == self.level, &|it| page.on(Msg::Level(it)))}
                if page.saves.under_way(Slot::Practice).is_some() {
                    {line("note", text::PLAY_REPLACES)}
                }
            </>
        };
        question(page, text::PLAY_FROM_HERE, explanation, text::BEGIN, page.on(Msg::Begin))
    }
}
