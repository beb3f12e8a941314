//! 分享: a reviewed game or a study as moves, a link, a file or a picture.

use crate::{
    effect::{Effect, NumberedStone, Place},
    route::Route,
    screen::{Arrival, Cx, Screen},
};

pub(crate) struct Offer {
    pub moves: String,
    pub route: Route,
    /// A library's is long, so it is written only when it is asked for.
    pub sgf: Box<dyn Fn() -> String>,
    /// Those on the board at the move on screen.
    pub stones: Vec<NumberedStone>,
}

pub struct Share {
    offer: Offer,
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
        Some(Self { text: offer.moves.clone(), offer, picture: None, instead: None, outcome: None })
    }

    fn update(&mut self, message: Msg, cx: &mut Cx<Msg>) {
        let (offer, can_save) = (&self.offer, !cx.device.drops_downloads);
        match message {
            Msg::CopyMoves => self.copy(offer.moves.clone(), None, cx),
            Msg::CopyLink => match &cx.device.public_address {
                Some(address) => self.copy(format!("{address}{}", offer.route), None, cx),
                None => self.copy(offer.moves.clone(), Some(Instead::MovesForLink), cx),
            },
            Msg::SaveSgf if can_save => {
                let (text, then) = ((offer.sgf)(), cx.returning(Msg::Saved));
                cx.perform(Effect::SaveText { name: "gomoku", extension: "sgf", text, then });
            }
            Msg::SaveSgf => self.copy((offer.sgf)(), Some(Instead::TextForFile), cx),
            Msg::SavePicture => {
                let (stones, then) = (offer.stones.clone(), cx.returning(Msg::Drawn));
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
