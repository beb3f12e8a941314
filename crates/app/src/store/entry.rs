//! Text under text keys. `docs/storage.md` lists the keys.

use serde::{Serialize, de::DeserializeOwned};

/// The version of the format. It is also the version of the IndexedDB database and of a backup.
pub const VERSION: u32 = 3;

/// Present once the entries are in this version's format.
pub const FORMAT: &str = "format";
/// The number of each recent tab's last stored change.
pub const APPLIED: &str = "applied";
/// Present while practice from a position is the game that was played last.
pub const LATEST: &str = "latest";
/// These two, then a game's id.
pub const GAMES: &str = "game/";
pub const LESSONS: &str = "lessons/";
/// Then a unit of 入门课.
pub const LEARNT: &str = "learnt/";
pub const RESULTS: &str = "result/";
pub const UNREADABLE: &str = "unreadable/";

/// Beyond any date or time used, and within what JavaScript's `Date` holds.
pub const LONGEST_MS: u64 = 1 << 48;
pub const LONGEST_ID: usize = 40;

/// A key and its value.
pub type Entry = (String, String);

pub fn is_id(text: &str) -> bool {
    (1..=LONGEST_ID).contains(&text.len())
        && text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-')
}

/// The id that a game or study began with. A second version of it has `-HASH` after that.
pub fn first_id(id: &str) -> &str {
    let end = id.match_indices('-').nth(1).map_or(id.len(), |(at, _)| at);
    &id[..end.min(LONGEST_ID - "-4294967295".len())]
}

/// The entry that keeps damaged text aside. The same text gets the same key.
pub fn set_aside(key: &str, raw: &str) -> Entry {
    (format!("{UNREADABLE}{key}/{}", hash(raw)), raw.to_owned())
}

/// FNV-1a. Keys are made with it, so it must stay as it is.
pub fn hash(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

pub fn from_json<T: DeserializeOwned>(text: &str) -> Option<T> {
    serde_json::from_str(text).ok()
}

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("what is stored is plain data")
}
