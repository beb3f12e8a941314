//! 棋谱.

use app::records::{RecordsMsg, RecordsScreen};
use yew::prelude::*;

use super::{game_list::games, import::import, study_list::studies, text};
use crate::{
    layout::{
        common::list_page_of_class,
        view::{Page, View},
    },
    ui::{controls::labelled, icons},
};

impl View for RecordsScreen {
    fn view(&self, page: &Page<RecordsMsg>) -> Html {
        let toggle = page.on(RecordsMsg::ToggleImport).reform(drop);
        let content = html! {
            <>
                <div class="stack importing">
                    <button type="button" class="button" aria-expanded={self.shows_import.to_string()} onclick={toggle}>
                        {labelled(icons::PLUS, text::IMPORT)}
                    </button>
                    // Only hidden, so that what was typed outlasts folding it.
                    <div class="stack" hidden={!self.shows_import}>{import(page, &self.import.state)}</div>
                </div>
                if let Some(list) = &self.games {
                    {games(page, list, self.lists_all_games || self.studies.is_empty())}
                }
                if !self.studies.is_empty() {
                    {studies(page, self)}
                }
            </>
        };
        list_page_of_class("page records", page, text::RECORDS, content)
    }
}
