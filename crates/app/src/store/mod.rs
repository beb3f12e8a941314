//! What is stored, and how it is saved, migrated and merged. `docs/storage.md` has the formats.

mod backup;
mod cache;
mod change;
mod entry;
mod game_records;
mod history;
mod job;
mod local;
mod merge;
mod migration;
mod practice_status;
mod puzzle_mark;
mod puzzle_progress;
mod queue;
mod rating;
mod results;
mod score;
mod sets;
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
    history::History,
    job::{StoreResult, StoreTask},
    merge::merge,
    puzzle_mark::PuzzleMark,
    puzzle_progress::own_puzzle_entry,
    sets::{SetEdit, SetMark, TextChange},
    snapshot::Snapshot,
    studies::{EditId, StoredEdit, StudyChange, compare_edits, read_edits, read_tree},
    transaction::Transaction,
};
pub use self::{
    backup::BadBackup,
    entry::{GAMES, VERSION},
    job::StoreJob,
    merge::{MergeOutcome, MergeReport},
    puzzle_progress::{PuzzleProgress, PuzzleState},
    results::Opponent,
    sets::StoredSet,
    stored_game::{read_game, write_game},
    studies::{Stamp, StudyInfo},
    transaction::{Database, DatabaseTransaction, Edits, StoreError, StoreFuture},
    web_storage::WebStorage,
};
