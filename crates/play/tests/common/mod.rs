//! A tab as the page runs it, over a store in memory.
#![allow(dead_code, reason = "each test file uses a part")]

use std::collections::BTreeMap;

use messages::Answer;
use play::{
    Effect, Event, Match,
    settings::{Mode, Settings},
    stored::{self, Backup, CURRENT, Ending, RESULTS, SavedGame, Saving, plan_save},
};
use rules::Moves;

pub type Store = BTreeMap<String, String>;

pub const BLACK_WINS: &str = "h8a1i8a3j8a5k8a7l8";

pub fn friends() -> Settings {
    Settings { mode: Mode::Friend, confirm: false, ..Settings::default() }
}

pub fn keys(store: &Store, prefix: &str) -> Vec<String> {
    store.keys().filter(|key| key.starts_with(prefix)).cloned().collect()
}

pub fn results(store: &Store) -> usize {
    keys(store, RESULTS).len()
}

pub struct Tab {
    pub game: Match,
    pub settings: Settings,
    pub now: u64,
    pub seen: Vec<u32>,
    pub last_saving: Saving,
    /// Every ticket that was issued.
    pub tickets: Vec<u32>,
}

impl Tab {
    pub fn start(store: &mut Store, settings: Settings, seed: u64) -> Self {
        let seen = store
            .get(CURRENT)
            .and_then(|text| stored::SavedGame::read(text).ok())
            .map(|it| it.revision);
        let mut tab = Self::with(Match::new(&settings, 1000, seed), settings, seen);
        let save = tab.game.save();
        tab.apply(store, &[save]);
        tab.send(store, Event::Show);
        tab
    }

    pub fn resume(store: &mut Store, settings: Settings, seed: u64) -> Self {
        let saved = stored::SavedGame::read(&store[CURRENT]).unwrap();
        let mut tab =
            Self::with(Match::resume(saved.clone(), seed), settings, Some(saved.revision));
        tab.send(store, Event::Show);
        tab
    }

    fn with(game: Match, settings: Settings, seen: Option<u32>) -> Self {
        Self {
            game,
            settings,
            now: 1000,
            seen: seen.into_iter().collect(),
            last_saving: Saving::Saved,
            tickets: Vec::new(),
        }
    }

    pub fn send(&mut self, store: &mut Store, event: Event) -> Vec<Effect> {
        let effects = self.game.handle(event, &self.settings, self.now);
        self.apply(store, &effects);
        effects
    }

    fn apply(&mut self, store: &mut Store, effects: &[Effect]) {
        for effect in effects {
            match effect {
                Effect::Ask { ticket, .. } => self.tickets.push(*ticket),
                Effect::Save { game, counts } => {
                    let again = stored::result_keys(game).iter().any(|key| store.contains_key(key));
                    let ending =
                        counts.then_some(if again { Ending::Again } else { Ending::First });
                    let (saving, entries) =
                        plan_save(game, ending, store.get(CURRENT).map(String::as_str), &self.seen);
                    store.extend(entries);
                    self.seen.push(game.revision);
                    self.last_saving = saving;
                }
                _ => {}
            }
        }
    }

    /// Clicks for the player and answers for the computer.
    pub fn play(&mut self, store: &mut Store, moves: &str) {
        for &point in moves.parse::<Moves>().unwrap().iter() {
            let event = match self.tickets.last().filter(|_| self.game.is_computers_turn()) {
                Some(&ticket) => Event::Answer { ticket, answer: Answer::Move(point) },
                None => Event::Click(point),
            };
            self.send(store, event);
        }
    }

    pub fn moves(&self) -> String {
        Moves::from(self.game.game().moves()).to_string()
    }
}

pub fn backup_of(store: &Store) -> Backup {
    Backup::read(&Backup::new(&Settings::default(), store.clone().into_iter().collect()).write())
        .unwrap()
}

pub fn restore(store: &mut Store, backup: &Backup) {
    let entries = stored::merge(&Vec::from_iter(store.clone()), backup.entries());
    store.extend(entries);
}

pub fn current_moves(store: &Store) -> String {
    Moves::from(SavedGame::read(&store[CURRENT]).unwrap().game.moves()).to_string()
}
