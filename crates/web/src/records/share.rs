//! 分享.

use app::records::{ShareDialog, ShareFallback, ShareMsg, ShareStatus};
use yew::prelude::*;

use super::text;
use crate::{
    layout::view::{Page, View},
    ui::{
        controls::{button, offered},
        dialog::Dialog,
    },
};

impl View for ShareDialog {
    fn view(&self, page: &Page<ShareMsg>) -> Html {
        let instead = self.instead.map(|instead| match instead {
            ShareFallback::MovesForLink => text::LINK_IS_LOCAL,
            ShareFallback::TextForFile => text::NO_DOWNLOADS,
        });
        let outcome = self.outcome.map(|outcome| match outcome {
            ShareStatus::Copied => text::COPIED,
            ShareStatus::NotCopied => text::COPY_BY_HAND,
            ShareStatus::Saved => text::FILE_SAVED,
            ShareStatus::NotSaved => text::FILE_NOT_SAVED,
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
                        {button("button", text::COPY_MOVES, page.on(ShareMsg::CopyMoves))}
                        {button("button", text::COPY_LINK, page.on(ShareMsg::CopyLink))}
                        {button("button", text::SAVE_SGF, page.on(ShareMsg::SaveSgf))}
                        {button("button", text::SAVE_PICTURE, page.on(ShareMsg::SavePicture))}
                    </div>
                    <div class="outcome" role="status">{said}</div>
                </div>
            </Dialog>
        }
    }
}
