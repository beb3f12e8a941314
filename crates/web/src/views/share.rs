//! 分享.

use play::dialogs::share::{Instead, Msg, Outcome, Share};
use yew::prelude::*;

use super::page::{Page, View};
use crate::{
    text,
    ui::{
        controls::{button, offered},
        dialog::Dialog,
    },
};

impl View for Share {
    fn view(&self, page: &Page<Msg>) -> Html {
        let instead = self.instead.map(|instead| match instead {
            Instead::MovesForLink => text::LINK_IS_LOCAL,
            Instead::TextForFile => text::NO_DOWNLOADS,
        });
        let outcome = self.outcome.map(|outcome| match outcome {
            Outcome::Copied => text::COPIED,
            Outcome::NotCopied => text::COPY_BY_HAND,
            Outcome::Saved => text::FILE_SAVED,
            Outcome::NotSaved => text::FILE_NOT_SAVED,
        });
        let holding = self.picture.as_ref().map(|_| text::HOLD_PICTURE);
        let said: String =
            [instead, outcome, holding].into_iter().flatten().map(|it| it.get()).collect();
        html! {
            <Dialog title={text::SHARE} close={page.close()}>
                <div class="body">
                    if let Some(picture) = &self.picture {
                        <img class="picture" src={picture.clone()} alt={text::PICTURE.get()} />
                    } else {
                        {offered(text::MOVE_LIST, &self.text)}
                    }
                    <div class="buttons two-by-two">
                        {button("button", text::COPY_MOVES, page.on(Msg::CopyMoves))}
                        {button("button", text::COPY_LINK, page.on(Msg::CopyLink))}
                        {button("button", text::SAVE_SGF, page.on(Msg::SaveSgf))}
                        {button("button", text::SAVE_PICTURE, page.on(Msg::SavePicture))}
                    </div>
                    <div class="outcome" role="status">{said}</div>
                </div>
            </Dialog>
        }
    }
}
