//! 分享: a reviewed game as moves, a link, a file or a picture.

use records::Record;

use crate::{
    effect::{Effect, NumberedStone, Place},
    route::Route,
    screen::{Arrival, Cx, Screen},
};

/// What a review hands over.
pub(crate) struct Offer {
    pub record: Record,
    /// Those on the board at the move on screen.
    pub stones: Vec<NumberedStone>,
}

pub struct Share {
    offer: Offer,
    route: Route,
    /// What was last copied. It is shown too, for where the browser will not copy it.
    pub text: String,
    /// Its address, where the browser drops downloads and it has to be pressed and held instead.
    pub picture: Option<String>,
    /// Why something other than what was asked for is on offer.
    pub instead: Option<Instead>,
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Instead {
    /// Others could not open a link to this address.
    MovesForLink,
    TextForFile,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Copied,
    NotCopied,
    Saved,
    NotSaved,
}

#[derive(Clone)]
pub enum Msg {
    CopyMoves,
    CopyLink,
    SaveSgf,
    SavePicture,
    Copied(bool),
    Saved(bool),
    Drawn(Option<String>),
}

impl Screen for Share {
    type Msg = Msg;

    fn open(mut arrival: Arrival, _: &mut Cx<Msg>) -> Option<Self> {
        let offer: Offer = arrival.take()?;
        let (text, route) = (records::write_moves(&offer.record), arrival.route);
        Some(Self { offer, route, text, picture: None, instead: None, outcome: None })
    }

    fn update(&mut self, message: Msg, cx: &mut Cx<Msg>) {
        let (record, can_save) = (&self.offer.record, !cx.device.drops_downloads);
        match message {
            Msg::CopyMoves => self.copy(records::write_moves(record), None, cx),
            Msg::CopyLink => match &cx.device.public_address {
                Some(address) => self.copy(format!("{address}{}", self.route), None, cx),
                None => self.copy(records::write_moves(record), Some(Instead::MovesForLink), cx),
            },
            Msg::SaveSgf if can_save => {
                let (text, then) = (records::write_sgf(record), cx.returning(Msg::Saved));
                cx.perform(Effect::SaveText { name: "gomoku", extension: "sgf", text, then });
            }
            Msg::SaveSgf => self.copy(records::write_sgf(record), Some(Instead::TextForFile), cx),
            Msg::SavePicture => {
                let (stones, then) = (self.offer.stones.clone(), cx.returning(Msg::Drawn));
                cx.perform(Effect::Draw { stones, saved: can_save, then });
            }
            Msg::Copied(worked) => {
                self.outcome = Some(if worked { Outcome::Copied } else { Outcome::NotCopied });
                cx.effects.extend((!worked).then_some(Effect::Focus(Place::Text)));
            }
            Msg::Drawn(picture @ Some(_)) if !can_save => {
                (self.picture, self.instead, self.outcome) = (picture, None, None);
            }
            Msg::Drawn(picture) => self.update(Msg::Saved(picture.is_some()), cx),
            Msg::Saved(began) => {
                self.instead = None;
                self.outcome = Some(if began { Outcome::Saved } else { Outcome::NotSaved });
            }
        }
    }
}

impl Share {
    fn copy(&mut self, text: String, instead: Option<Instead>, cx: &mut Cx<Msg>) {
        cx.perform(Effect::Copy(text.clone(), cx.returning(Msg::Copied)));
        (self.text, self.picture, self.instead, self.outcome) = (text, None, instead, None);
    }
}
