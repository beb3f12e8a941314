//! What is stored, and how it is saved, migrated and merged. `docs/storage.md` has the formats.

mod backup;
mod cache;
mod change;
mod entry;
mod game_records;
mod local;
mod merge;
mod migration;
mod progress;
mod puzzle_mark;
mod queue;
mod rating;
mod results;
mod snapshot;
mod study_info;
mod transaction;

pub(crate) use self::{
    backup::Backup,
    cache::Store,
    change::{Change, Conflict},
    entry::{ADDITIONS, Entry, LEARNT, LESSONS, VERSION, hash, to_json},
    merge::merge,
    progress::own_puzzle_entry,
    puzzle_mark::PuzzleMark,
    queue::{StoreResult, StoreTask},
    snapshot::Snapshot,
    transaction::Transaction,
};
pub use self::{
    backup::BadBackup,
    entry::{GAMES, Unreadable},
    local::WebStorage,
    merge::{MergeOutcome, MergeReport},
    migration::read_game,
    progress::{Progress, PuzzleState},
    queue::StoreJob,
    results::Opponent,
    study_info::StudyInfo,
    transaction::{Database, DatabaseTransaction, Edits, StoreError, StoreFuture},
};
