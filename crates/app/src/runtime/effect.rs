//! What the app asks of the browser.

use std::rc::Rc;

use rules::Point;

use crate::{
    envelope::{Envelope, OnResult},
    input::PickedFile,
    navigation::{Route, ScreenKind},
    store::StoreJob,
};

pub enum Effect {
    /// Puts a route in the address bar. Back skips the one before if it `replaces` that.
    Address {
        route: Route,
        replaces: bool,
    },
    /// Makes sure that the next Back comes to the app as `AppMsg::Back`, and leaves the screen alone.
    CatchBack,
    /// Lets a Back that was caught go on.
    GoBack,
    /// Fetches a screen's code if need be, and answers with `AppMsg::Loaded`.
    Load(ScreenKind),
    /// Runs it, and answers with `AppMsg::Stored`.
    Store(StoreJob),
    /// Lets the site's other tabs know that something was stored.
    TellTabs,
    /// Asks the browser not to clear the site's storage.
    Persist,
    /// Sends a request to a worker, which is started if need be.
    Post(Thread, Rc<Vec<u8>>),
    /// Ends a worker at once. Its spare, if it has one, takes its place.
    Terminate(Thread),
    /// Starts a spare worker, if there is none.
    StartSpare(Thread),
    /// Delivers the envelope after this many milliseconds, in place of whatever the timer held.
    SetTimer(Timer, u32, Envelope),
    CancelTimer(Timer),
    Sound(Sound),
    /// Once the page is drawn.
    Focus(FocusTarget),
    /// At most this many bytes of it.
    ReadFile(PickedFile, u64, OnResult<Option<Vec<u8>>>),
    /// A download. Answers whether it began.
    SaveText {
        name: FileName,
        extension: &'static str,
        text: String,
        then: OnResult<bool>,
    },
    /// The same for a file that is given as a `data:` address.
    SaveData {
        name: FileName,
        extension: &'static str,
        address: String,
        then: OnResult<bool>,
    },
    /// Draws the picture at an address, and answers with a PNG's `data:` address.
    DrawPng(String, OnResult<Option<String>>),
    /// The same, but answers with its pixels as RGBA.
    DrawPixels(String, OnResult<Option<Vec<u8>>>),
    /// Opens the browser's print dialog.
    Print,
    /// Answers whether the browser allowed it.
    Copy(String, OnResult<bool>),
    /// Offers text to the device's share sheet. Answers false if there is none, or it failed.
    Share(String, OnResult<bool>),
}

/// The name of a download, without its extension.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileName {
    /// The date and time go after it.
    Dated(&'static str),
    /// The player's own.
    Given(String),
}

impl FileName {
    /// `name`, unless that is blank.
    pub(crate) fn given_or(name: &str, otherwise: &'static str) -> Self {
        if name.trim().is_empty() {
            Self::Dated(otherwise)
        } else {
            Self::Given(name.trim().to_owned())
        }
    }
}

/// What a timer is for. Setting one again replaces it, so a timer that is out of date never fires.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timer {
    /// The least time that the computer takes over a move.
    Pace,
    /// The pause before the next stone of a puzzle.
    Attempt,
    Analysis,
    /// Lets the page draw between the steps of a long task.
    Task,
    Notice,
    /// A worker's silence.
    Worker(Thread),
}

/// The workers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thread {
    Computer,
    /// A second computer, for as long as a review is analysed. The two share one spare.
    SecondComputer,
    /// For files and pasted records.
    Reader,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Stone,
    Refusal,
    Win,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FocusTarget {
    Heading,
    Point(Point),
    /// The text of a dialog or a form, selected, to be copied or typed over.
    Text,
}
