//! 题集 in the store. A set is a list of edits under keys of their own, and progress is a list of
//! marks, so neither another tab nor a backup can overwrite any of it.

use serde::{Deserialize, Serialize};
use sets::{PuzzleSet, SetPuzzle};

use super::{
    cache::Store,
    change::Change,
    entry::{Entry, LONGEST_MS, from_json, hash, to_json},
    transaction::Transaction,
};

const SETS: &str = "set/";
const MARKS: &str = "tried/";
/// What the id of a set from a link or a file starts with. The player's own start with a digit.
const RECEIVED: char = 'r';

/// A puzzle is named by the edit that added it, and its place in that edit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SetEdit {
    /// The only edit of a received set, with the time at which it came.
    Receive(u64, PuzzleSet),
    Add(Vec<SetPuzzle>),
    Name(String),
    Title(String, TextChange),
    Note(String, TextChange),
    /// To this place, counted from 0.
    Move(String, usize),
    Remove(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TextChange {
    /// What its author saw.
    pub old: String,
    pub new: String,
}

impl TextChange {
    /// What someone else has written meanwhile is kept too.
    fn apply(self, text: &mut String, between: &str) {
        if *text == self.old || self.new.contains(&**text) {
            *text = self.new;
        } else if !text.contains(&self.new) {
            text.extend([between, &self.new]);
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetMark {
    Solved,
    /// Solved with no wrong move, hint or solution before it.
    FirstTry,
    /// There has been one of those.
    Helped,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StoredSet {
    pub id: String,
    pub set: PuzzleSet,
    /// Unix time in milliseconds.
    pub changed: u64,
    /// What edits call each of the puzzles.
    pub puzzle_ids: Vec<String>,
    /// Keys.
    pub(crate) marks: Vec<String>,
}

pub(super) fn id_of_set(key: &str) -> Option<&str> {
    Some(key.strip_prefix(SETS)?.split_once('/')?.0)
}

impl StoredSet {
    /// It exists from its first edit.
    pub(crate) fn new(now: u64, random: u32) -> Self {
        Self { id: format!("{now}-{random}"), ..Self::default() }
    }

    /// The same puzzles get the same id, so opening a link again finds their progress.
    pub(crate) fn received(set: PuzzleSet) -> Self {
        let json = to_json(&set);
        Self { id: format!("{RECEIVED}{}-{}", hash(&json), json.len()), set, ..Self::default() }
    }

    pub fn is_received(&self) -> bool {
        self.id.starts_with(RECEIVED)
    }

    /// The one that was changed last comes first. Also returns the entries that are damaged.
    pub(crate) async fn all(transaction: &mut Transaction) -> (Vec<Self>, Vec<Entry>) {
        Self::under(transaction, "").await
    }

    pub(crate) async fn find(
        transaction: &mut Transaction,
        id: &str,
    ) -> (Option<Self>, Vec<Entry>) {
        let (mut sets, damaged) = Self::under(transaction, &format!("{id}/")).await;
        (sets.pop(), damaged)
    }

    pub(crate) async fn read_marks(transaction: &mut Transaction, id: &str) -> Vec<String> {
        transaction.keys(&format!("{MARKS}{id}/")).await
    }

    async fn under(transaction: &mut Transaction, start: &str) -> (Vec<Self>, Vec<Entry>) {
        let (mut sets, mut damaged) = (Vec::<Self>::new(), Vec::new());
        for (key, value) in transaction.entries(&format!("{SETS}{start}")).await {
            let Some((id, edit)) = id_of_set(&key).zip(from_json(&value).filter(is_sound)) else {
                damaged.push((key, value));
                continue;
            };
            if sets.last().is_none_or(|it| it.id != id) {
                let marks = Self::read_marks(transaction, id).await;
                sets.push(Self { id: id.to_owned(), marks, ..Self::default() });
            }
            let edit_id = key.rsplit('/').next().unwrap_or_default();
            sets.last_mut().into_iter().for_each(|it| it.apply(edit_id, Clone::clone(&edit)));
        }
        sets.sort_by_key(|it| std::cmp::Reverse(it.changed));
        (sets, damaged)
    }

    /// It sorts after every edit that this tab has seen, even if the clock was set back.
    pub(crate) fn next_edit_id(&self, now: u64, random: u32) -> String {
        format!("{:013}-{random}", now.max(self.changed + 1))
    }

    pub(crate) fn edit(&mut self, edit_id: &str, edit: SetEdit, store: &mut Store) {
        self.store_edit(edit_id, &edit, store);
        self.apply(edit_id, edit);
    }

    /// Makes `edit` a part of the `earlier` one with this id, if both type in the same field.
    pub(crate) fn revise(
        &mut self,
        edit_id: &str,
        earlier: &mut SetEdit,
        edit: &SetEdit,
        store: &mut Store,
    ) -> bool {
        match (&mut *earlier, edit) {
            (SetEdit::Name(name), SetEdit::Name(new)) => name.clone_from(new),
            (SetEdit::Title(id, text), SetEdit::Title(other, change))
            | (SetEdit::Note(id, text), SetEdit::Note(other, change))
                if id == other =>
            {
                text.new.clone_from(&change.new)
            }
            _ => return false,
        }
        self.store_edit(edit_id, earlier, store);
        self.apply(edit_id, edit.clone());
        true
    }

    fn store_edit(&self, edit_id: &str, edit: &SetEdit, store: &mut Store) {
        store.change(Change::Put((format!("{SETS}{}/{edit_id}", self.id), to_json(edit))));
    }

    /// Lists a received set.
    pub(crate) fn keep(&mut self, now: u64, store: &mut Store) {
        self.edit("0", SetEdit::Receive(now, self.set.clone()), store);
    }

    fn apply(&mut self, edit_id: &str, edit: SetEdit) {
        let time = edit_id.split('-').next().and_then(|it| it.parse().ok()).unwrap_or(0);
        self.changed = self.changed.max(time).min(LONGEST_MS);
        let (ids, puzzles) = (&mut self.puzzle_ids, &mut self.set.puzzles);
        let place = |ids: &[String], id| ids.iter().position(|it| *it == id);
        match edit {
            SetEdit::Receive(time, set) => (self.changed, self.set) = (time.min(LONGEST_MS), set),
            SetEdit::Add(added) => {
                ids.extend((0..added.len()).map(|index| format!("{edit_id}.{index}")));
                puzzles.extend(added);
            }
            SetEdit::Name(name) => self.set.name = name,
            SetEdit::Title(id, title) => {
                _ = place(ids, id).map(|at| title.apply(&mut puzzles[at].title, " / "))
            }
            SetEdit::Note(id, note) => {
                _ = place(ids, id).map(|at| note.apply(&mut puzzles[at].note, "\n"))
            }
            SetEdit::Move(id, to) => {
                let Some(at) = place(ids, id) else { return };
                let (to, id, puzzle) = (to.min(ids.len() - 1), ids.remove(at), puzzles.remove(at));
                ids.insert(to, id);
                puzzles.insert(to, puzzle);
            }
            SetEdit::Remove(id) => {
                _ = place(ids, id).map(|at| (ids.remove(at), puzzles.remove(at)))
            }
        }
    }

    pub(crate) fn delete(&self, store: &mut Store) {
        for prefix in [SETS, MARKS] {
            store.change(Change::Clear(format!("{prefix}{}/", self.id)));
        }
    }

    pub(crate) fn is_unsaved(&self, store: &Store) -> bool {
        store.has_unsaved_entry(&format!("{SETS}{}/", self.id))
    }

    /// A puzzle keeps its marks when it is moved or retitled.
    fn mark_key(&self, puzzle: &SetPuzzle, mark: SetMark) -> String {
        let asked =
            hash(&to_json(&(&puzzle.game, puzzle.task.map(|it| it.word()), &puzzle.variations)));
        format!("{MARKS}{}/{asked}/{}", self.id, ["solved", "first", "helped"][mark as usize])
    }

    fn has(&self, puzzle: &SetPuzzle, mark: SetMark) -> bool {
        !self.marks.is_empty() && self.marks.contains(&self.mark_key(puzzle, mark))
    }

    pub fn is_solved(&self, puzzle: &SetPuzzle) -> bool {
        self.has(puzzle, SetMark::Solved)
    }

    pub fn is_first_try(&self, puzzle: &SetPuzzle) -> bool {
        self.has(puzzle, SetMark::FirstTry)
    }

    /// How many are solved, and how many of those at the first try.
    pub fn score(&self) -> [usize; 2] {
        let count = |mark| self.set.puzzles.iter().filter(|it| self.has(it, mark)).count();
        [SetMark::Solved, SetMark::FirstTry].map(count)
    }

    pub(crate) fn mark(&mut self, index: usize, mark: SetMark, store: &mut Store) {
        let puzzle = &self.set.puzzles[index];
        let is_too_late = mark == SetMark::FirstTry && self.has(puzzle, SetMark::Helped);
        if !is_too_late && !self.has(puzzle, mark) {
            let key = self.mark_key(puzzle, mark);
            store.change(Change::Put((key.clone(), String::new())));
            self.marks.push(key);
        }
    }
}

fn is_sound(edit: &SetEdit) -> bool {
    match edit {
        SetEdit::Receive(_, PuzzleSet { puzzles, .. }) | SetEdit::Add(puzzles) => {
            puzzles.iter().all(SetPuzzle::is_sound)
        }
        _ => true,
    }
}
