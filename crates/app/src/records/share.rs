//! 分享: a reviewed game or a study as moves, a link, a file or a picture.

use crate::{
    navigation::Shareable,
    runtime::{Cx, Effect, FileName, FocusTarget, Screen},
};

pub struct ShareDialog {
    pub offer: Shareable,
    /// What was last copied. It is shown too, for where the browser will not copy it.
    pub text: String,
    /// Its address, where the browser drops downloads and it has to be pressed and held instead.
    pub picture: Option<String>,
    /// Why something other than what was asked for is on offer.
    pub instead: Option<ShareFallback>,
    pub outcome: Option<ShareStatus>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShareFallback {
    /// Others could not open a link to this address.
    MovesForLink,
    TextForFile,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShareStatus {
    Copied,
    NotCopied,
    Saved,
    NotSaved,
}

#[derive(Clone)]
pub enum ShareMsg {
    CopyMoves,
    CopyLink,
    SaveSgf,
    SavePicture,
    Copied(bool),
    Saved(bool),
    Drawn(Option<String>),
}

impl Screen for ShareDialog {
    type Args = Shareable;
    type Msg = ShareMsg;

    fn open(offer: Shareable, _: &mut Cx<ShareMsg>) -> Option<Self> {
        Some(Self { text: offer.moves.clone(), offer, picture: None, instead: None, outcome: None })
    }

    fn update(&mut self, message: ShareMsg, cx: &mut Cx<ShareMsg>) {
        let (offer, can_save) = (&self.offer, !cx.browser.drops_downloads);
        let name = match offer.name.is_empty() {
            true => FileName::Dated("gomoku"),
            false => FileName::Given(offer.name.clone()),
        };
        match message {
            ShareMsg::CopyMoves => self.copy(offer.moves.clone(), None, cx),
            ShareMsg::CopyLink => match &cx.browser.public_address {
                Some(address) => self.copy(format!("{address}{}", offer.route), None, cx),
                None => self.copy(offer.moves.clone(), Some(ShareFallback::MovesForLink), cx),
            },
            ShareMsg::SaveSgf if can_save => {
                let (text, then) = ((offer.sgf)(), cx.returning(ShareMsg::Saved));
                cx.perform(Effect::SaveText { name, extension: "sgf", text, then });
            }
            ShareMsg::SaveSgf => self.copy((offer.sgf)(), Some(ShareFallback::TextForFile), cx),
            ShareMsg::SavePicture => {
                let (stones, then) = (offer.stones.clone(), cx.returning(ShareMsg::Drawn));
                cx.perform(Effect::Draw { stones, name: can_save.then_some(name), then });
            }
            ShareMsg::Copied(worked) => {
                self.outcome =
                    Some(if worked { ShareStatus::Copied } else { ShareStatus::NotCopied });
                cx.effects.extend((!worked).then_some(Effect::Focus(FocusTarget::Text)));
            }
            ShareMsg::Drawn(picture @ Some(_)) if !can_save => {
                (self.picture, self.instead, self.outcome) = (picture, None, None);
            }
            ShareMsg::Drawn(picture) => self.update(ShareMsg::Saved(picture.is_some()), cx),
            ShareMsg::Saved(began) => {
                self.instead = None;
                self.outcome = Some(if began { ShareStatus::Saved } else { ShareStatus::NotSaved });
            }
        }
    }
}

impl ShareDialog {
    fn copy(&mut self, text: String, instead: Option<ShareFallback>, cx: &mut Cx<ShareMsg>) {
        cx.perform(Effect::Copy(text.clone(), cx.returning(ShareMsg::Copied)));
        (self.text, self.picture, self.instead, self.outcome) = (text, None, instead, None);
    }
}
