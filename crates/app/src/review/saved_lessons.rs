//! What the review of one's own game leaves behind: exercises, and the kinds of its mistakes.

use puzzles::{Puzzle, Task, position_of};
use review::{MistakeKind, Review, Verdict};
use rules::Level;

use super::summary::{Audience, Summary};
use crate::{
    matches::Match,
    store::{Change, GAMES, LESSONS, Store, Transaction, own_puzzle_entry, read_game},
};

/// For each game that is wanted, this many of the newest records are looked at.
const SOUGHT_AMONG: usize = 4;

/// A finished game that was no practice.
#[derive(Clone, Debug)]
pub struct RecentGame {
    pub(crate) match_: Match,
    /// `None` until it has been reviewed.
    pub mistakes: Option<Vec<MistakeKind>>,
}

impl RecentGame {
    /// Whether its review found `mistake`, or a special case of it.
    pub(crate) fn has(&self, mistake: MistakeKind) -> bool {
        self.mistakes.iter().flatten().any(|&it| mistake.includes(it))
    }

    /// At most `count` of those that `fits`, the newest first.
    pub(crate) async fn read(
        transaction: &mut Transaction,
        count: usize,
        fits: fn(&Match) -> bool,
    ) -> Vec<Self> {
        let mut games = Vec::new();
        for key in transaction.keys(GAMES).await.iter().rev().take(SOUGHT_AMONG * count) {
            let match_ = transaction.get(key).await.and_then(|raw| read_game(&raw));
            if let Some(match_) =
                match_.filter(|it| is_finished_game(it) && fits(it) && games.len() < count)
            {
                let named =
                    |names: String| names.split(' ').filter_map(MistakeKind::named).collect();
                games.push(Self {
                    mistakes: transaction.get(&lessons_key(&match_)).await.map(named),
                    match_,
                });
            }
        }
        games
    }
}

fn is_finished_game(match_: &Match) -> bool {
    match_.is_over() && !match_.practice
}

fn lessons_key(match_: &Match) -> String {
    [LESSONS, &match_.id].concat()
}

/// Stores what the finished `review` of `match_` found.
pub(crate) fn save_lessons(review: &Review, match_: &Match, usual: Level, store: &mut Store) {
    let audience = Audience::of(Some(match_), usual);
    let moments = Summary::of(review, Some(match_), audience).moments;
    let own = (1..=review.moves().len()).filter(|&number| match_.is_own_move(number - 1));
    let lessons: Vec<_> = own.filter_map(|number| Some((number, review.lesson(number)?))).collect();
    let is_missed_win =
        |number| review.judgement(number).is_some_and(|it| it.verdict == Some(Verdict::MissedWin));
    let mut kept = lessons.clone();
    kept.retain(|&(number, lesson)| match lesson.task {
        // A loss always leaves its losing move, even if only an estimate can judge that.
        Task::Improve { .. } => Some(number) == review.losing_move(),
        Task::Delay(_) => review.losing_move().is_none() && moments.contains(&number),
        _ => moments.contains(&number) || is_missed_win(number),
    });
    for (number, lesson) in kept {
        let position = position_of(&review.game().rewound_to(number - 1));
        store.change(Change::Put(own_puzzle_entry(&Puzzle::own(position, lesson.task))));
    }
    if is_finished_game(match_) {
        let names: Vec<_> = MistakeKind::ALL
            .into_iter()
            .filter(|&kind| lessons.iter().any(|(_, lesson)| lesson.mistake == kind))
            .map(MistakeKind::name)
            .collect();
        store.change(Change::Put((lessons_key(match_), names.join(" "))));
    }
}
