//! 发送.

use app::sets::{SendDialog, SendMsg};
use yew::prelude::*;

use super::{
    common::{drawing, given_or, name},
    text::{self, Text},
};
use crate::{
    layout::view::{Page, View},
    records::status_text,
    ui::{
        controls::{button, line, offered},
        dialog::Dialog,
    },
};

impl View for SendDialog {
    fn view(&self, page: &Page<SendMsg>) -> Html {
        let (link, code) = (
            self.link.as_ref().filter(|_| self.shows_link),
            self.code.as_ref().filter(|_| self.shows_link),
        );
        let title = match &self.set.puzzles[..] {
            [puzzle] if self.set.name.is_empty() => {
                given_or(&puzzle.title, text::A_PUZZLE.to_string())
            }
            all => format!("{} · {}", name(&self.set), text::PUZZLE_COUNT.with(&[&all.len()])),
        };
        let remark = match (&self.link, &self.code) {
            (None, _) => line("warning", text::TOO_LARGE_FOR_LINK),
            _ if page.browser.public_address.is_none() => line("warning", text::IS_LOCAL),
            (_, None) => line("warning", text::TOO_LARGE_FOR_CODE),
            _ => line("", text::SCAN_IT),
        };
        let offered = match &self.file_text {
            Some(sgf) => Some(offered(text::FILE_TEXT, sgf)),
            None => link.map(|link| offered(text::LINK, link)),
        };
        html! {
            <Dialog class={if code.is_some() { "wide projected" } else { "" }} title={text::SEND} close={page.close()}>
                <div class={classes!("body", code.map(|_| "side-by-side"))}>
                    if let Some(code) = code {
                        {drawing("qr-code", text::QR_CODE.to_string(), code.svg.clone())}
                    }
                    <div class="stack">
                        <h3 class="set-name">{title}</h3>
                        {remark}
                        <>{offered}</>
                        if link.is_some() {
                            {button("button primary", text::COPY_LINK, page.on(SendMsg::CopyLink))}
                        }
                        <div class="buttons">
                            {button("button", text::SAVE_FILE, page.on(SendMsg::SaveFile))}
                            {button("button", text::PRINT_HANDOUT, page.go(self.handout.clone()))}
                        </div>
                        {line("note", if self.file_text.is_some() { text::FILE_AS_TEXT } else { text::FILE_NOTE })}
                        if !self.shows_link && self.link.is_some() {
                            {button("plain", text::SHOW_ANYWAY, page.on(SendMsg::ShowLink))}
                        }
                        <div class="outcome" role="status">{self.outcome.map(status_text).map(Text::get)}</div>
                    </div>
                </div>
            </Dialog>
        }
    }
}
