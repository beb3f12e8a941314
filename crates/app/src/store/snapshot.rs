use super::{
    entry::{Entry, LATEST, RESULTS, Unreadable},
    migration::read_game,
    rating::{ADAPTIVE, StoredRating},
    results::Tally,
    transaction::Transaction,
};
use crate::matches::{Match, Slot};

/// What every screen may need of the store.
pub struct Snapshot {
    pub(super) games: Vec<Match>,
    pub(super) latest: Slot,
    pub(super) tally: Tally,
    pub(super) rating: StoredRating,
    pub unreadable: Vec<(Unreadable, Entry)>,
    /// If not, the store has failed, and it holds only what this tab did.
    pub(super) is_whole: bool,
}

impl Snapshot {
    pub async fn read(transaction: &mut Transaction) -> Self {
        let (mut games, mut unreadable, mut tally) = (Vec::new(), Vec::new(), Tally::default());
        for slot in Slot::BOTH {
            let Some(raw) = transaction.get(slot.key()).await else { continue };
            let in_its_place =
                |game: Match| (game.slot() == slot).then_some(game).ok_or(Unreadable::Damaged);
            match read_game(&raw).and_then(in_its_place) {
                Ok(game) => games.push(game),
                Err(why) => unreadable.push((why, (slot.key().to_owned(), raw))),
            }
        }
        let latest =
            if transaction.get(LATEST).await.is_some() { Slot::Practice } else { Slot::Game };
        transaction.keys(RESULTS).await.iter().for_each(|key| tally.count(key));
        let mut rating = StoredRating::default();
        for entry in transaction.entries(ADAPTIVE).await {
            match StoredRating::read(&entry) {
                Some(later) => rating = later,
                None => unreadable.push((Unreadable::Damaged, entry)),
            }
        }
        Self { games, latest, tally, rating, unreadable, is_whole: transaction.failure().is_none() }
    }
}
