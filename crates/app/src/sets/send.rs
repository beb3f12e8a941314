//! 发送: a puzzle or a set as a QR code, a link, a file or a handout.

use diagrams::QrCode;
use sets::PuzzleSet;

use super::address::link_to;
use crate::{
    navigation::{Route, SendRequest},
    records::ShareStatus,
    runtime::{Cx, Effect, FileName, FocusTarget, Screen},
};

pub struct SendDialog {
    pub set: PuzzleSet,
    pub handout: Route,
    /// Each is `None` if the set is too large for it.
    pub link: Option<String>,
    pub code: Option<QrCode>,
    /// False on an address that others may not reach, until the player asks for them anyway.
    pub shows_link: bool,
    /// The file's text, where the browser drops downloads.
    pub file_text: Option<String>,
    pub outcome: Option<ShareStatus>,
}

#[derive(Clone)]
pub enum SendMsg {
    ShowLink,
    CopyLink,
    SaveFile,
    Copied(bool),
    Saved(bool),
}

impl Screen for SendDialog {
    type Args = Box<SendRequest>;
    type Msg = SendMsg;

    fn open(request: Box<SendRequest>, cx: &mut Cx<SendMsg>) -> Option<Self> {
        let SendRequest { set, handout } = *request;
        let link = link_to(&set, &cx.browser);
        let code = link.as_ref().and_then(|it| QrCode::of(it, QrCode::MOST_ON_SCREEN));
        let shows_link = cx.browser.public_address.is_some();
        Some(Self { set, handout, link, code, shows_link, file_text: None, outcome: None })
    }

    fn update(&mut self, message: SendMsg, cx: &mut Cx<SendMsg>) {
        match message {
            SendMsg::ShowLink => self.shows_link = true,
            SendMsg::CopyLink => {
                self.file_text = None;
                self.link.iter().for_each(|link| copy(link, cx));
            }
            SendMsg::SaveFile if cx.browser.drops_downloads => {
                copy(self.file_text.insert(sets::write_collection(&self.set)), cx)
            }
            SendMsg::SaveFile => {
                let name = FileName::given_or(&self.set.name, "gomoku-puzzles");
                let (text, then) =
                    (sets::write_collection(&self.set), cx.returning(SendMsg::Saved));
                cx.perform(Effect::SaveText { name, extension: "sgf", text, then });
            }
            SendMsg::Copied(worked) => {
                self.outcome = Some(ShareStatus::of_copy(worked));
                cx.effects.extend((!worked).then_some(Effect::Focus(FocusTarget::Text)));
            }
            SendMsg::Saved(began) => self.outcome = Some(ShareStatus::of_download(began)),
        }
    }
}

fn copy(text: &str, cx: &mut Cx<SendMsg>) {
    cx.perform(Effect::Copy(text.to_owned(), cx.returning(SendMsg::Copied)));
}
