//! 棋谱.

use app::records::{RecordsMsg, RecordsScreen};
use yew::prelude::*;

use super::{game_list::games, import::import, study_list::studies, text};
use crate::layout::{
    common::list_page_of_class,
    view::{Page, View},
};

impl View for RecordsScreen {
    fn view(&self, page: &Page<RecordsMsg>) -> Html {
        let content = html! {
            <>
                <div class="stack">
                    {import(page, &self.import.state)}
                    if !self.studies.is_empty() {
                        {studies(page, self)}
                    }
                </div>
                if let Some(list) = &self.games {
                    {games(page, list)}
                }
            </>
        };
        list_page_of_class("page records", page, text::RECORDS, content)
    }
}
