//! 分享.

use app::{
    navigation::Shareable,
    records::{ShareDialog, ShareFallback, ShareMsg, ShareStatus},
};
use yew::prelude::*;

use super::text::{self, Text};
use crate::{
    layout::view::{Page, View},
    ui::{
        controls::{button, line, offered},
        dialog::Dialog,
    },
};

impl View for ShareDialog {
    fn view(&self, page: &Page<ShareMsg>) -> Html {
        let instead = self.instead.map(|instead| match instead {
            ShareFallback::MovesForLink => text::LINK_IS_LOCAL,
            ShareFallback::TextForFile => text::NO_DOWNLOADS,
        });
        let outcome = self.outcome.map(status_text);
        let said: String = [instead, outcome].into_iter().flatten().map(|it| it.get()).collect();
        let [moves, sgf, picture] = contents(&self.offer);
        let title = text::names(&self.offer.name, &self.offer.players).replacen(" · ", "", 1);
        html! {
            <Dialog title={text::SHARE} close={page.close()}>
                <div class="body">
                    {offered(text::MOVE_LIST, &self.text)}
                    <div class="exports">
                        {export(page, "moves", text::COPY_MOVES, &moves, ShareMsg::CopyMoves)}
                        {export(page, "link", text::COPY_LINK, &moves, ShareMsg::CopyLink)}
                        {export(page, "sgf", text::SAVE_SGF, &sgf, ShareMsg::SaveSgf)}
                        {export(page, "picture", text::SAVE_PICTURE, &picture, ShareMsg::SavePicture)}
                    </div>
                    {button("button", text::PRINT_RECORD, page.on(ShareMsg::Print(title)))}
                    if self.offer.tried_moves > 0 {
                        {line("note", text::TRIED_NOT_SHARED.with(&[&self.offer.tried_moves]))}
                    }
                    <div class="outcome" role="status">{said}</div>
                </div>
            </Dialog>
        }
    }
}

pub fn status_text(status: ShareStatus) -> Text {
    match status {
        ShareStatus::Copied => text::COPIED,
        ShareStatus::NotCopied => text::COPY_BY_HAND,
        ShareStatus::Saved => text::FILE_SAVED,
        ShareStatus::NotSaved => text::FILE_NOT_SAVED,
    }
}

/// What the moves or the link, the SGF and the picture each hold.
fn contents(offer: &Shareable) -> [String; 3] {
    let without = match (offer.has_other_moves, offer.has_notes) {
        (true, true) => text::WITHOUT_EITHER.get(),
        (true, false) => text::WITHOUT_VARIATIONS.get(),
        (false, true) => text::WITHOUT_NOTES.get(),
        (false, false) => "",
    };
    let mut sgf =
        if offer.has_notes { text::HOLDS_ALL_AND_NOTES } else { text::HOLDS_ALL }.to_string();
    if offer.unsaved_moves > 0 {
        sgf += &text::WITHOUT_COMPUTER_LINE.with(&[&offer.unsaved_moves]);
    }
    [
        text::HOLDS_MOVES.with(&[&offer.line.steps.len()]) + without,
        sgf,
        text::HOLDS_PICTURE.with(&[&offer.picture_moves]) + without,
    ]
}

fn export(page: &Page<ShareMsg>, name: &str, label: Text, holds: &str, message: ShareMsg) -> Html {
    let id = format!("holds-{name}");
    html! {
        <div>
            <button type="button" class="button" aria-describedby={id.clone()} onclick={page.on(message).reform(drop)}>{label}</button>
            <p {id} class="note">{holds}</p>
        </div>
    }
}
