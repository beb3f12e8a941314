//! What screens and dialogs are opened with. The types are here, below all features, so that one
//! feature can open another without importing it.

use puzzles::{Group, Puzzle};
use records::{Library, Record};
use rules::{Color, Point, Rule};

use super::route::{Link, Route};
use crate::{envelope::Envelope, input::PickedFile, matches::Match, store::Progress};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WhichGame {
    /// The one that was played last, whether it is practice or not.
    Latest,
    Practice,
}

pub enum ReviewSource {
    Link(Link),
    /// A game that was played in this page.
    Own(Box<Match>),
    /// An imported game, with the rule to review it under.
    Record(Rule, Box<Record>),
}

impl ReviewSource {
    pub(crate) fn link(&self) -> Link {
        match self {
            Self::Link(link) => link.clone(),
            Self::Own(match_) => Link::new(match_.game.rule(), &match_.game.move_string()),
            Self::Record(rule, record) => Link::new(*rule, &record.move_string()),
        }
    }
}

pub enum StudySource {
    Latest,
    /// By its id.
    Stored(String),
    Link(Link),
    /// A position of a reviewed game, and that game.
    Game(Link, Box<Library>),
    File(Box<Library>),
}

pub struct PuzzleRequest {
    pub group: Group,
    /// From 1, within the group.
    pub number: usize,
    pub set: Option<PuzzleSet>,
}

/// The puzzles to go through, or none for the whole group. The progress comes along so that the
/// board does not blink while it is read again.
pub struct PuzzleSet {
    pub progress: Progress,
    pub puzzles: Vec<Puzzle>,
}

impl PuzzleRequest {
    /// The puzzle with this number in `set`, counted from 1.
    pub(crate) fn in_set(set: PuzzleSet, number: usize) -> Option<Self> {
        let puzzle = set.puzzles.get(number.checked_sub(1)?)?;
        Some(Self { group: puzzle.group, number: set.progress.number_of(puzzle)?, set: Some(set) })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Confirmation {
    Restart,
    ClearTally,
    DeleteRecord,
    DeleteStudy,
    RemovePuzzle,
}

pub struct ConfirmRequest {
    pub confirmation: Confirmation,
    /// Goes to the screen that asked, if the player agrees.
    pub yes: Envelope,
}

#[derive(Clone)]
pub enum BackupAction {
    BackUp,
    Restore(PickedFile),
    RestoreText(String),
    /// Only opens the dialog, which has the field for it.
    Paste,
}

/// A stone with the number of its move, or 0 if it was set up.
pub type NumberedStone = (Point, Color, usize);

/// A reviewed game or a study, in each form that it can be shared in.
pub struct Shareable {
    pub moves: String,
    pub route: Route,
    /// A library's is long, so it is written only when it is asked for.
    pub sgf: Box<dyn Fn() -> String>,
    /// Those on the board at the move on screen.
    pub stones: Vec<NumberedStone>,
}
