//! Two tabs edit studies at random, with closes, reloads, refused writes and restores. Whatever a
//! tab showed as saved must be there at the end, unless a player who could see it removed it.

mod common;

use std::collections::BTreeSet;

use app::{
    records::{RecordsMsg, RecordsScreen},
    study::{Edit, SaveState, Study, StudyMsg},
};
use common::*;
use fastrand::Rng;

/// A study's id, and a line of its moves or a word of its notes.
type Facts = BTreeSet<(String, String)>;

struct Model {
    device: Device,
    tabs: Vec<Tab>,
    /// For each tab, what it has added and not yet shown as saved.
    pending: [Facts; 2],
    saved: Facts,
    deleted: BTreeSet<String>,
    backups: Vec<String>,
    /// If so, moves are not followed, because they have no fixed names.
    turns_board: bool,
    rng: Rng,
}

fn study_of(tab: &Tab) -> Option<&Study> {
    tab.shows::<StudyScreen>().then(|| tab.model::<StudyScreen>().study()).flatten()
}

fn settle(tab: &mut Tab) {
    while tab.finish_job() {}
}

impl Model {
    fn new(seed: u64) -> Self {
        let device = Device::new();
        let tabs = vec![device.open("#/study/freestyle/h8"), device.open("#/study/freestyle/h8")];
        let (pending, saved, deleted, backups) = Default::default();
        let (turns_board, rng) = (seed.is_multiple_of(3), Rng::with_seed(seed));
        Self { device, tabs, pending, saved, deleted, backups, turns_board, rng }
    }

    fn facts(&self, tab: &Tab) -> Facts {
        let Some(study) = study_of(tab) else { return Facts::new() };
        let (mut facts, mut line) = (Vec::new(), Vec::new());
        for (depth, node) in study.tree().walk() {
            line.truncate(depth);
            line.push(node.step());
            facts.extend((!self.turns_board && depth > 0).then(|| format!("{line:?}")));
            facts.extend(node.comment().split_whitespace().map(str::to_owned));
        }
        facts.into_iter().map(|fact| (study.info.id.clone(), fact)).collect()
    }

    fn forget(&mut self, is_gone: impl Fn(&(String, String)) -> bool) {
        for facts in self.pending.iter_mut().chain([&mut self.saved]) {
            facts.retain(|fact| !is_gone(fact));
        }
    }

    fn edit(&mut self, index: usize, word: usize) {
        let before = self.facts(&self.tabs[index]);
        let (tab, rng) = (&mut self.tabs[index], &mut self.rng);
        let Some(study) = study_of(tab) else { return };
        let (comment, choice) = (study.node().comment(), rng.u8(..20));
        match choice {
            0..2 => tab.input(Input::Undo),
            2 => tab.input(Input::Redo),
            3 => tab.tell::<StudyScreen>(StudyMsg::Confirmed(Edit::Delete)),
            4..9 => tab.tap(["i9", "i8", "g7", "j10"][rng.usize(..4)]),
            9..14 => tab.edit(Edit::Comment(format!("{comment} w{word}"))),
            14..17 => tab.input(Input::GoTo(rng.usize(..4))),
            17 => tab.edit(Edit::Promote),
            18 if self.turns_board => tab.edit(Edit::Mirror(rng.u8(1..8))),
            _ => tab.rename(&format!("n{word}")),
        }
        let after = self.facts(&self.tabs[index]);
        assert!(choice <= 3 || before.is_subset(&after));
        self.forget(|fact| before.contains(fact) && !after.contains(fact));
        self.pending[index].extend(after.difference(&before).cloned());
    }

    fn close(&mut self, index: usize) {
        let mut tab = self.tabs.remove(index);
        let (session, route) = (tab.session.clone(), tab.app.navigator.route.to_string());
        match self.rng.u8(..3) {
            0 => tab.close_during_job(),
            1 => tab.send(AppMsg::Visible(false)),
            _ => drop(tab),
        }
        let session = if self.rng.bool() { session } else { Memory::default() };
        self.tabs.insert(index, self.device.open_in(&session, &route));
        self.pending[index].clear();
    }

    /// In a tab of its own, so that the two miss it as they may miss each other's changes.
    fn use_records(&mut self) {
        self.device.store.health.set(Health::Sound);
        let mut tab = self.device.open("#/");
        match (self.rng.u8(..5), self.rng.choice(tab.studies())) {
            (0, Some(info)) => {
                tab.tell::<RecordsScreen>(RecordsMsg::DeleteStudy(info.id.clone()));
                self.forget(|fact| fact.0 == info.id);
                self.deleted.insert(info.id);
            }
            (1..3, _) if !self.backups.is_empty() => {
                let backup = &self.backups[self.rng.usize(..self.backups.len())];
                self.deleted.retain(|id| !backup.contains(id));
                tab.restore(backup);
            }
            _ => self.backups.push(tab.back_up()),
        }
    }

    fn step(&mut self, number: usize) {
        let index = self.rng.usize(..2);
        // The two tabs' clocks drift apart, as two devices' do.
        self.tabs[index].wait(self.rng.u64(..50));
        self.tabs[index].holds_jobs = true;
        match self.rng.u8(..40) {
            0..18 => self.edit(index, number),
            18..25 => drop(self.tabs[index].finish_job()),
            25..31 => settle(&mut self.tabs[index]),
            31..34 => self.tabs[index].send(AppMsg::StoredElsewhere),
            34..36 => self.close(index),
            36 => self.use_records(),
            37 => self.device.store.health.set([Health::Full, Health::Lost][self.rng.usize(..2)]),
            _ => self.device.store.health.set(Health::Sound),
        }
        let tab = &self.tabs[index];
        if let Some(study) = study_of(tab).filter(|_| tab.save_state() == SaveState::Saved) {
            let pending = std::mem::take(&mut self.pending[index]);
            self.saved.extend(pending.into_iter().filter(|fact| fact.0 == study.info.id));
        }
    }

    /// Returns the number of saved facts that it found.
    fn check(mut self, seed: u64) -> usize {
        self.device.store.health.set(Health::Sound);
        for index in [0, 1, 0] {
            self.tabs[index].send(AppMsg::Visible(true));
            settle(&mut self.tabs[index]);
        }
        let (mut fresh, mut found) = (self.device.open("#/"), Facts::new());
        for info in fresh.studies() {
            assert!(!self.deleted.contains(&info.id), "{seed}: a deleted study is back");
            fresh.open_study(&info.id);
            found.extend(self.facts(&fresh));
            for tab in self.tabs.iter().filter(|it| it.study().info.id == info.id) {
                assert_eq!(
                    (tab.tree(), &tab.study().info.name),
                    (fresh.tree(), &info.name),
                    "{seed}"
                );
            }
        }
        assert_eq!(self.saved.difference(&found).next(), None, "{seed}");
        self.saved.len()
    }
}

#[test]
fn every_edit_that_was_shown_as_saved_is_there_at_the_end() {
    let run = |seed| {
        let mut model = Model::new(seed);
        (0..150).for_each(|number| model.step(number));
        model.check(seed)
    };
    let checked: usize = (0..200).map(run).sum();
    assert!(checked > 1000, "{checked}");
}
