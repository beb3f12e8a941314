//! A device, and what a player does in its tabs.
#![allow(dead_code, unused_imports, reason = "each test file uses a part")]

mod memory;
mod tab;

use std::cell::Cell;

pub use app::{
    dialogs::{BackupDialog, BackupStatus, ConfirmDialog, ConfirmMsg, SettingsDialog},
    game::{GameScreen, LobbyScreen},
    input::Input,
    matches::{Match, Slot},
    navigation::{BackupAction, Route},
    runtime::{AppMsg, Notice},
    settings::{Mode, Setting},
    store::{GAMES, read_game},
    study::StudyScreen,
};
use app::{
    game::{LobbyMsg, MatchState},
    records::{GameList, ImportMsg, RecordsMsg, RecordsScreen, SavePictureDialog},
    runtime::BrowserInfo,
    store::{MergeReport, StudyInfo, WebStorage},
    study::{Edit, Editor, SaveState, Study, StudyMsg},
};
use protocol::Answer;
use rules::{Color, Moves, Point};

pub use self::{
    memory::{Health, Map, Memory},
    tab::{Tab, file},
};

pub const BLACK_WINS: &str = "h8a1i8a3j8a5k8a7l8";
pub const FRIENDS: &[Setting] = &[Setting::Mode(Mode::Friend)];

#[derive(Default)]
pub struct Device {
    pub store: Memory,
    pub local: Memory,
    pub browser: BrowserInfo,
}

impl Device {
    /// Stones are placed in one tap.
    pub fn new() -> Self {
        let device = Self::default();
        device.local.set("gomoku.v3.confirm", "off");
        device
    }

    /// Its entries are migrated when it is first opened.
    pub fn with(entries: &[(&str, &str)]) -> Self {
        let device = Self::new();
        entries.iter().for_each(|(key, value)| assert!(device.store.set(key, value)));
        device
    }

    pub fn open(&self, hash: &str) -> Tab {
        self.open_in(&Memory::default(), hash)
    }

    pub fn open_in(&self, session: &Memory, hash: &str) -> Tab {
        thread_local!(static TABS: Cell<u64> = const { Cell::new(0) });
        let seed = TABS.replace(TABS.get() + 1);
        Tab::new(&self.store, [&self.local, session], self.browser.clone(), seed, hash)
    }

    pub fn reload(&self, mut tab: Tab) -> Tab {
        tab.send(AppMsg::Visible(false));
        self.open_in(&tab.session, &tab.app.navigator.route.to_string())
    }

    /// A tab that has begun a game with these choices, and played `moves`.
    pub fn start(&self, choices: &[Setting], moves: &str) -> Tab {
        let mut tab = self.open("#/");
        choices.iter().for_each(|&choice| tab.send(AppMsg::Choose(choice)));
        tab.tell::<LobbyScreen>(LobbyMsg::Start);
        tab.play(moves);
        tab
    }

    /// But for the store's notes about itself.
    pub fn entries(&self) -> Map {
        let mut entries = self.store.entries.borrow().clone();
        entries.retain(|key, _| key != "format" && key != "applied");
        entries
    }

    pub fn keys(&self, prefix: &str) -> Vec<String> {
        self.entries().into_keys().filter(|key| key.starts_with(prefix)).collect()
    }

    pub fn results(&self) -> usize {
        self.keys("result/").len()
    }

    /// The moves of each game under `prefix`, sorted.
    pub fn moves(&self, prefix: &str) -> Vec<String> {
        let moves = |(_, raw): (_, String)| read_game(&raw).unwrap().game.move_string();
        let mut all: Vec<_> = self.store.under(prefix).into_iter().map(moves).collect();
        all.sort();
        all
    }
}

impl Tab {
    pub fn match_state(&self) -> &MatchState {
        &self.model::<GameScreen>().match_state
    }

    pub fn moves(&self) -> String {
        self.match_state().game().move_string()
    }

    pub fn used_ms(&self) -> u64 {
        self.match_state().used_ms(self.now)
    }

    /// Taps for the player and answers for the computer.
    pub fn play(&mut self, moves: &str) {
        for &point in moves.parse::<Moves>().unwrap().iter() {
            if self.match_state().is_computers_turn() {
                self.answer(Answer::Move(point));
                self.wait(320);
            } else {
                self.input(Input::Tap(point));
            }
        }
    }

    /// Taps each of the player's moves in a puzzle, and lets the real computer answer it.
    pub fn attempt(&mut self, moves: &str) {
        for &point in moves.parse::<Moves>().unwrap().iter() {
            self.input(Input::Tap(point));
            self.wait(320);
            self.think();
        }
    }

    pub fn editor(&self) -> &Editor {
        self.model::<StudyScreen>().editor.as_ref().unwrap().as_ref().unwrap()
    }

    pub fn save_state(&self) -> SaveState {
        self.editor().save_state(&self.app.context)
    }

    pub fn rename(&mut self, name: &str) {
        self.tell::<StudyScreen>(StudyMsg::Rename(name.to_owned()));
    }

    /// The studies under 棋谱, where it goes to see them.
    pub fn studies(&mut self) -> Vec<StudyInfo> {
        self.go("#/records");
        self.model::<RecordsScreen>().studies.clone()
    }

    pub fn open_study(&mut self, id: &str) {
        self.go("#/records");
        self.tell::<RecordsScreen>(RecordsMsg::OpenStudy(id.to_owned()));
    }

    /// The study's tree, as SGF from its first move on.
    pub fn tree(&self) -> String {
        let sgf = records::write_library(self.study().library());
        let first = ["(;B[", ";B[", "(;W[", ";W["].iter().filter_map(|it| sgf.find(it)).min();
        sgf[first.unwrap_or(sgf.len())..].to_owned()
    }

    pub fn study(&self) -> &Study {
        self.model::<StudyScreen>().study().unwrap()
    }

    /// The study's line on screen.
    pub fn line(&self) -> String {
        self.study().line().to_string()
    }

    pub fn edit(&mut self, edit: Edit) {
        self.tell::<StudyScreen>(StudyMsg::Edit(edit));
    }

    pub fn games(&self) -> &GameList {
        self.model::<RecordsScreen>().games.as_ref().unwrap()
    }

    pub fn import(&mut self, message: ImportMsg) {
        self.tell::<RecordsScreen>(message.into());
    }

    /// The stones of the picture that 保存图片 shows.
    pub fn pictured(&self) -> Vec<(Point, Color, usize)> {
        let dialog = self.model::<SavePictureDialog>();
        dialog
            .diagram(dialog.moves())
            .stones
            .iter()
            .map(|it| (it.point, it.color, it.number))
            .collect()
    }

    pub fn agree(&mut self) {
        self.tell::<ConfirmDialog>(ConfirmMsg::Yes);
    }

    pub fn notices(&self) -> Vec<Notice> {
        self.app.context.notices.shown().collect()
    }

    pub fn run_backup_action(&mut self, action: BackupAction) -> BackupStatus {
        self.send(AppMsg::OpenSettings);
        self.tell::<SettingsDialog>(action);
        let outcome = self.model::<BackupDialog>().outcome.clone();
        self.send(AppMsg::CloseDialog);
        outcome
    }

    pub fn back_up(&mut self) -> String {
        assert!(matches!(self.run_backup_action(BackupAction::BackUp), BackupStatus::Saved { .. }));
        self.handed_out.clone()
    }

    pub fn restore(&mut self, backup: &str) -> MergeReport {
        match self.run_backup_action(BackupAction::Restore(file(backup))) {
            BackupStatus::Restored(merged) => merged,
            other => panic!("{other:?}"),
        }
    }
}

/// A match as version 1 stored it, with `fields` in place of those of the same names.
pub fn version_1(moves: &str, fields: serde_json::Value) -> String {
    let mut game = serde_json::json!({
        "version": 1, "id": "1797000000000-1", "revision": 1, "started": 1_797_000_000_000_u64,
        "computer": null, "game": {"rule": "freestyle", "moves": moves}, "used_ms": 0,
        "practice": false, "given": null,
    });
    game.as_object_mut().unwrap().extend(fields.as_object().cloned().unwrap_or_default());
    game.to_string()
}

/// The `settings` or `entries` of a backup.
pub fn pairs(backup: &str, field: &str) -> Vec<(String, String)> {
    serde_json::from_value(serde_json::from_str::<serde_json::Value>(backup).unwrap()[field].take())
        .unwrap()
}
