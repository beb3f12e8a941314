//! 恢复: adding a backup to what a device has. A game that was carried to another device may have
//! gone on differently on each, and then both versions are kept.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    entry::{Entry, GAMES, set_aside},
    game_records::{place, prefix_of_versions},
    puzzle_mark::PuzzleMark,
    results::split_result,
    sets::id_of_set,
    stored_game::{read_game, write_game},
    studies::{is_study_key, merge_studies},
    transaction::Transaction,
};
use crate::matches::{Match, Slot};

/// What a restore added, for the player to be told.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MergeReport {
    pub records: usize,
    pub results: usize,
    pub puzzles: usize,
    /// Those that are new, or have new edits or a new name.
    pub studies: usize,
    /// The ids of those that are new or have new edits.
    pub sets: BTreeSet<String>,
    /// Of each unfinished game, on either side, that the restore concerns.
    pub games: Vec<(MergeOutcome, Match)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MergeOutcome {
    /// The backup's is now the one to continue.
    Resumed,
    /// The backup's is under 棋谱.
    Recorded,
    /// The backup's was here already, as far or further.
    Known,
    /// The device's is still the one to continue.
    Stays,
    /// The device's was finished in the backup, and is under 棋谱.
    Finished,
}

pub async fn merge(transaction: &mut Transaction, theirs: &[Entry]) -> MergeReport {
    let stored = transaction.entries("").await;
    let studies = merge_studies(transaction, &stored, theirs);
    let stored: BTreeMap<_, _> = stored.into_iter().collect();
    let counted = stored.keys().filter_map(|key| Some(split_result(key)?.1.to_owned())).collect();
    let mut here = Merger { transaction, stored, counted, merged: MergeReport::default() };
    here.merged.studies = studies;
    let mut in_play = Vec::new();
    for entry @ (key, raw) in theirs {
        if Slot::BOTH.iter().any(|slot| slot.key() == key) {
            in_play.extend(read_game(raw));
        } else if key.starts_with(GAMES) {
            read_game(raw).inspect(|game| here.add_record(game));
        } else if !is_study_key(key) {
            here.add_other(entry);
        }
    }
    // After the records, which may show that one of these is over.
    for game in in_play.into_iter().filter(Match::is_under_way) {
        let versions = prefix_of_versions(&game);
        // Practice may have been taken back from an end that its own backup holds.
        let is_its_end = |(key, raw): &Entry| {
            key.starts_with(&versions) && read_game(raw).is_some_and(|it| it.includes(&game))
        };
        let was_taken_back = game.practice && theirs.iter().any(is_its_end);
        here.add_unfinished(game, was_taken_back);
    }
    here.merged
}

struct Merger<'a> {
    transaction: &'a mut Transaction,
    /// As it is so far.
    stored: BTreeMap<String, String>,
    /// The ids of the games that have a result.
    counted: BTreeSet<String>,
    merged: MergeReport,
}

impl Merger<'_> {
    fn put(&mut self, key: &str, value: &str) {
        self.stored.insert(key.to_owned(), value.to_owned());
        self.transaction.put((key.to_owned(), value.to_owned()));
    }

    fn under_way(&self, slot: Slot) -> Option<Match> {
        read_game(self.stored.get(slot.key())?).filter(Match::is_under_way)
    }

    fn versions(&self, game: &Match) -> Vec<Entry> {
        let prefix = prefix_of_versions(game);
        let records = self.stored.range(prefix.clone()..);
        let versions = records.take_while(|(key, _)| key.starts_with(&prefix));
        versions.map(|(key, raw)| (key.clone(), raw.clone())).collect()
    }

    fn add_other(&mut self, (key, value): &Entry) {
        if self.stored.contains_key(key) {
            return;
        }
        if let Some((_, id)) = split_result(key) {
            if !self.counted.insert(id.to_owned()) {
                return;
            }
            self.merged.results += 1;
        }
        self.merged.sets.extend(id_of_set(key).map(str::to_owned));
        self.merged.puzzles += usize::from(match PuzzleMark::read(key) {
            Some((PuzzleMark::Solved, _)) => true,
            Some((PuzzleMark::Missed | PuzzleMark::Exercise, position)) => {
                !self.stored.contains_key(&PuzzleMark::Removed.key(&position))
            }
            _ => false,
        });
        self.put(key, value);
    }

    fn add_record(&mut self, theirs: &Match) {
        let is_new = self.add_to_records(theirs);
        self.merged.records += usize::from(is_new);
        // Practice that was taken back from a known end is no less under way for that end.
        let ends = |ours: &Match| theirs.includes(ours) && (is_new || !ours.practice);
        if theirs.is_over()
            && let Some(ours) = self.under_way(theirs.slot()).filter(ends)
        {
            // Under the id that this device knows it by, so that taking it back records no third.
            let finished = Match { id: ours.id, ..theirs.clone() };
            self.put(theirs.slot().key(), &write_game(&finished));
            self.merged.games.push((MergeOutcome::Finished, finished));
        }
    }

    /// Whether it was not here yet.
    fn add_to_records(&mut self, theirs: &Match) -> bool {
        let ours = self.under_way(theirs.slot());
        if ours.as_ref().is_some_and(|ours| ours.includes(theirs)) && !theirs.is_over() {
            return false;
        }
        let wants_id =
            |ours: Match| ours.id == theirs.id && !(theirs.is_over() && theirs.includes(&ours));
        let Some(placed) = place(theirs, &self.versions(theirs), ours.is_some_and(wants_id)) else {
            return false;
        };
        self.put(&placed.record_key(), &write_game(&placed));
        true
    }

    fn add_unfinished(&mut self, theirs: Match, was_taken_back: bool) {
        let key = theirs.slot().key();
        let ours = self.under_way(theirs.slot());
        let versions: Vec<_> =
            self.versions(&theirs).iter().filter_map(|(_, raw)| read_game(raw)).collect();
        let has_ended = (!theirs.practice && self.counted.contains(&theirs.id))
            || (!was_taken_back && versions.iter().any(|it| it.includes(&theirs) && it.is_over()));
        let stored = self.stored.get(key).map(|raw| (read_game(raw), raw.clone()));
        let may_resume = match (&ours, &stored) {
            (Some(ours), _) => theirs.includes(ours) && !ours.includes(&theirs),

            (None, Some((Some(finished), _))) if finished.includes(&theirs) => false,
            (None, _) => !has_ended,
        };
        let outcome = if may_resume {
            if let Some((None, damaged)) = stored {
                self.transaction.put(set_aside(key, &damaged));
            }
            self.put(key, &write_game(&theirs));
            MergeOutcome::Resumed
        } else if self.add_to_records(&theirs) {
            MergeOutcome::Recorded
        } else {
            MergeOutcome::Known
        };
        let stays = ours.filter(|ours| !may_resume && !ours.includes(&theirs));
        self.merged.games.push((outcome, theirs));
        self.merged.games.extend(stays.map(|ours| (MergeOutcome::Stays, ours)));
    }
}
