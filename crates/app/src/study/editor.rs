//! The open study as it is worked on. Each edit is stored as it is made, and can be undone.

use std::{iter::from_fn, rc::Rc};

use records::{Library, SgfWriter};
use rules::{Line, Rule, Setup, Tree};

use super::{
    document::LoggedEdit,
    edit::Edit,
    open_study::{Bookmark, Study},
    operation::Operation,
    stone_change::{Consent, StoneChange, has_stones},
};
use crate::{
    runtime::Context,
    store::{Change, EditId, Stamp, StudyChange, StudyInfo, to_json},
};

/// How much of a note stands in for a name, in characters.
const EXCERPT: usize = 40;

pub struct Editor {
    pub study: Study,
    /// False until its first edit.
    pub(super) is_stored: bool,
    /// Whether a read has found it in the store since its last edit.
    pub(super) is_confirmed: bool,
    pub(super) consent: Consent,
    /// The links that lead to it whenever it has their lines.
    pub(super) links: Vec<String>,
    author: u32,
    undo: Vec<UndoStep>,
    redo: Vec<UndoStep>,
    /// The edit that further keystrokes in the same comment revise.
    typing: Option<EditId>,
}

struct UndoStep {
    operations: Vec<Operation>,
    /// Where the player is put.
    place: Bookmark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveState {
    /// It has only been looked at, so there is nothing to save.
    Unedited,
    Saving,
    Saved,
    /// Storage has refused it. It is tried again with every later change.
    Failed,
}

impl Editor {
    /// Not stored until it is edited. `rule` is assumed if `library` names none.
    pub(super) fn unedited(
        library: Rc<Library>,
        rule: Rule,
        name: &str,
        context: &mut Context,
    ) -> Self {
        let mut info = StudyInfo::new(rule, context.now.unix, context.rng.u32(..));
        info.name = name.trim().chars().take(StudyInfo::LONGEST_NAME).collect();
        let consent = if info.name.is_empty() { Consent::Assumed } else { Consent::None };
        Self { is_stored: false, consent, ..Self::stored(Study::new(info, library), context) }
    }

    pub(super) fn of_line(line: &Line, rule: Rule, context: &mut Context) -> Self {
        let library = Library { rule: Some(rule), ..Tree::from(line).into() };
        Self::unedited(Rc::new(library), rule, "", context)
    }

    pub(super) fn stored(study: Study, context: &mut Context) -> Self {
        Self {
            is_stored: true,
            is_confirmed: !context.store.has_unsaved_study(&study.info.id),
            consent: if has_stones(&study) { Consent::None } else { Consent::Assumed },
            links: study.info.links.clone(),
            author: context.rng.u32(..),
            undo: Vec::new(),
            redo: Vec::new(),
            typing: None,
            study,
        }
    }

    /// A new study that begins with the stones on screen.
    pub(super) fn with_position(&self, context: &mut Context) -> Self {
        let line = self.study.line();
        let start = Line::new(&Setup::of(&line.board(), line.turn()), &[]);
        Self::of_line(&start, self.study.rule(), context)
    }

    pub fn save_state(&self, context: &Context) -> SaveState {
        match (self.is_stored, self.is_confirmed) {
            (false, _) => SaveState::Unedited,
            (true, true) => SaveState::Saved,
            (true, false) if context.store.has_failed() => SaveState::Failed,
            (true, false) => SaveState::Saving,
        }
    }

    pub fn stone_change(&self) -> StoneChange {
        StoneChange::of(&self.study, self.consent, self.is_stored)
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub(super) fn edit(&mut self, edit: &Edit, context: &mut Context) {
        if matches!(edit, Edit::Play(steps) if self.study.follow(steps)) {
            return;
        }
        let (mut operations, place) =
            (edit.operations(&self.study, self.author), self.study.bookmark());
        if operations.is_empty() {
            return;
        }
        let revised = self.continue_typing(&mut operations);
        let (id, inverse) = self.apply(revised, operations, context);
        self.undo.truncate(self.undo.len() - usize::from(revised.is_some()));
        self.undo.push(UndoStep { operations: inverse, place: place.clone() });
        self.redo.clear();
        match edit {
            Edit::Promote => self.study.follow_main_line(),
            _ => self.study.return_to(&place),
        }
        match edit {
            Edit::Play(steps) => _ = self.study.follow(steps),
            Edit::Comment(_) => {
                self.typing = Some(id);
                self.withdraw_consent();
            }
            _ => {}
        }
        self.describe(id.stamp.time, context);
    }

    /// If `operations` go on with the comment of the last edit: widens them to that edit's whole
    /// change, and returns the id of its next revision.
    fn continue_typing(&self, operations: &mut [Operation]) -> Option<EditId> {
        let last = self.study.document.log().last().filter(|it| Some(it.id) == self.typing)?;
        match (operations, &last.operations[..]) {
            (
                [Operation::Note { path, point: None, old, .. }],
                [Operation::Note { path: at, old: first, new, .. }],
            ) if path == at && old == new => {
                old.clone_from(first);
                Some(EditId { revision: last.id.revision + 1, ..last.id })
            }
            _ => None,
        }
    }

    pub(super) fn undo(&mut self, context: &mut Context) {
        let opposite = self.undo.pop().map(|step| self.take_step(step, context));
        self.redo.extend(opposite);
    }

    pub(super) fn redo(&mut self, context: &mut Context) {
        let opposite = self.redo.pop().map(|step| self.take_step(step, context));
        self.undo.extend(opposite);
    }

    /// Undoing is an edit like any other, so it too leaves other tabs' work alone.
    fn take_step(&mut self, step: UndoStep, context: &mut Context) -> UndoStep {
        let place = self.study.bookmark();
        let (id, operations) = self.apply(None, step.operations, context);
        self.study.return_to(&step.place);
        self.describe(id.stamp.time, context);
        UndoStep { operations, place }
    }

    /// A name is not part of what undo takes back.
    pub(super) fn rename(&mut self, name: &str, context: &mut Context) {
        self.create(context);
        self.study.info.rename(name, context.now.unix);
        self.withdraw_consent();
        self.describe(context.now.unix, context);
    }

    fn withdraw_consent(&mut self) {
        if has_stones(&self.study) {
            self.consent = Consent::None;
        }
    }

    /// Returns the edit's id, and the operations that take it back.
    fn apply(
        &mut self,
        id: Option<EditId>,
        operations: Vec<Operation>,
        context: &mut Context,
    ) -> (EditId, Vec<Operation>) {
        self.create(context);
        let after = self.study.document.log().last().map_or(0, |last| last.id.stamp.time + 1);
        let stamp = Stamp { time: context.now.unix.max(after), author: self.author };
        let edit = LoggedEdit { id: id.unwrap_or(EditId { stamp, revision: 0 }), operations };
        self.store(&edit, context);
        self.typing = None;
        (edit.id, self.study.document.append(edit))
    }

    fn store(&self, edit: &LoggedEdit, context: &mut Context) {
        let (study, operations) = (self.study.info.id.clone(), to_json(&edit.operations));
        context.store.change(Change::Study(StudyChange::Edit { study, id: edit.id, operations }));
    }

    /// The store lacks edits or the name if, unseen by this tab, the study was deleted and then
    /// restored from an older backup.
    pub(super) fn store_again(
        &mut self,
        stored: &StudyInfo,
        missing: &[EditId],
        context: &mut Context,
    ) {
        if stored.renamed < self.study.info.renamed {
            self.describe(self.study.info.changed, context);
        }
        for edit in self.study.document.log().iter().filter(|edit| missing.contains(&edit.id)) {
            self.store(edit, context);
            self.is_confirmed = false;
        }
    }

    fn create(&mut self, context: &mut Context) {
        if !std::mem::replace(&mut self.is_stored, true) {
            let (first, mut writer) = (self.study.document.first().clone(), SgfWriter::new());
            let parts = from_fn(move || writer.next_part(&first));
            context.store.create_study(self.study.info.clone(), parts);
        }
    }

    /// Brings what lists show of it up to date, after a change at `time`.
    fn describe(&mut self, time: u64, context: &mut Context) {
        let study = &self.study;
        let note = study.info.name.is_empty().then(|| study.tree().any_note()).flatten();
        let note = note.unwrap_or_default().chars().take(EXCERPT).collect();
        let (rule, info) = (study.rule(), &mut self.study.info);
        (info.note, info.rule, info.changed) = (note, rule, time.max(info.changed));
        self.is_confirmed = false;
        self.save_place(context);
    }

    /// For the list's picture, and for whoever opens it next. Other tabs stay where they are.
    pub(super) fn save_place(&mut self, context: &mut Context) {
        if self.is_stored {
            let links =
                self.links.iter().filter(|link| self.study.has_link(link)).cloned().collect();
            let (line, info) = (self.study.line().to_string(), &mut self.study.info);
            (info.links, info.line, info.seen) = (links, line, context.now.unix.max(info.seen));
            context.store.change(Change::Study(StudyChange::Describe(info.clone())));
        }
    }

    /// Adds other tabs' edits, and leaves the player where they are. Whether there were any.
    pub(super) fn take_in(&mut self, info: &StudyInfo, edits: Vec<LoggedEdit>) -> bool {
        let place = self.study.bookmark();
        self.study.info.merge(info);
        let is_changed = self.study.document.take_in(edits);
        if is_changed {
            self.study.return_to(&place);
            self.typing = None;
        }
        is_changed
    }
}
