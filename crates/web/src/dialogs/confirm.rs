//! A question before something that cannot be undone.

use app::{
    dialogs::{ConfirmDialog, Yes},
    navigation::Confirmation,
};
use yew::prelude::*;

use super::text::{self, Text};
use crate::{
    layout::view::{Frame, Page, View},
    ui::{
        controls::{Action, button},
        dialog::Dialog,
    },
};

impl View for ConfirmDialog {
    fn view(&self, page: &Page<Yes>) -> Html {
        let (title, explanation, label) = match self.confirmation {
            Confirmation::Restart => (text::RESTART, text::RESTART_ASK, text::RESTART),
            Confirmation::ClearTally => (text::CLEAR_TALLY, text::CLEAR_TALLY_ASK, text::CLEAR),
            Confirmation::DeleteRecord => (text::DELETE_GAME, text::DELETE_ASK, text::DELETE),
            Confirmation::DeleteStudy => (text::DELETE_STUDY, text::DELETE_STUDY_ASK, text::DELETE),
            Confirmation::RemovePuzzle => {
                (text::REMOVE_PUZZLE, text::REMOVE_PUZZLE_ASK, text::REMOVE)
            }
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
