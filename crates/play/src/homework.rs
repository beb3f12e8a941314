//! What the review of one's own game leaves behind: exercises, and the themes of its lessons.

use messages::{Level, Review, Task, Verdict};

use crate::{
    puzzles::{Puzzle, position_of},
    store::{Change, Draft, GAMES, LESSONS, SavedGame, Saves, read_game},
    summary::{Audience, Summary},
    theme::Theme,
};

/// How many games a suggestion is drawn from, and among how many of the newest they are sought.
const RECENT: usize = 5;
const NEWEST: usize = 20;

/// A finished game that was no practice.
#[derive(Clone, Debug)]
pub struct Recent {
    pub(crate) saved: SavedGame,
    /// `None` until it has been reviewed.
    pub themes: Option<Vec<Theme>>,
}

impl Recent {
    /// The newest first.
    pub(crate) async fn read(draft: &mut Draft) -> Vec<Self> {
        let mut games = Vec::new();
        for key in draft.keys(GAMES).await.iter().rev().take(NEWEST) {
            let saved = draft.get(key).await.and_then(|raw| read_game(&raw).ok());
            if let Some(saved) = saved.filter(|it| is_telling(it) && games.len() < RECENT) {
                let named = |names: String| {
                    Theme::all()
                        .filter(|it| names.split(' ').any(|name| name == it.name()))
                        .collect()
                };
                games
                    .push(Self { themes: draft.get(&lessons_key(&saved)).await.map(named), saved });
            }
        }
        games
    }
}

fn is_telling(saved: &SavedGame) -> bool {
    saved.is_over() && !saved.practice
}

fn lessons_key(saved: &SavedGame) -> String {
    [LESSONS, &saved.id].concat()
}

/// Stores what the finished `review` of `saved` found.
pub(crate) fn keep(review: &Review, saved: &SavedGame, usual: Level, saves: &mut Saves) {
    let audience = Audience::of(Some(saved), usual);
    let moments = Summary::of(review, Some(saved), audience).moments;
    let mut found = Vec::new();
    for (number, &point) in (1..).zip(review.moves().iter()) {
        let Some(lesson) = review.lesson(number).filter(|_| saved.is_own_move(number - 1)) else {
            continue;
        };
        let game = review.game().rewound_to(number - 1);
        found.push(Theme::of(lesson, &game, point));
        let verdict = review.judgement(number).and_then(|it| it.verdict);
        let is_provable = !matches!(lesson.task, Task::Improve { .. });
        if is_provable && (moments.contains(&number) || verdict == Some(Verdict::MissedWin)) {
            saves.change(Change::Put(Puzzle::own(position_of(&game), lesson.task).entry()));
        }
    }
    if is_telling(saved) {
        let names: Vec<_> = Theme::all().filter(|it| found.contains(it)).map(Theme::name).collect();
        saves.change(Change::Put((lessons_key(saved), names.join(" "))));
    }
}
