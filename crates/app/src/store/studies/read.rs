use std::collections::BTreeMap;

use super::{
    edit_id::EditId,
    keys::{edits_prefix, parts_prefix, tree_key},
};
use crate::store::{entry::Entry, transaction::Transaction};

#[derive(Clone, Debug)]
pub struct StoredEdit {
    /// `None` if its key is damaged.
    pub id: Option<EditId>,
    pub entry: Entry,
}

impl StoredEdit {
    fn of(entry: Entry) -> Self {
        Self { id: EditId::of_key(&entry.0), entry }
    }
}

/// The entry of the tree's first part, and the whole tree as SGF. `None` if it was never finished.
pub async fn read_tree(transaction: &mut Transaction, study: &str) -> Option<(Entry, String)> {
    let first = transaction.get(&tree_key(study)).await?;
    let keys = transaction.keys(&parts_prefix(study)).await;
    // A part at a time, so that a library is in memory only once.
    let mut sgf = String::with_capacity(first.len() * (keys.len() + 2));
    sgf += &first;
    for key in keys {
        sgf += &transaction.get(&key).await?;
    }
    Some(((tree_key(study), first), sgf))
}

pub async fn read_edits(transaction: &mut Transaction, study: &str) -> Vec<StoredEdit> {
    transaction.entries(&edits_prefix(study)).await.into_iter().map(StoredEdit::of).collect()
}

/// The stored edits that are not among `known`, which is sorted, and those of `known` that the
/// store lacks.
pub async fn compare_edits(
    transaction: &mut Transaction,
    study: &str,
    known: &[EditId],
) -> (Vec<StoredEdit>, Vec<EditId>) {
    let (mut new, mut stored) = (Vec::new(), BTreeMap::new());
    for key in transaction.keys(&edits_prefix(study)).await {
        let id = EditId::of_key(&key);
        stored.extend(id.map(|id| (id.stamp, id)));
        if id.is_none_or(|id| known.binary_search(&id).is_err()) {
            new.extend(transaction.get(&key).await.map(|value| StoredEdit::of((key, value))));
        }
    }
    let is_missing = |id: &EditId| stored.get(&id.stamp).is_none_or(|stored| stored < id);
    (new, known.iter().copied().filter(is_missing).collect())
}
