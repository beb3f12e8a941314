//! What the player is told apart from any screen.

use rules::{Color, Foul, Point};

/// It floats above the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    CannotSave,
    NewerData,
    Damaged(StoredItem),
    CaughtUp,
    Refused(Point, Foul),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StoredItem {
    SavedGame,
    Record,
    Setting,
    Puzzle,
    Study,
}

/// For screen readers only: what a sighted player sees on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Announcement {
    Placed(Color, Point),
    Taken(Point),
    NewGame,
    /// With the number of moves that are left.
    Undone(usize),
}

/// The timer that ends a passing notice, with the number of its telling.
pub(crate) struct Passed(pub u32);

#[derive(Default)]
pub struct Notices {
    /// Each with the number of its telling.
    shown: Vec<(Notice, u32)>,
    tellings: u32,
    /// Lasting troubles that the player knows of.
    told: Vec<Notice>,
    pub announcement: Option<Announcement>,
}

impl Notices {
    pub fn shown(&self) -> impl Iterator<Item = Notice> {
        self.shown.iter().map(|&(notice, _)| notice)
    }

    /// It stays until it is dismissed, or the result is handed to [`Self::pass`].
    pub(crate) fn tell(&mut self, notice: Notice) -> Passed {
        self.dismiss(notice);
        self.tellings += 1;
        self.shown.push((notice, self.tellings));
        Passed(self.tellings)
    }

    /// Not again until it has been withdrawn.
    pub(crate) fn tell_once(&mut self, notice: Notice) {
        if !self.told.contains(&notice) {
            self.told.push(notice);
            self.tell(notice);
        }
    }

    pub(crate) fn withdraw(&mut self, notice: Notice) {
        self.told.retain(|&told| told != notice);
        self.dismiss(notice);
    }

    pub(crate) fn dismiss(&mut self, notice: Notice) {
        self.shown.retain(|&(shown, _)| shown != notice);
    }

    pub(crate) fn pass(&mut self, Passed(telling): Passed) {
        self.shown.retain(|&(_, other)| other != telling);
    }
}
