//! The list of 题集.

use app::{
    navigation::Route,
    records::ImportMsg,
    sets::{SetsMsg, SetsScreen},
    store::StoredSet,
};
use rules::Board;
use yew::prelude::*;

use super::{
    common::{name, size_and_progress},
    text::{self, Text},
};
use crate::{
    layout::{
        common::list_page,
        view::{Page, View},
    },
    records::import_status,
    ui::{
        board::thumbnail,
        controls::{button, file_button, line, link},
    },
};

impl View for SetsScreen {
    fn view(&self, page: &Page<SetsMsg>) -> Html {
        let (received, own) = self.sets.iter().flatten().partition(|it| it.is_received());
        let content = html! {
            <>
                <section class="card stack">
                    {line("note", text::SETS_INTRO)}
                    <div class="buttons">
                        {button("button primary", text::FROM_LISTS, page.on(SetsMsg::Pick))}
                        {link("button", &Route::Study, text::FROM_BOARD.get().into())}
                    </div>
                    <div class="buttons">{file_button(text::FROM_FILE, page.with(|file| ImportMsg::Pick(file).into()))}</div>
                    <div class="stack remarks" role="status">{import_status(page, &self.import.state)}</div>
                </section>
                {list(text::OWN_SETS, own)}
                {list(text::RECEIVED_SETS, received)}
            </>
        };
        list_page(page, text::SETS, content)
    }
}

fn list(title: Text, sets: Vec<&StoredSet>) -> Html {
    html! {
        if !sets.is_empty() {
            <section class="stack">
                <h2>{title}</h2>
                <ul class="card rows pictured">for set in sets { <li>{row(set)}</li> }</ul>
            </section>
        }
    }
}

fn row(stored: &StoredSet) -> Html {
    let (puzzles, count) = (&stored.set.puzzles, size_and_progress(stored));
    let content = html! {
        <>
            {thumbnail(puzzles.first().map_or(&Board::default(), |it| it.game.board()))}
            <span>
                <b>{name(&stored.set)}</b>
                <span class="note">{count}</span>
                <span class="note">{text::date(stored.changed)}</span>
            </span>
        </>
    };
    link("row", &Route::Set(stored.id.clone()), content)
}
