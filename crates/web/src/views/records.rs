//! 棋谱.

use play::screens::records::{Msg, Shelf};
use yew::prelude::*;

use super::{
    games::games,
    import::import,
    layout::sheet_of_class,
    page::{Page, View},
    studies::studies,
};
use crate::text;

impl View for Shelf {
    fn view(&self, page: &Page<Msg>) -> Html {
        let content = html! {
            <>
                <div class="stack">
                    {import(page, &self.import.state)}
                    if !self.studies.is_empty() {
                        {studies(page, &self.studies, self.renaming.as_deref())}
                    }
                </div>
                if let Some(list) = &self.games {
                    {games(page, list)}
                }
            </>
        };
        sheet_of_class("page shelf", page, text::RECORDS, content)
    }
}
