//! 分享: a reviewed game or a study as moves, a link, a file or a picture.

use records::Record;
use rules::Line;

use crate::{
    matches::Match,
    navigation::{Destination, Link, PictureRequest, PrintRequest, Route, ShareSource, Shareable},
    runtime::{Cx, Effect, FileName, FocusTarget, Screen},
    settings::Language,
};

pub struct ShareDialog {
    pub offer: Shareable,
    /// As text, under the name of their rule.
    moves: String,
    /// What was last copied. It is shown too, for where the browser will not copy it.
    pub text: String,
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

impl ShareStatus {
    pub(crate) fn of_copy(worked: bool) -> Self {
        if worked { Self::Copied } else { Self::NotCopied }
    }

    pub(crate) fn of_download(began: bool) -> Self {
        if began { Self::Saved } else { Self::NotSaved }
    }
}

#[derive(Clone)]
pub enum ShareMsg {
    CopyMoves,
    CopyLink,
    SaveSgf,
    SavePicture,
    /// With a title, as the page words it.
    Print(String),
    Copied(bool),
    Saved(bool),
}

impl Screen for ShareDialog {
    type Args = ShareSource;
    type Msg = ShareMsg;

    fn open(source: ShareSource, cx: &mut Cx<ShareMsg>) -> Option<Self> {
        let offer = match source {
            ShareSource::Prepared(offer) => *offer,
            ShareSource::Own(match_, players) => whole_game(&match_, players),
        };
        let in_chinese = cx.settings.language == Language::Chinese;
        let moves = records::under_rule(offer.rule, in_chinese, &offer.line.to_string());
        Some(Self { text: moves.clone(), moves, offer, instead: None, outcome: None })
    }

    fn update(&mut self, message: ShareMsg, cx: &mut Cx<ShareMsg>) {
        let (offer, can_save) = (&self.offer, !cx.browser.drops_downloads);
        let name = FileName::given_or(&offer.name, "gomoku");
        match message {
            ShareMsg::CopyMoves => self.copy(self.moves.clone(), None, cx),
            ShareMsg::CopyLink => match &cx.browser.public_address {
                Some(address) => self.copy(format!("{address}{}", offer.route), None, cx),
                None => self.copy(self.moves.clone(), Some(ShareFallback::MovesForLink), cx),
            },
            ShareMsg::SaveSgf if can_save => {
                let (text, then) = ((offer.sgf)(), cx.returning(ShareMsg::Saved));
                cx.perform(Effect::SaveText { name, extension: "sgf", text, then });
            }
            ShareMsg::SaveSgf => self.copy((offer.sgf)(), Some(ShareFallback::TextForFile), cx),
            ShareMsg::SavePicture => {
                let (name, labels, mut line) =
                    (offer.name.clone(), offer.labels.clone(), offer.line.clone());
                line.steps.truncate(offer.picture_moves);
                cx.open(Destination::SavePicture(Box::new(PictureRequest { name, line, labels })));
            }
            ShareMsg::Print(title) => {
                let address = format!("game/{}", Link::new(offer.rule, &offer.line.to_string()));
                cx.open(Destination::Print(PrintRequest {
                    address,
                    title,
                    origin: Some(offer.route.clone()),
                }));
            }
            ShareMsg::Copied(worked) => {
                self.outcome = Some(ShareStatus::of_copy(worked));
                cx.effects.extend((!worked).then_some(Effect::Focus(FocusTarget::Text)));
            }
            ShareMsg::Saved(began) => {
                self.instead = None;
                self.outcome = Some(ShareStatus::of_download(began));
            }
        }
    }
}

impl ShareDialog {
    fn copy(&mut self, text: String, instead: Option<ShareFallback>, cx: &mut Cx<ShareMsg>) {
        cx.perform(Effect::Copy(text.clone(), cx.returning(ShareMsg::Copied)));
        (self.text, self.instead, self.outcome) = (text, instead, None);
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
        line,
        players: record.players.clone(),
        route: Route::review(rule, &game.move_string()),
        sgf: Box::new(move || records::write_sgf(&record)),
        labels: Vec::new(),
        picture_moves: count,
        has_other_moves: false,
        has_notes: false,
        unsaved_moves: 0,
        tried_moves: 0,
    }
}
