//! 分享: a reviewed game or a study as moves, a link, a file or a picture.

use records::Record;
use rules::Line;

use crate::{
    matches::Match,
    navigation::{Route, ShareSource, Shareable},
    runtime::{Cx, Effect, FileName, FocusTarget, Screen},
    settings::Language,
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
    type Args = ShareSource;
    type Msg = ShareMsg;

    fn open(source: ShareSource, cx: &mut Cx<ShareMsg>) -> Option<Self> {
        let mut offer = match source {
            ShareSource::Prepared(offer) => offer,
            ShareSource::Own(match_, players) => whole_game(&match_, players),
        };
        let in_chinese = cx.settings.language == Language::Chinese;
        offer.moves = records::under_rule(offer.rule, in_chinese, &offer.moves);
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

fn whole_game(match_: &Match, players: [String; 2]) -> Shareable {
    let (game, count) = (&match_.game, match_.game.moves().len());
    let line = Line::new(game.setup(), game.moves());
    let (rule, setup, moves) = (game.rule(), game.setup().clone(), game.moves().into());
    let record = Record { rule: Some(rule), setup, moves, players, ..Record::default() };
    Shareable {
        name: String::new(),
        rule,
        moves: line.to_string(),
        route: Route::review(rule, &game.move_string()),
        sgf: Box::new(move || records::write_sgf(&record)),
        stones: line.stones().collect(),
        move_count: count,
        picture_moves: count,
        has_other_moves: false,
        has_notes: false,
        unsaved_moves: 0,
        tried_moves: 0,
    }
}
