//! A study's content: the tree that it began with, and the edits applied to it in order.

use std::rc::Rc;

use records::Library;
use rules::{Line, Point, Setup, Step, Tree};

use super::{
    operation::{Operation, merge_text},
    path::MovePath,
};
use crate::store::{EditId, Stamp};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LoggedEdit {
    pub id: EditId,
    pub operations: Vec<Operation>,
}

/// A branch that an edit removed, kept for undo. Its points are those of the first tree.
struct RemovedBranch {
    removal: Stamp,
    index: usize,
    branch: Tree,
}

pub struct Document {
    /// It shares its memory with `library` until the first edit.
    first: Rc<Library>,
    library: Rc<Library>,
    /// The symmetry that leads from the first tree to what is shown.
    orientation: u8,
    /// In the order of their ids.
    log: Vec<LoggedEdit>,
    /// What takes back the last edit of the log.
    inverse_of_last: Vec<Operation>,
    removed: Vec<RemovedBranch>,
}

/// The symmetry that does what `change` does to any point.
fn symmetry_of(change: impl Fn(Point) -> Point) -> u8 {
    (0..8).find(|&it| Point::all().all(|point| point.mirrored(it) == change(point))).unwrap_or(0)
}

/// The symmetry that undoes `symmetry`.
fn opposite(symmetry: u8) -> u8 {
    (0..8).find(|&it| symmetry_of(|point| point.mirrored(symmetry).mirrored(it)) == 0).unwrap_or(0)
}

fn mirrored(step: Step, symmetry: u8) -> Step {
    step.point().map_or(step, |point| Step::Stone(point.mirrored(symmetry)))
}

impl Document {
    pub fn new(first: Rc<Library>) -> Self {
        let (log, inverse_of_last, removed) = Default::default();
        Self { library: first.clone(), first, orientation: 0, log, inverse_of_last, removed }
    }

    pub fn first(&self) -> &Rc<Library> {
        &self.first
    }

    pub fn library(&self) -> &Rc<Library> {
        &self.library
    }

    pub fn tree(&self) -> &Tree {
        &self.library.tree
    }

    pub fn log(&self) -> &[LoggedEdit] {
        &self.log
    }

    /// A point on screen, as operations name it.
    pub fn stored_point(&self, point: Point) -> Point {
        point.mirrored(opposite(self.orientation))
    }

    /// The orientation that is reached by turning what is shown by `symmetry`.
    pub fn turned_by(&self, symmetry: u8) -> u8 {
        symmetry_of(|point| point.mirrored(self.orientation).mirrored(symmetry))
    }

    /// The path to `place`, and on from there by `onwards`.
    pub fn path_to(&self, place: &[usize], onwards: &[Step]) -> MovePath {
        let known = self.tree().path(place).zip(place).filter_map(|(parent, &index)| {
            let step = parent.children().nth(index)?.step()?;
            Some((step, parent.children().take(index).filter(|it| it.step() == Some(step)).count()))
        });
        let (steps, back) =
            (known.chain(onwards.iter().map(|&step| (step, 0))), opposite(self.orientation));
        MovePath(steps.map(|(step, repeat)| (mirrored(step, back), repeat)).collect())
    }

    /// The place of as much of `path` as the tree has.
    pub fn place_of(&self, path: &MovePath) -> Vec<usize> {
        let mut node = self.tree().root();
        let follow = |&(step, repeat): &(Step, usize)| {
            let step = Some(mirrored(step, self.orientation));
            let (index, child) =
                node.children().enumerate().filter(|it| it.1.step() == step).nth(repeat)?;
            node = child;
            Some(index)
        };
        path.0.iter().map_while(follow).collect()
    }

    /// The operation by which `author` removes the node at `path` with all that they have seen in it.
    pub fn removal(&self, path: MovePath, author: u32) -> Operation {
        Operation::Remove { seen: self.additions_by_others(&path, author), path }
    }

    fn additions_by_others(&self, path: &MovePath, author: u32) -> u64 {
        let is_within = |it: &Operation| it.adds_at().is_some_and(|at| at.0.starts_with(&path.0));
        let others = self.log.iter().filter(|edit| edit.id.stamp.author != author);
        let within = others.filter(|edit| edit.operations.iter().any(is_within));
        within.map(|edit| u64::from(edit.id.revision) + 1).sum()
    }

    /// Applies an edit that is later than all in the log, or is a later revision of the last.
    /// Returns the operations that take it back.
    pub fn append(&mut self, edit: LoggedEdit) -> Vec<Operation> {
        let stamp = edit.id.stamp;
        if self.log.pop_if(|last| last.id.stamp == stamp).is_some() {
            let inverse = std::mem::take(&mut self.inverse_of_last);
            inverse.iter().for_each(|operation| drop(self.apply(operation, stamp)));
        }
        let inverse = edit.operations.iter().filter_map(|operation| self.apply(operation, stamp));
        self.inverse_of_last = inverse.collect();
        self.inverse_of_last.reverse();
        self.log.push(edit);
        self.inverse_of_last.clone()
    }

    /// Adds edits that were read from the store. Whether any of them was new.
    pub fn take_in(&mut self, mut edits: Vec<LoggedEdit>) -> bool {
        edits.retain(|edit| {
            let known = self.log.binary_search_by_key(&edit.id.stamp, |it| it.id.stamp);
            !known.is_ok_and(|at| self.log[at].id >= edit.id)
        });
        let Some(earliest) = edits.iter().map(|edit| edit.id.stamp).min() else { return false };
        // Every tab must end with the same tree, so all edits are applied in the same order.
        if self.log.last().is_some_and(|last| last.id.stamp > earliest) {
            edits.append(&mut self.log);
            *self = Self::new(self.first.clone());
        }
        edits.sort_by_key(|edit| edit.id);
        edits.into_iter().for_each(|edit| drop(self.append(edit)));
        true
    }

    /// Returns the operation that takes it back, unless it changed nothing.
    fn apply(&mut self, operation: &Operation, stamp: Stamp) -> Option<Operation> {
        Some(match operation {
            Operation::Add(path) => {
                let known = Some(self.place_of(path).len()).filter(|&it| it < path.0.len())?;
                self.reach(path);
                self.removal(path.first(known + 1), stamp.author)
            }
            Operation::Remove { path, seen } => {
                (self.additions_by_others(path, stamp.author) <= *seen).then_some(())?;
                self.remove(path, stamp)?;
                Operation::Restore { path: path.clone(), removal: stamp }
            }
            Operation::Restore { path, removal } => {
                let place = self.restore(path, *removal)?;
                self.removal(self.path_to(&place, &[]), stamp.author)
            }
            Operation::Order { path, index } => {
                let mut place = self.whole_place_of(path)?;
                let from = place.pop()?;
                let to = (*index).min(self.tree().node(&place).children().count() - 1);
                self.tree_mut().move_child(&place, from, to);
                place.push(to);
                Operation::Order { path: self.path_to(&place, &[]), index: from }
            }
            Operation::Note { path, point, old, new } => {
                let (before, after) = self.change_note(path, *point, old, new)?;
                Operation::Note { path: path.clone(), point: *point, old: after, new: before }
            }
            &Operation::Stone(point, color) => {
                let mut board = Line::new(&self.tree().setup, &[]).board();
                let old = std::mem::replace(&mut board[point.mirrored(self.orientation)], color);
                self.tree_mut().setup = Setup::of(&board, self.tree().setup.turn);
                Operation::Stone(point, old)
            }
            &Operation::Turn(turn) => {
                Operation::Turn(std::mem::replace(&mut self.tree_mut().setup.turn, turn))
            }
            &Operation::Rule(rule) => {
                Operation::Rule(std::mem::replace(&mut Rc::make_mut(&mut self.library).rule, rule))
            }
            &Operation::Orient(orientation) => {
                let old = std::mem::replace(&mut self.orientation, orientation);
                let back = opposite(old);
                self.tree_mut().mirror(symmetry_of(|it| it.mirrored(back).mirrored(orientation)));
                Operation::Orient(old)
            }
        })
    }

    fn whole_place_of(&self, path: &MovePath) -> Option<Vec<usize>> {
        Some(self.place_of(path)).filter(|place| place.len() == path.0.len())
    }

    /// The place of `path`, whose moves are added where the tree lacks them.
    fn reach(&mut self, path: &MovePath) -> Vec<usize> {
        let mut place = self.place_of(path);
        for &(step, _) in &path.0[place.len()..] {
            let step = mirrored(step, self.orientation);
            place.push(self.tree_mut().add(&place, step));
        }
        place
    }

    fn remove(&mut self, path: &MovePath, removal: Stamp) -> Option<()> {
        let place = self.whole_place_of(path)?;
        let (index, mut branch) = (*place.last()?, self.tree().subtree(&place));
        if self.orientation != 0 {
            branch.mirror(opposite(self.orientation));
        }
        self.tree_mut().remove(&place);
        self.removed.push(RemovedBranch { removal, index, branch });
        Some(())
    }

    /// Returns the place that the branch is put back at.
    fn restore(&mut self, path: &MovePath, removal: Stamp) -> Option<Vec<usize>> {
        let at = self.removed.iter().rposition(|it| it.removal == removal)?;
        let RemovedBranch { mut index, mut branch, .. } = self.removed.swap_remove(at);
        if self.orientation != 0 {
            branch.mirror(self.orientation);
        }
        let mut place = self.reach(&path.first(path.0.len().checked_sub(1)?));
        let siblings = self.tree().node(&place).children().count();
        // If another tab has played the same move again, its paths must still lead to its own node.
        let is_taken = self.whole_place_of(path).is_some();
        index = if is_taken { siblings } else { index.min(siblings) };
        self.tree_mut().insert(&place, index, &branch);
        place.push(index);
        Some(place)
    }

    /// Returns the note's text before and after, if that changed.
    fn change_note(
        &mut self,
        path: &MovePath,
        point: Option<Point>,
        old: &str,
        new: &str,
    ) -> Option<(String, String)> {
        let point = point.map(|point| point.mirrored(self.orientation));
        let before = self.whole_place_of(path).map(|it| self.note(&it, point)).unwrap_or_default();
        let after = merge_text(&before, old, new, if point.is_some() { '/' } else { '\n' });
        let place = (after != before).then(|| self.reach(path))?;
        self.tree_mut().set_note(&place, point, &after);
        Some((before, after))
    }

    /// The label on `point`, or without one the comment.
    pub fn note(&self, place: &[usize], point: Option<Point>) -> String {
        let node = self.tree().node(place);
        let label =
            |point| node.labels().into_iter().find(|it| it.0 == point).map(|it| it.1.to_owned());
        point.map_or_else(|| node.comment(), |point| label(point).unwrap_or_default())
    }

    fn tree_mut(&mut self) -> &mut Tree {
        &mut Rc::make_mut(&mut self.library).tree
    }
}
