//! What is stored, and how it is saved, migrated and merged. `docs/storage.md` has the formats.

mod backup;
mod card;
mod change;
mod draft;
mod entry;
mod form;
mod game;
mod local;
mod mark;
mod merge;
mod migration;
mod queue;
mod results;
mod saves;
mod shelf;
mod snapshot;

pub use self::{
    backup::{Backup, BadBackup},
    card::Card,
    change::Change,
    draft::{Draft, Edits, Failure, Later, Storage, Transaction},
    entry::{Entry, GAMES, LEARNT, LESSONS, Unreadable},
    game::{Aids, Player, SavedGame, Seat, Slot},
    local::Notes,
    mark::Mark,
    merge::{Fate, Merged},
    migration::read_game,
    queue::{Done, Job},
    results::{Opponent, Tally},
    saves::Saves,
};
pub(crate) use self::{change::Conflict, merge::merge, queue::Work, snapshot::Snapshot};
