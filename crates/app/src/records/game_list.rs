//! The player's games under 棋谱. There may be ten thousand, so only those in sight are replayed,
//! and a filter goes through the others a few at a time.

use std::ops::Range;

use rules::{Color, Level, Outcome};

use crate::{
    matches::Match,
    runtime::{Context, StoredItem},
    settings::Strength,
    store::{Entry, Opponent, read_game},
};

/// How many are in sight before the list has said.
const AT_FIRST: Range<usize> = 0..40;
/// How many a filter replays before the page gets a turn.
const AT_A_TIME: usize = 150;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpponentFilter {
    Named(Level),
    OtherRung,
    Adaptive,
    Friend,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    Lost,
    /// Between friends.
    WonBy(Color),
    Drawn,
    Unfinished,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    pub against: Option<OpponentFilter>,
    pub ending: Option<Ending>,
}

struct ListedGame {
    entry: Entry,
    /// `None` until it has been replayed, and then `Some(None)` if it cannot be.
    facts: Option<Option<(OpponentFilter, Ending)>>,
}

pub struct GameList {
    /// Oldest first.
    all: Vec<ListedGame>,
    pub filter: Filter,
    /// The indices of those that pass the filter, newest first, as far as it has come.
    passing: Vec<usize>,
    /// How many, from the oldest on, it has still to go through.
    unfiltered: usize,
    /// Among those that pass.
    in_sight: Range<usize>,
    /// The first of them, and each with its key.
    pub first: usize,
    pub shown: Vec<(String, Match)>,
}

impl Default for GameList {
    fn default() -> Self {
        let (all, filter, passing, shown) = Default::default();
        Self { all, filter, passing, unfiltered: 0, in_sight: AT_FIRST, first: 0, shown }
    }
}

impl ListedGame {
    fn read(&mut self, context: &mut Context) -> Option<Match> {
        let read = read_game(&self.entry.1);
        self.facts = Some(read.as_ref().map(facts));
        if read.is_none() {
            context.damaged(StoredItem::Record, self.entry.clone());
        }
        read
    }
}

fn facts(match_: &Match) -> (OpponentFilter, Ending) {
    let against = match match_.opponent() {
        Opponent::Friend => OpponentFilter::Friend,
        Opponent::Computer(Strength::Adaptive) => OpponentFilter::Adaptive,
        Opponent::Computer(Strength::Fixed(it)) if it.name().is_some() => OpponentFilter::Named(it),
        Opponent::Computer(_) => OpponentFilter::OtherRung,
    };
    let ending = match match_.game.outcome() {
        None => Ending::Unfinished,
        Some(Outcome::Draw) => Ending::Drawn,
        Some(Outcome::Win(winner)) if against == OpponentFilter::Friend => Ending::WonBy(winner),
        Some(Outcome::Win(winner)) if match_.is_human(winner) => Ending::Won,
        Some(Outcome::Win(_)) => Ending::Lost,
    };
    (against, ending)
}

impl GameList {
    /// How many there are, but for those that have turned out to be unreadable.
    pub fn stored(&self) -> usize {
        self.all.iter().filter(|it| it.facts != Some(None)).count()
    }

    pub fn passing(&self) -> usize {
        self.passing.len()
    }

    pub fn is_filtering(&self) -> bool {
        self.unfiltered > 0
    }

    /// In the order of their keys.
    pub(crate) fn take(&mut self, entries: Vec<Entry>, context: &mut Context) {
        let known = std::mem::take(&mut self.all);
        let facts = |entry: &Entry| {
            let stored = &known[known.binary_search_by(|it| it.entry.0.cmp(&entry.0)).ok()?];
            stored.facts.filter(|_| stored.entry == *entry)
        };
        self.all =
            entries.into_iter().map(|entry| ListedGame { facts: facts(&entry), entry }).collect();
        self.shown.clear();
        self.choose(self.filter, context);
    }

    pub(crate) fn choose(&mut self, mut filter: Filter, context: &mut Context) {
        let is_friendly = filter.against == Some(OpponentFilter::Friend);
        filter.ending.take_if(|ending| match ending {
            Ending::Won | Ending::Lost => is_friendly,
            Ending::WonBy(_) => !is_friendly,
            _ => false,
        });
        (self.filter, self.passing, self.unfiltered) = (filter, Vec::new(), self.all.len());
        self.continue_filtering(context);
    }

    pub(crate) fn continue_filtering(&mut self, context: &mut Context) {
        let (Filter { against, ending }, mut replayed) = (self.filter, 0);
        while self.unfiltered > 0 && replayed < AT_A_TIME {
            self.unfiltered -= 1;
            let stored = &mut self.all[self.unfiltered];
            if stored.facts.is_none() && self.filter != Filter::default() {
                stored.read(context);
                replayed += 1;
            }
            let fits = |it: (OpponentFilter, Ending)| {
                against.is_none_or(|against| against == it.0)
                    && ending.is_none_or(|end| end == it.1)
            };
            if stored.facts.is_none_or(|facts| facts.is_some_and(fits)) {
                self.passing.push(self.unfiltered);
            }
        }
        self.look_at(self.in_sight.clone(), context);
    }

    pub(crate) fn look_at(&mut self, in_sight: Range<usize>, context: &mut Context) {
        let mut before = std::mem::take(&mut self.shown);
        self.first = in_sight.start.min(self.passing.len().saturating_sub(in_sight.len()));
        while self.shown.len() < in_sight.len()
            && let Some(&index) = self.passing.get(self.first + self.shown.len())
        {
            let (key, stored) = (self.all[index].entry.0.clone(), &mut self.all[index]);
            let known = before.iter().position(|it| it.0 == key).map(|at| before.swap_remove(at).1);
            match known.or_else(|| stored.read(context)) {
                Some(match_) => self.shown.push((key, match_)),
                None => _ = self.passing.remove(self.first + self.shown.len()),
            }
        }
        self.in_sight = in_sight;
    }
}
