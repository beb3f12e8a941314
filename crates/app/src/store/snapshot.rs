use super::{
    entry::{Entry, LATEST, RESULTS, from_json},
    practice_status::PracticeStatus,
    rating::{ADAPTIVE, StoredRating},
    results::Tally,
    score::{RunningScore, SCORE},
    stored_game::read_game,
    transaction::Transaction,
};
use crate::matches::{Match, Slot};

/// What every screen may need of the store.
pub struct Snapshot {
    pub(super) games: Vec<Match>,
    pub(super) latest: Slot,
    pub(super) tally: Tally,
    pub(super) score: RunningScore,
    pub(super) rating: StoredRating,
    pub(super) practice: PracticeStatus,
    pub damaged: Vec<Entry>,
    /// If not, the store has failed, and it holds only what this tab did.
    pub(super) is_whole: bool,
}

impl Snapshot {
    pub async fn read(transaction: &mut Transaction) -> Self {
        let (mut games, mut damaged, mut tally) = (Vec::new(), Vec::new(), Tally::default());
        for slot in Slot::BOTH {
            let Some(raw) = transaction.get(slot.key()).await else { continue };
            match read_game(&raw).filter(|game| game.slot() == slot) {
                Some(game) => games.push(game),
                None => damaged.push((slot.key().to_owned(), raw)),
            }
        }
        let latest =
            if transaction.get(LATEST).await.is_some() { Slot::Practice } else { Slot::Game };
        transaction.keys(RESULTS).await.iter().for_each(|key| tally.count(key));
        let (mut score, mut rating) = Default::default();
        if let Some(raw) = transaction.get(SCORE).await {
            match from_json(&raw) {
                Some(stored) => score = stored,
                None => damaged.push((SCORE.to_owned(), raw)),
            }
        }
        for entry in transaction.entries(ADAPTIVE).await {
            match StoredRating::read(&entry) {
                Some(later) => rating = later,
                None => damaged.push(entry),
            }
        }
        let practice = PracticeStatus::read(transaction).await;
        let is_whole = transaction.failure().is_none();
        Self { games, latest, tally, score, rating, practice, damaged, is_whole }
    }
}
