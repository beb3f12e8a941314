//! 棋谱: the player's finished games, and records from elsewhere.

use messages::Reading;
use records::{Record, Refusal};

use crate::{
    dialogs::{
        backup::Errand,
        confirm::{Doubt, confirm},
    },
    effect::{Effect, File},
    notices::Thing,
    route::Route,
    routing::Kind,
    screen::{Arrival, Cx, Event, Screen},
    store::{Change, Entry, GAMES, LESSONS, SavedGame, read_game},
};

/// How many more games a list shows at a time.
const PAGE: usize = 30;

/// Enough bytes of any input for the reader to read it, or to say what is too large.
const ENOUGH: usize = records::MOST_BYTES + 1;

type Games = Vec<Result<Record, Refusal>>;

pub struct Shelf {
    /// The newest games with their keys; `None` until they are read.
    pub games: Option<Vec<(String, SavedGame)>>,
    /// How many there are in all.
    pub stored: usize,
    wanted: usize,
    pub import: Import,
    /// How to restore the latest input, should it turn out to be a backup.
    as_backup: Option<Errand>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Import {
    Nothing,
    Reading,
    FileUnreadable,
    Refused(Refusal),
    /// To choose from or to check, and how many of them are listed.
    Games(Games, usize),
}

#[derive(Clone)]
pub enum Msg {
    Paste(String),
    Pick(File),
    /// The text field is being changed, so its last error is out of date.
    Typed,
    /// By its place among the imported games.
    OpenImported(usize),
    MoreImported,
    /// The input that was refused for being a backup.
    Restore,
    /// These three by the game's key.
    Open(String),
    AskToDelete(String),
    Delete(String),
    More,
    Listed(usize, Vec<Entry>),
    FileRead(Option<Vec<u8>>),
    Read(Result<Games, Refusal>),
}

impl Screen for Shelf {
    type Msg = Msg;

    const IS_KEPT: bool = true;

    fn open(mut arrival: Arrival, cx: &mut Cx<Msg>) -> Option<Self> {
        let mut shelf =
            Self { games: None, stored: 0, wanted: PAGE, import: Import::Nothing, as_backup: None };
        shelf.list(cx);
        if let Some(dropped) = arrival.take() {
            shelf.update(Msg::Pick(dropped), cx);
        }
        Some(shelf)
    }

    fn update(&mut self, message: Msg, cx: &mut Cx<Msg>) {
        match message {
            Msg::Paste(text) => {
                let start = &text[..text.ceil_char_boundary(ENOUGH)];
                cx.have_read(&Reading::Pasted(start), Msg::Read);
                (self.import, self.as_backup) = (Import::Reading, Some(Errand::RestoreText(text)));
            }
            Msg::Pick(file) => {
                cx.perform(Effect::ReadFile(
                    file.clone(),
                    ENOUGH as u64,
                    cx.returning(Msg::FileRead),
                ));
                (self.import, self.as_backup) = (Import::Reading, Some(Errand::Restore(file)));
            }
            Msg::Restore => {
                self.import = Import::Nothing;
                self.as_backup.take().into_iter().for_each(|errand| cx.open(Kind::Backup, errand));
            }
            Msg::FileRead(Some(bytes)) => cx.have_read(&Reading::File(&bytes), Msg::Read),
            Msg::FileRead(None) => self.import = Import::FileUnreadable,
            Msg::Read(read) => self.import = imported(read, cx),
            Msg::Typed => self.forget_error(),
            Msg::OpenImported(index) => {
                if let Import::Games(games, _) = &self.import
                    && let Some(Ok(record)) = games.get(index)
                {
                    review(record.clone(), cx);
                }
            }
            Msg::MoreImported => {
                if let Import::Games(_, listed) = &mut self.import {
                    *listed += PAGE;
                }
            }
            Msg::Open(key) => {
                if let Some((_, saved)) = self.games.iter().flatten().find(|game| game.0 == key) {
                    let route = Route::review(saved.game.rule(), &saved.game.move_string());
                    cx.go(route, Some(Box::new(saved.clone())));
                }
            }
            Msg::AskToDelete(key) => confirm(cx, Doubt::DeleteRecord, Msg::Delete(key)),
            Msg::Delete(key) => {
                cx.saves.change(Change::Delete(key.replacen(GAMES, LESSONS, 1)));
                cx.saves.change(Change::Delete(key));
            }
            Msg::More => {
                self.wanted += PAGE;
                self.list(cx);
            }
            Msg::Listed(stored, entries) => self.shelve(stored, entries, cx),
        }
    }

    fn notice(&mut self, event: Event, cx: &mut Cx<Msg>) {
        match event {
            Event::Stored { .. } | Event::Returned => self.list(cx),
            Event::Left if !matches!(self.import, Import::Games(..)) => {
                self.import = Import::Nothing
            }
            _ => {}
        }
    }
}

impl Shelf {
    fn list(&self, cx: &mut Cx<Msg>) {
        let wanted = self.wanted;
        cx.read_store(async move |draft| {
            let (keys, mut entries) = (draft.keys(GAMES).await, Vec::new());
            for key in keys.iter().rev().take(wanted) {
                entries.extend(draft.get(key).await.map(|raw| (key.clone(), raw)));
            }
            Msg::Listed(keys.len(), entries)
        });
    }

    fn shelve(&mut self, stored: usize, entries: Vec<Entry>, cx: &mut Cx<Msg>) {
        let (unread, mut games) = (stored - entries.len(), Vec::new());
        for (key, raw) in entries {
            match read_game(&raw) {
                Ok(game) => games.push((key, game)),
                Err(why) => cx.unreadable(why, Thing::Record, (key, raw)),
            }
        }
        (self.stored, self.games) = (games.len() + unread, Some(games));
    }

    fn forget_error(&mut self) {
        if matches!(self.import, Import::FileUnreadable | Import::Refused(_)) {
            self.import = Import::Nothing;
        }
    }
}

/// One game opens at once, unless the player should first see what was skipped.
fn imported(read: Result<Games, Refusal>, cx: &mut Cx<Msg>) -> Import {
    match read.as_deref() {
        Err(refusal) | Ok([Err(refusal)]) => Import::Refused(refusal.clone()),
        Ok([Ok(record)]) if record.skipped.is_empty() => {
            review(record.clone(), cx);
            Import::Nothing
        }
        Ok(_) => Import::Games(read.unwrap_or_default(), PAGE),
    }
}

/// A record without a rule gets the player's usual one, if it is legal under that.
fn review(record: Record, cx: &mut Cx<Msg>) {
    let usual = Some(cx.settings.rule)
        .filter(|&rule| record.replay(rule).is_ok_and(|replay| replay.foul.is_none()));
    let route = Route::review(record.rule.or(usual).unwrap_or_default(), &record.move_string());
    cx.go(route, Some(Box::new(record)));
}
