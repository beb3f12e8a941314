//! From the formats of versions 1 and 2 to this one. The database and backups go through the same
//! functions. Nothing outside this folder knows the earlier formats.

mod entries;
mod games;
mod local_storage;
mod settings;
mod studies;

pub(super) use self::{
    entries::{migrate_database, migrate_entries},
    local_storage::migrate_local_storage,
    settings::migrate_settings,
};
