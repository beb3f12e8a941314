//! Text under text keys, and the version that a value names.

use serde::{Deserialize, de::DeserializeOwned};

/// The version that this release writes, and the newest that it reads.
pub const VERSION: u32 = 2;

/// Present while practice from a position is the game that was played last.
pub const LATEST: &str = "latest";
pub const GAMES: &str = "game/";
/// Then a game's id.
pub const LESSONS: &str = "lessons/";
/// Then a unit of 入门课.
pub const LEARNT: &str = "learnt/";
/// These two, then a study's id.
pub const STUDIES: &str = "study/";
pub const TREES: &str = "tree/";
pub const RESULTS: &str = "result/";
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
pub fn hash(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

/// The additions to version 2 that this release knows: exactly five, the rungs that have no name
/// and 自适应, and 让子 and the fair starts.
pub const ADDITIONS: [&str; 3] = ["standard", "rungs", "starts"];

/// What can be told of a value without reading all of it.
#[derive(Deserialize)]
pub struct Head {
    pub version: u32,
    /// Additions to its version without which the value would be misread.
    #[serde(default)]
    needs: Vec<String>,
    pub revision: Option<u32>,
}

impl Head {
    pub fn of(text: &str) -> Result<Self, Unreadable> {
        let head: Self = from_json(text)?;
        match head.version {
            0 => Err(Unreadable::Damaged),
            ..=VERSION if head.needs.iter().all(|need| ADDITIONS.contains(&need.as_str())) => {
                Ok(head)
            }
            _ => Err(Unreadable::Newer),
        }
    }
}

pub fn from_json<T: DeserializeOwned>(text: &str) -> Result<T, Unreadable> {
    serde_json::from_str(text).map_err(|_| Unreadable::Damaged)
}

pub fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("what is stored is plain data")
}
