//! What the review of one's own game leaves behind: exercises, and the themes of its lessons.

use protocol::{Level, Review, Task, Verdict};

use super::summary::{Audience, Summary};
use crate::{
    matches::Match,
    practice::{Puzzle, Theme, position_of},
    store::{Change, GAMES, LESSONS, Store, Transaction, read_game},
};

/// How many games a suggestion is drawn from, and among how many of the newest they are sought.
const RECENT: usize = 5;
const NEWEST: usize = 20;

/// A finished game that was no practice.
#[derive(Clone, Debug)]
pub struct RecentGame {
    pub(crate) match_: Match,
    /// `None` until it has been reviewed.
    pub themes: Option<Vec<Theme>>,
}

impl RecentGame {
    /// The newest first.
    pub(crate) async fn read(transaction: &mut Transaction) -> Vec<Self> {
        let mut games = Vec::new();
        for key in transaction.keys(GAMES).await.iter().rev().take(NEWEST) {
            let match_ = transaction.get(key).await.and_then(|raw| read_game(&raw).ok());
            if let Some(match_) = match_.filter(|it| is_finished_game(it) && games.len() < RECENT) {
                let named = |names: String| {
                    Theme::all()
                        .filter(|it| names.split(' ').any(|name| name == it.name()))
                        .collect()
                };
                games.push(Self {
                    themes: transaction.get(&lessons_key(&match_)).await.map(named),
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
    let mut found = Vec::new();
    for (number, &point) in (1..).zip(review.moves().iter()) {
        let Some(lesson) = review.lesson(number).filter(|_| match_.is_own_move(number - 1)) else {
            continue;
        };
        let game = review.game().rewound_to(number - 1);
        found.push(Theme::of(lesson, &game, point));
        let verdict = review.judgement(number).and_then(|it| it.verdict);
        let is_provable = !matches!(lesson.task, Task::Improve { .. });
        if is_provable && (moments.contains(&number) || verdict == Some(Verdict::MissedWin)) {
            store.change(Change::Put(Puzzle::own(position_of(&game), lesson.task).entry()));
        }
    }
    if is_finished_game(match_) {
        let names: Vec<_> = Theme::all().filter(|it| found.contains(it)).map(Theme::name).collect();
        store.change(Change::Put((lessons_key(match_), names.join(" "))));
    }
}
