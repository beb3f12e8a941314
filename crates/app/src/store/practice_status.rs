//! The little that the lobby needs to know of practice, which is read without the lists of puzzles.

use super::{entry::LEARNT, puzzle_mark::PuzzleMark, transaction::Transaction};

#[derive(Clone, Copy, Debug, Default)]
pub struct PracticeStatus {
    /// How many units of 入门课 are done.
    pub learnt: usize,
    /// The Unix time in milliseconds at which the first failed puzzle comes back.
    pub first_due: Option<u64>,
}

impl PracticeStatus {
    pub(super) async fn read(transaction: &mut Transaction) -> Self {
        let failed = transaction.entries(&PuzzleMark::Failed.key("")).await;
        Self {
            learnt: transaction.keys(LEARNT).await.len(),
            first_due: failed.iter().filter_map(|(_, time)| time.parse().ok()).min(),
        }
    }
}
