//! What a file or a pasted text turns out to hold.

use rules::{Line, Rule, Tree};
use serde::{Deserialize, Serialize};

use crate::{library::Library, record::Record, refusal::Refusal};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Opened {
    Game(Record),
    /// A legal game, and why the rest of its tree cannot be read.
    MainLine(Record, Refusal),
    /// It has variations, labels or passes, or only set-up stones.
    Library(Library),
    /// A study's link, or its copied moves.
    SharedLine(Option<Rule>, Line),
}

/// What a file or text holds, each part either read or refused.
pub type Contents = Vec<Result<Opened, Refusal>>;

/// Takes each part of a file as it is read. An error ends the reading.
pub(crate) type OpenedSink<'a> = &'a mut dyn FnMut(Result<Opened, Refusal>) -> Result<(), Refusal>;

/// Reads the part of a link after its `#`.
pub(crate) type LinkReader = fn(&str) -> Result<Opened, Refusal>;

impl Opened {
    /// Whether nothing was passed over.
    pub fn is_whole(&self) -> bool {
        match self {
            Self::Game(record) => record.skipped.is_empty(),
            Self::MainLine(..) => false,
            Self::Library(_) | Self::SharedLine(..) => true,
        }
    }

    /// All that was read of it, as a tree.
    pub fn into_library(self) -> Library {
        match self {
            Self::Game(record) | Self::MainLine(record, _) => Library::from(&record),
            Self::Library(library) => library,
            Self::SharedLine(rule, line) => Library { rule, ..Tree::from(&line).into() },
        }
    }
}
