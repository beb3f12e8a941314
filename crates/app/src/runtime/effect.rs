//! What the app asks of the browser.

use std::{any::Any, rc::Rc};

use rules::{Color, Point};

use super::envelope::{Envelope, OnResult};
use crate::{navigation::Route, screens::ScreenKind, store::StoreJob};

pub enum Effect {
    /// Puts a route in the address bar. Back skips the one before if it `replaces` that.
    Address {
        route: Route,
        replaces: bool,
    },
    /// Makes sure that the next Back comes to the app as `Msg::Back`, and leaves the screen alone.
    CatchBack,
    /// Lets a Back that was caught go on.
    GoBack,
    /// Fetches a screen's code if need be, and answers with `Msg::Loaded`.
    Load(ScreenKind),
    /// Runs it, and answers with `Msg::Stored`.
    Store(StoreJob),
    /// Lets the site's other tabs know that something was stored.
    TellTabs,
    /// Asks the browser not to clear the site's storage.
    Persist,
    /// Sends a request to a worker, which is started if need be.
    Post(Thread, Vec<u8>),
    /// Ends a worker at once. Its spare, if it has one, takes its place.
    Terminate(Thread),
    /// Starts a spare worker, if there is none.
    StartSpare(Thread),
    /// Delivers the envelope after this many milliseconds.
    After(u32, Envelope),
    Sound(Sound),
    /// Once the page is drawn.
    Focus(FocusTarget),
    /// At most this many bytes of it.
    ReadFile(File, u64, OnResult<Option<Vec<u8>>>),
    /// A download with this name, after which the date goes, and extension. Answers whether it began.
    SaveText {
        name: &'static str,
        extension: &'static str,
        text: String,
        then: OnResult<bool>,
    },
    /// Answers with the address of the picture, which is also downloaded if it `downloads`.
    Draw {
        stones: Vec<NumberedStone>,
        downloads: bool,
        then: OnResult<Option<String>>,
    },
    /// Answers whether the browser allowed it.
    Copy(String, OnResult<bool>),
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

/// A file that the player picked or dropped.
#[derive(Clone)]
pub struct File {
    pub name: String,
    pub size: u64,
    /// The shell's own.
    pub handle: Rc<dyn Any>,
}

pub type NumberedStone = (Point, Color, usize);
