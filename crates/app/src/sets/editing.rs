//! What the screens that read and change sets have in common.

use crate::{
    runtime::{Context, StoredItem},
    store::{Entry, SetEdit, StoredSet},
    study::SaveState,
};

/// In sessionStorage: the id of the player's set that this tab had open last, which 出题 adds to.
pub(super) const CURRENT_SET: &str = "gomoku.current-set";

pub(super) fn new_set(context: &mut Context) -> StoredSet {
    StoredSet::new(context.now.unix, context.rng.u32(..))
}

/// Returns the edit's id.
pub(super) fn edit(set: &mut StoredSet, edit: SetEdit, context: &mut Context) -> String {
    let id = set.next_edit_id(context.now.unix, context.rng.u32(..));
    set.edit(&id, edit, &mut context.store);
    id
}

pub(super) fn set_aside(damaged: Vec<Entry>, context: &mut Context) {
    damaged.into_iter().for_each(|entry| context.damaged(StoredItem::Set, entry));
}

pub fn save_state(set: &StoredSet, context: &Context) -> SaveState {
    match set.is_unsaved(&context.store) {
        false => SaveState::Saved,
        true if context.store.has_failed() => SaveState::Failed,
        true => SaveState::Saving,
    }
}
