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
    Set,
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

/// The message of the timer that ends a brief notice.
pub(crate) struct NoticeExpired;

#[derive(Default)]
pub struct Notices {
    lasting: Vec<Notice>,
    /// It goes by itself, or when the next one comes.
    pub(super) brief: Option<Notice>,
    /// Lasting problems that the player knows of.
    told: Vec<Notice>,
    pub announcement: Option<Announcement>,
}

impl Notices {
    pub fn shown(&self) -> impl Iterator<Item = Notice> {
        self.lasting.iter().copied().chain(self.brief)
    }

    /// It stays until it is dismissed.
    pub(crate) fn tell(&mut self, notice: Notice) {
        self.dismiss(notice);
        self.lasting.push(notice);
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
        self.lasting.retain(|&shown| shown != notice);
        self.brief.take_if(|brief| *brief == notice);
    }
}
