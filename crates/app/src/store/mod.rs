//! What is stored, and how it is saved, migrated and merged. `docs/storage.md` has the formats.

mod backup;
mod cache;
mod change;
mod entry;
mod game_records;
mod job;
mod local;
mod merge;
mod migration;
mod progress;
mod puzzle_mark;
mod queue;
mod rating;
mod results;
mod score;
mod snapshot;
mod stored_game;
mod studies;
mod transaction;
mod web_storage;

pub(crate) use self::{
    backup::Backup,
    cache::Store,
    change::Change,
    entry::{Entry, LEARNT, LESSONS, from_json, hash, to_json},
    job::{StoreResult, StoreTask},
    merge::merge,
    progress::own_puzzle_entry,
    puzzle_mark::PuzzleMark,
    snapshot::Snapshot,
    studies::{EditId, StoredEdit, StudyChange, compare_edits, read_edits, read_tree},
    transaction::Transaction,
};
pub use self::{
    backup::BadBackup,
    entry::{GAMES, VERSION},
    job::StoreJob,
    merge::{MergeOutcome, MergeReport},
    progress::{Progress, PuzzleState},
    results::Opponent,
    stored_game::{read_game, write_game},
    studies::{Stamp, StudyInfo},
    transaction::{Database, DatabaseTransaction, Edits, StoreError, StoreFuture},
    web_storage::WebStorage,
};
