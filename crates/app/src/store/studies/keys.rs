pub const INFOS: &str = "study/";
pub const TREES: &str = "tree/";
const EDITS: &str = "edit/";

pub fn info_key(id: &str) -> String {
    [INFOS, id].concat()
}

/// The key of a tree's first part. It is written last, so a tree that has it is whole.
pub fn tree_key(id: &str) -> String {
    [TREES, id].concat()
}

/// What the keys of its other parts start with.
pub fn parts_prefix(id: &str) -> String {
    [TREES, id, "/"].concat()
}

pub fn edits_prefix(id: &str) -> String {
    [EDITS, id, "/"].concat()
}

/// The id of the study that `key` belongs to.
pub fn study_of(key: &str) -> Option<&str> {
    [INFOS, TREES, EDITS].iter().find_map(|prefix| key.strip_prefix(prefix))?.split('/').next()
}

pub fn is_study_key(key: &str) -> bool {
    study_of(key).is_some()
}
