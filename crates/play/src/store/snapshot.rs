use super::{
    draft::Draft,
    entry::{Entry, LATEST, RESULTS, Unreadable},
    form::{ADAPTIVE, StoredForm},
    game::{SavedGame, Slot},
    migration::read_game,
    results::Tally,
};

/// What every screen may need of the store.
pub struct Snapshot {
    pub(super) games: Vec<SavedGame>,
    pub(super) latest: Slot,
    pub(super) tally: Tally,
    pub(super) form: StoredForm,
    pub unreadable: Vec<(Unreadable, Entry)>,
    /// If not, the store has failed, and it holds only what this tab did.
    pub(super) is_whole: bool,
}

impl Snapshot {
    pub async fn read(draft: &mut Draft) -> Self {
        let (mut games, mut unreadable, mut tally) = (Vec::new(), Vec::new(), Tally::default());
        for slot in Slot::BOTH {
            let Some(raw) = draft.get(slot.key()).await else { continue };
            let in_its_place =
                |game: SavedGame| (game.slot() == slot).then_some(game).ok_or(Unreadable::Damaged);
            match read_game(&raw).and_then(in_its_place) {
                Ok(game) => games.push(game),
                Err(why) => unreadable.push((why, (slot.key().to_owned(), raw))),
            }
        }
        let latest = if draft.get(LATEST).await.is_some() { Slot::Practice } else { Slot::Game };
        draft.keys(RESULTS).await.iter().for_each(|key| tally.count(key));
        let mut form = StoredForm::default();
        for entry in draft.entries(ADAPTIVE).await {
            match StoredForm::read(&entry) {
                Some(later) => form = later,
                None => unreadable.push((Unreadable::Damaged, entry)),
            }
        }
        Self { games, latest, tally, form, unreadable, is_whole: draft.failure().is_none() }
    }
}
