//! 我的进步.

use app::progress::{ProgressMsg, ProgressScreen};
use rules::Level;
use yew::prelude::*;

use super::{oversights::oversights, rung_chart::strength, text};
use crate::{
    layout::{
        common::list_page,
        view::{Page, View},
    },
    ui::controls::line,
};

impl View for ProgressScreen {
    fn view(&self, page: &Page<ProgressMsg>) -> Html {
        let content = html! {
            if let Some(games) = self.unaided_games() {
                <section class="card stack">
                    <h2>{text::PATH}</h2>
                    <ol class="rung-path">for level in Level::all() { {rung(page, level, self.has_beaten(level))} }</ol>
                    {line("note", text::PATH_NOTE)}
                </section>
                <section class="card stack"><h2>{text::STRENGTH}</h2>{strength(&self.chart, games)}</section>
                <section class="card stack"><h2>{text::OVERSIGHTS}</h2>{oversights(page, self)}</section>
            }
        };
        list_page(page, text::MY_PROGRESS, content)
    }
}

fn rung(page: &Page<ProgressMsg>, level: Level, is_beaten: bool) -> Html {
    let name = level.name().map(|_| text::level(level));
    let mut label = text::RUNG.with(&[&level.rung()]);
    label.extend(name.iter().map(|name| format!(" {name}")));
    label.extend(is_beaten.then(|| text::BEATEN.get()));
    let onclick = page.on(ProgressMsg::Play(level)).reform(drop);
    html! {
        <li>
            <button type="button" class={is_beaten.then_some("beaten")} aria-label={label} {onclick}>{level.rung()}</button>
            <small aria-hidden="true">{name}</small>
        </li>
    }
}
