//! A question before something that cannot be undone.

use app::{
    dialogs::{ConfirmDialog, ConfirmMsg},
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
    fn view(&self, page: &Page<ConfirmMsg>) -> Html {
        let mut counts = [0; 2];
        let (title, explanation, label) = match self.confirmation {
            Confirmation::Restart => (text::RESTART, text::RESTART_ASK, text::RESTART),
            Confirmation::ClearTally => (text::CLEAR_TALLY, text::CLEAR_TALLY_ASK, text::CLEAR),
            Confirmation::DeleteRecord => (text::DELETE_GAME, text::DELETE_ASK, text::DELETE),
            Confirmation::DeleteStudy => (text::DELETE_STUDY, text::DELETE_STUDY_ASK, text::DELETE),
            Confirmation::DeleteBranch { moves, notes } => {
                counts = [moves, notes];
                let explanation =
                    if notes > 0 { text::DELETE_NOTES_ASK } else { text::DELETE_MOVES_ASK };
                (text::DELETE_BRANCH, explanation, text::DELETE)
            }
            Confirmation::ChangeStones { moves } => return which_study(page, moves),
            Confirmation::DeleteSet => (text::DELETE_SET, text::DELETE_SET_ASK, text::DELETE),
            Confirmation::RemoveFromSet => {
                (text::REMOVE_PUZZLE, text::REMOVE_FROM_SET_ASK, text::REMOVE)
            }
            Confirmation::RemovePuzzle => {
                (text::REMOVE_PUZZLE, text::REMOVE_PUZZLE_ASK, text::REMOVE)
            }
        };
        question(
            page,
            title,
            html! { <p>{explanation.with(&[&counts[0], &counts[1]])}</p> },
            label,
            page.on(ConfirmMsg::Yes),
        )
    }
}

fn which_study(page: &Page<ConfirmMsg>, moves: usize) -> Html {
    html! {
        <Dialog class="question" title={text::CHANGE_STONES} close={page.close()}>
            <div class="body">
                <p>{text::CHANGE_STONES_ASK}</p>
                if moves > 0 {
                    <p>{text::MOVES_BECOME_STONES}</p>
                }
                <div class="buttons">
                    {button("button", text::CHANGE_THIS_STUDY, page.on(ConfirmMsg::Otherwise))}
                    {button("button primary first", text::BEGIN_NEW_STUDY, page.on(ConfirmMsg::Yes))}
                </div>
                {button("plain", text::CANCEL, page.close())}
            </div>
        </Dialog>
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
