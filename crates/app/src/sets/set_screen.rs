//! One set: its puzzles in order, and what can be done with them.

use records::{Contents, Opened};
use rules::Rule;
use sets::{LeftOut, PuzzleSet};

use super::{
    address::BadSet,
    editing::{CURRENT_SET, edit, new_set, set_aside},
};
use crate::{
    navigation::{Confirmation, Destination, Route, SendRequest, SetSource, StudySource},
    runtime::{Cx, Navigation, Screen, ScreenEvent},
    store::{Entry, SetEdit, StoredSet, TextChange},
};

pub struct SetScreen {
    /// `None` until it is read.
    pub set: Result<Option<StoredSet>, BadSet>,
    /// The index of the puzzle whose controls are shown.
    pub selected: Option<usize>,
    /// How often the player has asked to see more puzzles.
    pub more: usize,
    /// Of the file that has just been opened.
    pub left_out: LeftOut,
    /// The rule of that file's problems that name none.
    pub assumed_rule: Option<Rule>,
    file: Option<(String, Contents)>,
    /// The set from that file, until it is known whether it is here already.
    arriving: Option<StoredSet>,
    /// Whether opening that file has added the set.
    is_new: bool,
    id: String,
    /// A read that began before the latest edit is out of date.
    edits: usize,
    /// The id of the edit that further keystrokes in the same field replace, and that edit.
    typing: Option<(String, SetEdit)>,
}

/// A puzzle is named by its index, but by its id where a question comes between.
#[derive(Clone)]
pub enum SetMsg {
    Select(usize),
    More,
    Name(String),
    /// These four are about the selected puzzle.
    Title(String),
    Note(String),
    MoveTo(usize),
    AskToRemove,
    Remove(String),
    Pick,
    /// All of the set, or one puzzle.
    Send(Option<usize>),
    Study(usize),
    /// Makes a set of the player's own from a received one.
    Copy,
    Assume(Rule),
    AskToDelete,
    Delete,
    Read(usize, (Option<StoredSet>, Vec<Entry>)),
}

impl Screen for SetScreen {
    type Args = SetSource;
    type Msg = SetMsg;

    fn open(source: SetSource, cx: &mut Cx<SetMsg>) -> Option<Self> {
        let mut screen = Self {
            set: Ok(None),
            selected: None,
            more: 0,
            left_out: Vec::new(),
            assumed_rule: None,
            file: None,
            arriving: None,
            is_new: false,
            id: String::new(),
            edits: 0,
            typing: None,
        };
        match source {
            SetSource::Stored(id) => screen.id = id,
            SetSource::File(_, contents) if contents.len() > PuzzleSet::MOST_PUZZLES => {
                screen.set = Err(BadSet::TooManyPuzzles)
            }
            SetSource::File(name, contents) => {
                screen.file = Some((name, contents));
                screen.open_file(cx.settings.rule, cx);
            }
        }
        screen.read(cx);
        Some(screen)
    }

    fn update(&mut self, message: SetMsg, cx: &mut Cx<SetMsg>) {
        if let SetMsg::Read(edits, (found, damaged)) = message {
            set_aside(damaged, cx);
            return if edits == self.edits { self.take(found, cx) } else { self.read(cx) };
        }
        let Ok(Some(stored)) = &self.set else { return };
        let selected = self
            .selected
            .and_then(|it| Some((stored.puzzle_ids.get(it)?.clone(), &stored.set.puzzles[it])));
        match (message, selected) {
            (SetMsg::Select(index), _) => {
                self.selected = Some(index).filter(|&it| self.selected != Some(it))
            }
            (SetMsg::More, _) => self.more += 1,
            (SetMsg::Name(name), _) => self.edit(SetEdit::Name(name), cx),
            (SetMsg::Title(new), Some((id, puzzle))) => {
                self.edit(SetEdit::Title(id, TextChange { old: puzzle.title.clone(), new }), cx)
            }
            (SetMsg::Note(new), Some((id, puzzle))) => {
                self.edit(SetEdit::Note(id, TextChange { old: puzzle.note.clone(), new }), cx)
            }
            (SetMsg::MoveTo(place), Some((id, _))) => {
                self.edit(SetEdit::Move(id, place), cx);
                self.selected = Some(place);
            }
            (SetMsg::AskToRemove, Some((id, _))) => {
                cx.confirm(Confirmation::RemoveFromSet, SetMsg::Remove(id))
            }
            (SetMsg::Remove(id), _) => {
                self.edit(SetEdit::Remove(id), cx);
                self.selected = None;
            }
            (SetMsg::Pick, _) => cx.open(Destination::PickPuzzles(Some(self.id.clone()))),
            (SetMsg::Send(index), _) => cx.open(Destination::Send(to_send(stored, index).into())),
            (SetMsg::Study(index), _) => {
                let Some(puzzle) = stored.set.puzzles.get(index) else { return };
                let (name, library) = (puzzle.title.clone(), sets::to_library(puzzle).into());
                cx.open(Destination::Study(StudySource::File(name, puzzle.game.rule(), library)));
            }
            (SetMsg::Copy, _) => {
                let (mut copy, PuzzleSet { name, puzzles }) = (new_set(cx), stored.set.clone());
                edit(&mut copy, SetEdit::Add(puzzles), cx);
                edit(&mut copy, SetEdit::Name(name), cx);
                cx.go(Route::Set(copy.id));
            }
            (SetMsg::Assume(rule), _) => {
                if self.is_new {
                    stored.delete(&mut cx.store);
                }
                self.open_file(rule, cx);
                self.read(cx);
            }
            (SetMsg::AskToDelete, _) => cx.confirm(Confirmation::DeleteSet, SetMsg::Delete),
            (SetMsg::Delete, _) => {
                stored.delete(&mut cx.store);
                cx.go_instead(Route::Sets);
            }
            _ => {}
        }
    }

    fn on_event(&mut self, event: ScreenEvent, cx: &mut Cx<SetMsg>) {
        if let ScreenEvent::Stored { .. } = event {
            self.read(cx);
        }
        // From here on a backup or another tab may have the edit, so it must stay as it is.
        if event != (ScreenEvent::Stored { elsewhere: false }) {
            self.typing = None;
        }
    }
}

/// All of a set, or the puzzle with this index.
pub(super) fn to_send(stored: &StoredSet, index: Option<usize>) -> SendRequest {
    let (set, numbers) = match index.and_then(|it| Some((it + 1, stored.set.puzzles.get(it)?))) {
        Some((number, puzzle)) => (
            PuzzleSet { name: String::new(), puzzles: vec![puzzle.clone()] },
            format!("/{number}-{number}"),
        ),
        None => (stored.set.clone(), String::new()),
    };
    SendRequest { set, handout: Route::Print(format!("saved/{}{numbers}", stored.id)) }
}

fn names_no_rule(opened: &Opened) -> bool {
    match opened {
        Opened::Game(record) | Opened::MainLine(record, _) => record.rule.is_none(),
        Opened::Library(library) => library.rule.is_none(),
        Opened::SharedLine(rule, _) => rule.is_none(),
    }
}

impl SetScreen {
    fn open_file(&mut self, rule: Rule, cx: &mut Cx<SetMsg>) {
        let Some((name, contents)) = self.file.clone() else { return };
        self.assumed_rule = contents.iter().flatten().any(names_no_rule).then_some(rule);
        let (set, left_out) = sets::read_collection(contents, &name, rule);
        (self.left_out, self.edits) = (left_out, self.edits + 1);
        if set.puzzles.is_empty() {
            (self.set, self.id) = (Err(BadSet::Empty), String::new());
        } else {
            self.id.clone_from(&self.arriving.insert(StoredSet::received(set)).id);
            cx.navigations.push(Navigation::Readdress(Route::Set(self.id.clone())));
        }
    }

    fn read(&self, cx: &mut Cx<SetMsg>) {
        let (id, edits) = (self.id.clone(), self.edits);
        if !id.is_empty() {
            cx.read_store(async move |transaction| {
                SetMsg::Read(edits, StoredSet::find(transaction, &id).await)
            });
        }
    }

    fn take(&mut self, mut found: Option<StoredSet>, cx: &mut Cx<SetMsg>) {
        if let Some(arriving) = self.arriving.take() {
            self.is_new = found.is_none();
            if self.is_new {
                found.insert(arriving).keep(cx.now.unix, &mut cx.store);
                self.edits += 1;
            }
        }
        if found.as_ref().is_some_and(|it| !it.is_received()) {
            cx.session.set(CURRENT_SET, &self.id);
        }
        // The selection stays with its puzzle, wherever another tab has moved that.
        if let (Ok(Some(old)), Some(new)) = (&self.set, &found)
            && let Some(id) = self.selected.and_then(|it| old.puzzle_ids.get(it))
        {
            self.selected = new.puzzle_ids.iter().position(|it| it == id);
        }
        self.set = found.map(Some).ok_or(BadSet::NotHere);
    }

    fn edit(&mut self, change: SetEdit, cx: &mut Cx<SetMsg>) {
        let Some(stored) = self.set.iter_mut().flatten().find(|it| !it.is_received()) else {
            return;
        };
        let revise =
            |(id, earlier): &mut (String, _)| stored.revise(id, earlier, &change, &mut cx.store);
        if !self.typing.as_mut().is_some_and(revise) {
            self.typing = Some((edit(stored, change.clone(), cx), change));
        }
        self.edits += 1;
    }
}
