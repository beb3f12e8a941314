//! 棋谱: the player's finished games and studies, and records from elsewhere.

use std::ops::Range;

use crate::{
    dialogs::confirm::{Doubt, confirm},
    effect::{Effect, Place},
    games::{Filter, Games},
    import::{Cue, Import},
    notices::Thing,
    route::Route,
    screen::{Arrival, Cx, Event, Screen},
    store::{Card, Change, Entry, GAMES, LESSONS, Unreadable},
};

#[derive(Default)]
pub struct Shelf {
    /// `None` until they are read.
    pub games: Option<Games>,
    /// Those with a name or a note, the one seen last first.
    pub studies: Vec<Card>,
    /// The id of the study whose name is being typed.
    pub renaming: Option<String>,
    pub import: Import,
    /// Of the latest timer for the filter.
    ticket: u32,
}

#[derive(Clone)]
pub enum Msg {
    Import(Cue),
    Filter(Filter),
    /// The rows in and near the window, among the games that pass the filter.
    InSight(Range<usize>),
    /// These three by the game's key.
    Open(String),
    AskToDelete(String),
    Delete(String),
    OpenStudy(Card),
    AskToRename(Option<String>),
    Rename(String),
    AskToDeleteStudy(Card),
    DeleteStudy(Card),
    Listed(Vec<Entry>, (Vec<Card>, Vec<(Unreadable, Entry)>)),
    Sift(u32),
}

impl From<Cue> for Msg {
    fn from(cue: Cue) -> Self {
        Self::Import(cue)
    }
}

impl Screen for Shelf {
    type Msg = Msg;

    const IS_KEPT: bool = true;

    fn open(mut arrival: Arrival, cx: &mut Cx<Msg>) -> Option<Self> {
        let mut shelf = Self::default();
        list(cx);
        if let Some(dropped) = arrival.take() {
            shelf.import.take(Cue::Pick(dropped), cx);
        }
        Some(shelf)
    }

    fn update(&mut self, message: Msg, cx: &mut Cx<Msg>) {
        match message {
            Msg::Import(cue) => self.import.take(cue, cx),
            Msg::Filter(filter) => self.games.iter_mut().for_each(|it| it.choose(filter, cx)),
            Msg::InSight(rows) => self.games.iter_mut().for_each(|it| it.look_at(rows.clone(), cx)),
            Msg::Open(key) => {
                let mut shown = self.games.iter().flat_map(|games| &games.shown);
                if let Some((_, saved)) = shown.find(|game| game.0 == key) {
                    let route = Route::review(saved.game.rule(), &saved.game.move_string());
                    cx.go(route, Some(Box::new(saved.clone())));
                }
            }
            Msg::AskToDelete(key) => confirm(cx, Doubt::DeleteRecord, Msg::Delete(key)),
            Msg::Delete(key) => {
                cx.saves.change(Change::Delete(key.replacen(GAMES, LESSONS, 1)));
                cx.saves.change(Change::Delete(key));
            }
            Msg::OpenStudy(card) => cx.go(Route::STUDY, Some(Box::new(card))),
            Msg::AskToRename(id) => {
                cx.effects.extend(id.is_some().then_some(Effect::Focus(Place::Text)));
                self.renaming = id;
            }
            Msg::Rename(name) => self.rename(name.trim(), cx),
            Msg::AskToDeleteStudy(card) => confirm(cx, Doubt::DeleteStudy, Msg::DeleteStudy(card)),
            Msg::DeleteStudy(card) => {
                card.deletions().into_iter().for_each(|it| cx.saves.change(it))
            }
            Msg::Listed(games, (cards, unreadable)) => {
                self.games.get_or_insert_default().take(games, cx);
                self.studies = cards.into_iter().filter(Card::is_listed).collect();
                unreadable.into_iter().for_each(|(why, it)| cx.unreadable(why, Thing::Study, it));
            }
            Msg::Sift(ticket) if ticket != self.ticket => return,
            Msg::Sift(_) => self.games.iter_mut().for_each(|games| games.sift(cx)),
        }
        if self.games.as_ref().is_some_and(Games::is_sifting) {
            self.ticket += 1;
            cx.after(0, Msg::Sift(self.ticket));
        }
    }

    fn notice(&mut self, event: Event, cx: &mut Cx<Msg>) {
        match event {
            Event::Stored { .. } | Event::Returned => list(cx),
            Event::Left => {
                self.renaming = None;
                self.import.leave();
            }
            _ => {}
        }
    }
}

fn list(cx: &mut Cx<Msg>) {
    cx.read_store(async |draft| Msg::Listed(draft.entries(GAMES).await, Card::all(draft).await));
}

impl Shelf {
    /// No name at all could take it off the list, and so changes nothing.
    fn rename(&mut self, name: &str, cx: &mut Cx<Msg>) {
        let id = self.renaming.take().filter(|_| !name.is_empty());
        if let Some(card) = self.studies.iter_mut().find(|card| Some(&card.id) == id.as_ref()) {
            name.clone_into(&mut card.name);
            cx.saves.change(Change::Put(card.entry()));
        }
    }
}
