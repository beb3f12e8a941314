//! The open study as it is worked on: its changes can be undone, and are saved as they are made.

use rules::Line;

use super::document::{Edit, Study};
use crate::{
    runtime::Context,
    store::{Change, StudyInfo},
};

/// Writing or reading a tree of more bytes than this would hold the page.
pub(crate) const LARGE: usize = 200_000;
/// Undo goes back so many changes, as far as the earlier trees fit in so many bytes.
const MOST_UNDONE: usize = 300;
const ROOM_FOR_UNDO: usize = 32 << 20;

pub struct Editor {
    pub study: Study,
    earlier: Vec<Study>,
    /// The text that is being typed, whose keystrokes are undone together.
    typing: Option<Field>,
    /// Whether the tree has changed since it was stored, or for an opened file at all.
    pub is_changed: bool,
}

#[derive(PartialEq)]
enum Field {
    Name,
    Comment(Vec<usize>),
}

impl Editor {
    pub(crate) fn new(study: Study) -> Self {
        Self { study, earlier: Vec::new(), typing: None, is_changed: false }
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub(crate) fn edit(&mut self, edit: Edit, context: &mut Context) {
        let field = match &edit {
            Edit::Play(steps) if self.study.follow(steps) => return,
            Edit::Play(_) if self.study.at().len() >= Line::LONGEST => return,
            Edit::Name(_) => Some(Field::Name),
            Edit::Comment(_) => Some(Field::Comment(self.study.at().to_vec())),
            _ => None,
        };
        if matches!(edit, Edit::Put(..) | Edit::Turn(_) | Edit::Clear) {
            // These may leave the study for a new one.
            self.save_if_changed(context);
        }
        if field.is_none() || field != self.typing {
            self.remember();
        }
        self.typing = field;
        let fresh = StudyInfo::new(self.study.card.rule, context.now.unix, context.rng.u32(..));
        self.study.apply(edit, fresh);
        self.changed(context);
    }

    pub(crate) fn undo(&mut self, context: &mut Context) {
        let Some(mut earlier) = self.earlier.pop() else { return };
        if earlier.card.id == self.study.card.id {
            // Keeping an opened file is not undone.
            if self.study.is_stored && !earlier.is_stored {
                (earlier.is_stored, earlier.card.name) = (true, self.study.card.name.clone());
            }
        } else {
            self.study.card.deletions().into_iter().for_each(|it| context.store.change(it));
        }
        (self.study, self.typing) = (earlier, None);
        self.changed(context);
    }

    fn remember(&mut self) {
        let fitting = (ROOM_FOR_UNDO / self.study.tree().size()).clamp(1, MOST_UNDONE);
        self.earlier.drain(..(self.earlier.len() + 1).saturating_sub(fitting));
        self.earlier.push(self.study.clone());
    }

    /// A large tree waits for [`Self::save_if_changed`].
    fn changed(&mut self, context: &mut Context) {
        self.is_changed = true;
        if self.study.tree().size() <= LARGE {
            self.save(context);
        }
    }

    pub(crate) fn save_if_changed(&mut self, context: &mut Context) {
        if self.is_changed {
            self.save(context);
        }
    }

    pub(crate) fn save(&mut self, context: &mut Context) {
        if self.study.is_stored {
            self.is_changed = false;
            self.study.note_change(context.rng.u32(..));
            context.store.change(Change::Put((self.study.card.tree_key(), self.study.write())));
            self.save_place(context);
        }
    }

    /// Which also makes it the latest study.
    pub(crate) fn save_place(&mut self, context: &mut Context) {
        if self.study.is_stored {
            self.study.note_place(context.now.unix);
            context.store.change(Change::Put(self.study.card.entry()));
        }
    }
}
