//! 选题: puzzles for a set, chosen from pictures or drawn at random.

use puzzles::{Group, Tier};
use rules::Rule;
use sets::{PuzzleSet, SetPuzzle};

use super::editing::{edit, new_set};
use crate::{
    navigation::{Route, ScreenKind},
    runtime::{Cx, Screen},
    store::{PuzzleProgress, SetEdit, StoredSet},
};

/// A handout's page has room for so many, so that is what is offered first.
const USUAL_SIZE: usize = 12;

/// Where puzzles come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleSupply {
    Group(Group),
    /// By its index among the other sets.
    Set(usize),
}

pub struct PickDialog {
    pub supply: PuzzleSupply,
    /// These two narrow a listed group. A tier is a third of it.
    pub rule: Rule,
    pub tier: Option<Tier>,
    /// How many to draw at random.
    pub count: usize,
    /// Those that fit, and are not in the set yet.
    pub offered: Vec<SetPuzzle>,
    /// In the order in which they were picked.
    pub picked: Vec<SetPuzzle>,
    pub other_sets: Vec<StoredSet>,
    /// Whether it adds to a new set.
    pub is_new: bool,
    target: StoredSet,
    progress: Option<PuzzleProgress>,
}

#[derive(Clone)]
pub enum PickMsg {
    Supply(PuzzleSupply),
    Rule(Rule),
    Tier(Option<Tier>),
    Count(usize),
    /// By its index among those on offer.
    Toggle(usize),
    Clear,
    /// Those that were picked, or if none were, some at random. With the name for a new set.
    Add(String),
    Read(PuzzleProgress, Vec<StoredSet>),
}

impl Screen for PickDialog {
    type Args = Option<String>;
    type Msg = PickMsg;

    fn open(id: Option<String>, cx: &mut Cx<PickMsg>) -> Option<Self> {
        cx.read_store(async |transaction| {
            PickMsg::Read(
                PuzzleProgress::read(transaction).await,
                StoredSet::all(transaction).await.0,
            )
        });
        let (is_new, mut target) = (id.is_none(), new_set(cx));
        target.id = id.unwrap_or(target.id);
        Some(Self {
            supply: PuzzleSupply::Group(Group::FourThree),
            rule: cx.settings.puzzle_rule().unwrap_or(Rule::Freestyle),
            tier: None,
            count: USUAL_SIZE,
            offered: Vec::new(),
            picked: Vec::new(),
            other_sets: Vec::new(),
            is_new,
            target,
            progress: None,
        })
    }

    fn update(&mut self, message: PickMsg, cx: &mut Cx<PickMsg>) {
        match message {
            PickMsg::Supply(supply) => {
                self.supply = supply;
                if supply == PuzzleSupply::Group(Group::Trap) {
                    self.rule = Rule::Renju;
                }
            }
            PickMsg::Rule(rule) => self.rule = rule,
            PickMsg::Tier(tier) => self.tier = tier,
            PickMsg::Count(count) => return self.count = count,
            PickMsg::Toggle(index) => return self.toggle(index),
            PickMsg::Clear => return self.picked.clear(),
            PickMsg::Add(name) => return self.add(name, cx),
            PickMsg::Read(progress, mut sets) => {
                if let Some(at) = sets.iter().position(|it| it.id == self.target.id) {
                    self.target = sets.remove(at);
                }
                self.count = USUAL_SIZE - self.target.set.puzzles.len() % USUAL_SIZE;
                (self.progress, self.other_sets) = (Some(progress), sets);
            }
        }
        self.offered = self.fitting();
        self.offered
            .retain(|it| !self.target.set.puzzles.iter().any(|other| other.asks_same_as(it)));
    }
}

impl PickDialog {
    pub fn supplies(&self) -> Vec<PuzzleSupply> {
        let has_missed = self.progress.iter().any(|it| it.puzzles(Group::Missed).next().is_some());
        let groups = Group::LISTED.into_iter().chain(has_missed.then_some(Group::Missed));
        groups
            .map(PuzzleSupply::Group)
            .chain((0..self.other_sets.len()).map(PuzzleSupply::Set))
            .collect()
    }

    pub fn is_listed_group(&self) -> bool {
        matches!(self.supply, PuzzleSupply::Group(group) if group != Group::Missed)
    }

    /// How many more puzzles the set can take.
    pub fn room(&self) -> usize {
        PuzzleSet::MOST_PUZZLES.saturating_sub(self.target.set.puzzles.len())
    }

    /// How many adding would add.
    pub fn to_add(&self) -> usize {
        let drawn = self.count.min(self.offered.len());
        self.room().min(if self.picked.is_empty() { drawn } else { self.picked.len() })
    }

    /// A group's come from easy to hard.
    fn fitting(&self) -> Vec<SetPuzzle> {
        let group = match self.supply {
            PuzzleSupply::Group(group) => group,
            PuzzleSupply::Set(index) => return self.other_sets[index].set.puzzles.clone(),
        };
        let all = self.progress.iter().flat_map(|it| it.puzzles(group));
        let mut puzzles: Vec<_> = all.filter(|it| it.suits(Some(self.rule))).collect();
        puzzles.sort_by_key(|it| (it.difficulty, it.position.len()));
        let part = match self.tier.filter(|_| self.is_listed_group()).map(|it| it as usize) {
            Some(third) => puzzles.len() * third / 3..puzzles.len() * (third + 1) / 3,
            None => 0..puzzles.len(),
        };
        puzzles[part].iter().filter_map(|it| SetPuzzle::of(it)).collect()
    }

    fn toggle(&mut self, index: usize) {
        let Some(puzzle) = self.offered.get(index) else { return };
        match self.picked.iter().position(|it| it == puzzle) {
            Some(at) => _ = self.picked.remove(at),
            None if self.picked.len() < self.room() => self.picked.push(puzzle.clone()),
            None => {}
        }
    }

    fn add(&mut self, name: String, cx: &mut Cx<PickMsg>) {
        let count = self.to_add();
        let mut puzzles = std::mem::take(&mut self.picked);
        if puzzles.is_empty() {
            puzzles = std::mem::take(&mut self.offered);
            while puzzles.len() > count {
                puzzles.remove(cx.rng.usize(..puzzles.len()));
            }
        }
        if puzzles.is_empty() {
            return;
        }
        edit(&mut self.target, SetEdit::Add(puzzles), cx);
        cx.close(ScreenKind::PickPuzzles);
        if self.is_new {
            edit(&mut self.target, SetEdit::Name(name), cx);
            cx.go(Route::Set(self.target.id.clone()));
        }
    }
}
