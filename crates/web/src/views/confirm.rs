//! A question before something that cannot be undone.

use play::dialogs::confirm::{Confirm, Doubt, Yes};
use yew::prelude::*;

use super::page::{Frame, Page, View};
use crate::{
    text::{self, Text},
    ui::{
        controls::{Action, button},
        dialog::Dialog,
    },
};

impl View for Confirm {
    fn view(&self, page: &Page<Yes>) -> Html {
        let (title, explanation, label) = match self.doubt {
            Doubt::Restart => (text::RESTART, text::RESTART_ASK, text::RESTART),
            Doubt::ClearTally => (text::CLEAR_TALLY, text::CLEAR_TALLY_ASK, text::CLEAR),
            Doubt::DeleteRecord => (text::DELETE_GAME, text::DELETE_ASK, text::DELETE),
            Doubt::DeleteStudy => (text::DELETE_STUDY, text::DELETE_STUDY_ASK, text::DELETE),
            Doubt::RemovePuzzle => (text::REMOVE_PUZZLE, text::REMOVE_PUZZLE_ASK, text::REMOVE),
        };
        question(page, title, html! { <p>{explanation}</p> }, label, page.on(Yes))
    }
}

pub fn question(frame: &Frame, title: Text, explanation: Html, label: Text, yes: Action) -> Html {
    html! {
        <Dialog class="question" {title} close={frame.close()}>
            <div class="body">
                <div class="stack">{explanation}</div>
                <div class="buttons">
                    {button("button", text::CANCEL, frame.close())}
                    {button("button primary first", label, yes)}
                </div>
            </div>
        </Dialog>
    }
}
