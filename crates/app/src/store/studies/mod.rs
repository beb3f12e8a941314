//! A stored study is the tree that it began with, the edits made since, and a summary for lists.
//! The tree never changes and an edit is only ever added, so no save can overwrite another.

mod change;
mod edit_id;
mod info;
mod keys;
mod merge;
mod read;

pub(crate) use self::{
    change::StudyChange,
    edit_id::EditId,
    read::{StoredEdit, compare_edits, read_edits, read_tree},
};
pub use self::{edit_id::Stamp, info::StudyInfo};
pub(super) use self::{
    keys::{INFOS, TREES, edits_prefix, info_key, is_study_key, parts_prefix, tree_key},
    merge::merge_studies,
};
