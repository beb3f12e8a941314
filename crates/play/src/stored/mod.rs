//! What is stored, as text under text keys. `docs/storage.md` describes the format.
//!
//! These modules decide what to write; the page does the reading and writing, each decision
//! within one transaction.

mod backup;
mod game;
mod merge;
mod results;
mod saving;

pub use self::{
    backup::{Backup, BadBackup},
    game::{Computer, SavedGame},
    merge::merge,
    results::{Opponent, Tally, result_keys},
    saving::{Ending, Saving, plan_save},
};

/// The version that this release writes, and the newest that it reads.
const VERSION: u32 = 1;

/// The key of the latest match, finished or not.
pub const CURRENT: &str = "current";
// The prefixes of all other keys.
pub const GAMES: &str = "game/";
pub const RESULTS: &str = "result/";
/// This and the next are followed by a puzzle's position, which outlasts any list of puzzles.
pub const SOLVED: &str = "solved/";
pub const MISSED: &str = "missed/";
pub const UNREADABLE: &str = "unreadable/";

/// A key and its value.
pub type Entry = (String, String);

/// Why something stored cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// Cut short, garbled, of the wrong shape, or an illegal game. It is moved aside.
    Damaged,
    /// Written by a later release. It is left as it is.
    Newer,
}

/// The entry that keeps damaged text aside. The same text gets the same key.
pub fn set_aside(key: &str, raw: &str) -> Entry {
    (format!("{UNREADABLE}{key}/{}", hash(raw)), raw.to_owned())
}

/// FNV-1a. Keys are made with it, so it must stay as it is.
fn hash(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

#[derive(serde::Deserialize)]
struct Versioned {
    version: u32,
}

fn read_versioned<T: serde::de::DeserializeOwned>(text: &str) -> Result<T, Unreadable> {
    match serde_json::from_str(text) {
        Ok(Versioned { version: VERSION }) => {
            serde_json::from_str(text).map_err(|_| Unreadable::Damaged)
        }
        Ok(Versioned { version }) if version > VERSION => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}
