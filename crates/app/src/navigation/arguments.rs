//! What screens and dialogs are opened with. The types are here, below all features, so that one
//! feature can open another without importing it.

use std::rc::Rc;

use puzzles::{Group, Puzzle, Task, Tier};
use records::{Contents, Library, Record};
use review::Review;
use rules::{Line, Point, Rule};
use sets::PuzzleSet;

use super::route::{Link, Route};
use crate::{envelope::Envelope, input::PickedFile, matches::Match, store::PuzzleProgress};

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
    /// The same with its finished review, to be opened at the move with this number.
    Moment(Box<Match>, Box<Review>, usize),
    /// An imported game, with the rule to review it under.
    Record(Rule, Box<Record>),
}

impl ReviewSource {
    pub(crate) fn link(&self) -> Link {
        match self {
            Self::Link(link) => link.clone(),
            Self::Own(match_) | Self::Moment(match_, ..) => {
                Link::new(match_.game.rule(), &match_.game.move_string())
            }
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
    /// With its name, and the rule to assume if it has none.
    File(String, Rule, Box<Library>),
}

pub struct RecapRequest {
    pub match_: Box<Match>,
    /// Whether the result already suggests another opponent.
    pub has_offer: bool,
}

pub enum PuzzleSource {
    Numbered(PuzzleRequest),
    /// The one that suits the player now.
    Next,
    /// The progress comes along if it has been read.
    Today(Tier, Option<PuzzleProgress>),
}

pub struct PuzzleRequest {
    pub group: Group,
    /// From 1, within the group.
    pub number: usize,
    pub set: Option<PickedPuzzles>,
}

/// The puzzles to go through, or none for the whole group. The progress comes along so that the
/// board does not blink while it is read again.
pub struct PickedPuzzles {
    pub progress: PuzzleProgress,
    pub puzzles: Vec<Puzzle>,
    /// Whether another puzzle is picked after the last.
    pub is_endless: bool,
}

impl PuzzleRequest {
    /// The puzzle with this number in `set`, counted from 1.
    pub(crate) fn in_set(set: PickedPuzzles, number: usize) -> Option<PuzzleSource> {
        let puzzle = set.puzzles.get(number.checked_sub(1)?)?;
        let (group, number) = (puzzle.group, set.progress.number_of(puzzle)?);
        Some(PuzzleSource::Numbered(Self { group, number, set: Some(set) }))
    }
}

pub enum SetSource {
    /// By its id.
    Stored(String),
    /// With the file's name.
    File(String, Contents),
}

/// The position to make a puzzle of.
pub struct ComposeRequest {
    pub library: Rc<Library>,
    pub place: Vec<usize>,
    pub rule: Rule,
    pub title: String,
    /// What a review asks in that position.
    pub task: Option<Task>,
}

pub struct SendRequest {
    pub set: PuzzleSet,
    pub handout: Route,
}

pub struct PrintRequest {
    /// What follows `print/`.
    pub address: String,
    /// Of a game, whose address has only its moves: its title, and the screen to go back to.
    pub title: String,
    pub origin: Option<Route>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Confirmation {
    Restart,
    ClearTally,
    DeleteRecord,
    DeleteStudy,
    RemovePuzzle,
    DeleteSet,
    RemoveFromSet,
    DeleteBranch {
        moves: usize,
        notes: usize,
    },
    /// Whether changing a study's stones is to begin a new study, or otherwise to change this one.
    /// The `moves` on screen would become set-up stones.
    ChangeStones {
        moves: usize,
    },
}

pub struct ConfirmRequest {
    pub confirmation: Confirmation,
    /// Goes to the screen that asked, if the player agrees.
    pub yes: Envelope,
    /// For a second way to go on, if the question has one.
    pub otherwise: Option<Envelope>,
}

#[derive(Clone)]
pub enum BackupAction {
    BackUp,
    Restore(PickedFile),
    RestoreText(String),
    /// Only opens the dialog, which has the field for it.
    Paste,
}

/// The position on screen, for 保存图片.
#[derive(Clone)]
pub struct PictureRequest {
    /// For the file; empty if it has none.
    pub name: String,
    pub line: Line,
    pub labels: Vec<(Point, String)>,
}

pub enum ShareSource {
    Prepared(Box<Shareable>),
    /// A game that has just ended, with Black's name and White's.
    Own(Box<Match>, [String; 2]),
}

/// A reviewed game or a study, in each form that it can be shared in.
pub struct Shareable {
    /// For its files; empty if it has none.
    pub name: String,
    pub rule: Rule,
    /// The moves that are copied, linked to and printed.
    pub line: Line,
    /// Black's name and White's.
    pub players: [String; 2],
    pub route: Route,
    /// A library's is long, so it is written only when it is asked for.
    pub sgf: Box<dyn Fn() -> String>,
    /// How many of the moves lead to the position on screen, and the labels there.
    pub picture_moves: usize,
    pub labels: Vec<(Point, String)>,
    /// These two are only in the SGF.
    pub has_other_moves: bool,
    pub has_notes: bool,
    /// Moves of the computer's line on the board, which are in everything but the SGF.
    pub unsaved_moves: usize,
    /// Moves on the board that are in nothing.
    pub tried_moves: usize,
}
