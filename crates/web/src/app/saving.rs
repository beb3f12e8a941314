//! Loading and saving the current match and 战绩, in step with other tabs.

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use play::{
    Match, Route,
    stored::{
        CURRENT, Ending, Entry, Opponent, RESULTS, SavedGame, Saving, Tally, Unreadable, merge,
        plan_save, result_keys, set_aside,
    },
};
use wasm_bindgen::closure::Closure;
use web_sys::BroadcastChannel;

use super::{App, Sender};
use crate::{
    browser::{
        self, local,
        store::{Failure, Result, Transaction},
    },
    text::{self, Text},
};

/// The page starts without its data if the store is silent for this long.
const OPENING_PATIENCE_MS: u32 = 5000;

pub struct Saves {
    /// The revisions of the current match that this tab has read or written.
    seen: Vec<u32>,
    /// Tells other tabs that something was stored.
    channel: Option<(BroadcastChannel, EventListener)>,
    opening: Option<Timeout>,
    /// By [`Failure`]: whether the player has been told.
    told: [bool; 2],
    asked_to_persist: bool,
}

impl Saves {
    pub fn new(sender: &Sender) -> Self {
        let sender = sender.clone();
        let channel = BroadcastChannel::new("gomoku").ok().map(|channel| {
            let listener = EventListener::new(&channel, "message", move |_| {
                sender.send(App::look_for_other_tabs)
            });
            (channel, listener)
        });
        Self { seen: Vec::new(), channel, opening: None, told: [false; 2], asked_to_persist: false }
    }
}

impl App {
    pub(super) fn load(&mut self) {
        self.load_settings();
        self.saves.opening = Some(self.later(
            OPENING_PATIENCE_MS,
            Box::new(|app| app.loaded(Err(Failure::Unavailable), None)),
        ));
        self.look_for_other_tabs();
    }

    pub(super) fn load_settings(&mut self) {
        let (settings, unreadable) = local::settings();
        self.settings = settings;
        self.apply_settings();
        for (name, word) in unreadable {
            self.tell(text::COULD_NOT_READ.with(&[&text::A_SETTING]));
            self.write(vec![set_aside(&name, &word)], None, move |_| local::remove(&name));
        }
    }

    pub fn look_for_other_tabs(&mut self) {
        self.read_again(Some(text::CAUGHT_UP));
    }

    /// Reads the current match and 战绩 again. `notice` is given if the game on screen changes.
    pub(super) fn read_again(&mut self, notice: Option<Text>) {
        let reading = async { Transaction::begin(false).await?.get(CURRENT).await };
        self.after(reading, move |app, stored| app.loaded(stored, notice));
        self.count_results();
    }

    fn loaded(&mut self, stored: Result<Option<String>>, notice: Option<Text>) {
        match stored.map(|raw| raw.map(|raw| (SavedGame::read(&raw), raw))) {
            Ok(Some((Ok(saved), _))) => self.catch_up(saved, notice),
            Ok(Some((Err(why), raw))) => {
                self.unreadable(why, text::THE_SAVED_GAME, (CURRENT.to_owned(), raw))
            }
            Ok(None) => {}
            Err(failure) => self.cannot_save(failure),
        }
        if self.saves.opening.take().is_some() {
            self.enter_address();
        }
    }

    fn catch_up(&mut self, saved: SavedGame, notice: Option<Text>) {
        if self.saves.seen.contains(&saved.revision) {
            return;
        }
        if let Some(notice) = notice.filter(|_| self.route == Some(Route::Game)) {
            self.mention(notice.to_string());
        }
        self.announcement.clear();
        self.unsaved.shelve_current();
        self.store_unsaved();
        self.saves.seen = vec![saved.revision];
        self.current = Some(Match::resume(local::with_clock(saved), browser::seed()));
    }

    fn count_results(&self) {
        let counting = async {
            let (store, mut tally) = (Transaction::begin(false).await?, Tally::default());
            for opponent in Opponent::ALL {
                for (column, prefix) in opponent.prefixes().iter().enumerate() {
                    *tally.count_mut(opponent, column) = store.count(prefix).await?;
                }
            }
            Ok(tally)
        };
        self.after(counting, |app, tally: Result<Tally>| {
            app.tally = tally.ok().or(app.tally).or(Some(Tally::default()))
        });
    }

    pub(super) fn save(&mut self, game: SavedGame, counts: bool) {
        let seen = self.saves.seen.clone();
        self.saves.seen.push(game.revision);
        // The result shows at once, and also where nothing can be stored.
        if let Some((tally, column)) = self.tally.as_mut().zip(game.column()).filter(|_| counts) {
            *tally.count_mut(game.opponent(), column) += 1;
        }
        self.after(save_match(game.clone(), counts, seen), move |app, saving| {
            let tally_may_differ = counts || matches!(saving, Ok(Saving::Behind(_)));
            match saving {
                Ok(Saving::Saved) => {
                    app.looks_the_same = true;
                    app.ask_to_persist();
                    app.store_unsaved();
                }
                Ok(Saving::Behind(other)) => app.catch_up(*other, Some(text::CAUGHT_UP)),
                Ok(Saving::Blocked) => app.cannot_save(Failure::Newer),
                Err(failure) => {
                    app.unsaved
                        .hold(plan_save(&game, counts.then_some(Ending::First), None, &[]).1);
                    return app.cannot_save(failure);
                }
            }
            app.tell_other_tabs();
            if tally_may_differ {
                app.count_results();
            }
        });
    }

    pub fn clear_tally(&mut self) {
        self.unsaved.forget_results();
        let clearing = async {
            let store = Transaction::begin(true).await?;
            store.delete_under(RESULTS)?;
            store.commit().await
        };
        self.tally = Some(Tally::default());
        self.after(clearing, |app, cleared| app.written(cleared, |app| app.count_results()));
    }

    /// Writes `entries` and deletes a key in one transaction, and runs `then` if that worked.
    pub fn write(
        &self,
        entries: Vec<Entry>,
        delete: Option<String>,
        then: impl FnOnce(&mut Self) + 'static,
    ) {
        self.after(change(entries.clone(), delete), |app, written| {
            if written.is_err() {
                app.unsaved.hold(entries);
            }
            app.written(written, then);
        });
    }

    fn written(&mut self, written: Result<()>, then: impl FnOnce(&mut Self)) {
        match written {
            Ok(()) => {
                self.tell_other_tabs();
                then(self);
            }
            Err(failure) => self.cannot_save(failure),
        }
    }

    /// Says so, and moves a damaged entry aside.
    pub fn unreadable(&mut self, why: Unreadable, what: Text, (key, raw): Entry) {
        if why == Unreadable::Newer {
            return self.cannot_save(Failure::Newer);
        }
        self.tell(text::COULD_NOT_READ.with(&[&what]));
        let moving = async move {
            let store = Transaction::begin(true).await?;
            // A new game may have been saved under the key since it was read.
            if store.get(&key).await?.is_some_and(|now| now == raw) {
                store.put(&[set_aside(&key, &raw)])?;
                store.delete(&key)?;
            }
            store.commit().await
        };
        self.after(moving, |app, moved| app.written(moved, |_| ()));
    }

    pub fn cannot_save(&mut self, failure: Failure) {
        if !std::mem::replace(&mut self.saves.told[failure as usize], true) {
            self.tell(
                if failure == Failure::Newer { text::NEWER_DATA } else { text::CANNOT_SAVE }
                    .to_string(),
            );
        }
    }

    pub(super) fn can_save_again(&mut self) {
        self.saves.told[Failure::Unavailable as usize] = false;
        self.dismiss(text::CANNOT_SAVE.get());
        self.count_results();
        self.load_shelf();
    }

    pub(super) fn tell_other_tabs(&self) {
        self.saves.channel.as_ref().map(|(channel, _)| channel.post_message(&true.into()));
    }

    fn ask_to_persist(&mut self) {
        if !std::mem::replace(&mut self.saves.asked_to_persist, true)
            && let Ok(asked) = browser::window().navigator().storage().persist()
        {
            let ignore = Closure::new(drop);
            drop(asked.catch(&ignore));
            ignore.forget();
        }
    }
}

async fn save_match(game: SavedGame, counts: bool, seen: Vec<u32>) -> Result<Saving> {
    let store = Transaction::begin(true).await?;
    let mut ending = counts.then_some(Ending::First);
    for key in result_keys(&game) {
        if counts && store.get(&key).await?.is_some() {
            ending = Some(Ending::Again);
        }
    }
    let (saving, entries) = plan_save(&game, ending, store.get(CURRENT).await?.as_deref(), &seen);
    store.put(&entries)?;
    store.commit().await.map(|()| saving)
}

/// Adds `entries` to what is stored, replacing nothing that would be missed.
pub(super) async fn add(entries: &[Entry]) -> Result<()> {
    let store = Transaction::begin(true).await?;
    store.put(&merge(&store.entries().await?, entries))?;
    store.commit().await
}

async fn change(entries: Vec<Entry>, delete: Option<String>) -> Result<()> {
    let store = Transaction::begin(true).await?;
    store.put(&entries)?;
    delete.map(|key| store.delete(&key)).transpose()?;
    store.commit().await
}
