//! The player's unaided results against the computer, worked out from their games.

use rules::{Color, Level, OpeningRule, Rule};

use super::{
    entry::{GAMES, first_id},
    results::Opponent,
    stored_game::{level_of, read_game},
    transaction::Transaction,
};

#[derive(Clone, Debug)]
pub struct UnaidedGame {
    pub id: String,
    /// Unix time in milliseconds.
    pub started: u64,
    pub level: Level,
    pub rule: Rule,
    /// The player's on an empty board, or `None` after another start.
    pub color: Option<Color>,
    /// `None` for a draw.
    pub is_won: Option<bool>,
}

#[derive(Clone, Debug, Default)]
pub struct History {
    /// The oldest first.
    pub games: Vec<UnaidedGame>,
    /// The rungs of wins in 战绩 whose records were deleted. They are given the benefit of the doubt.
    unrecorded_wins: Vec<Level>,
}

impl History {
    /// Against `only`, or against all rungs. Replaying a game is slow, so the others are skipped.
    pub async fn read(transaction: &mut Transaction, only: Option<Level>) -> Self {
        let is_wanted = |level: &Level| only.is_none_or(|only| only == *level);
        let (records, mut history) = (transaction.entries(GAMES).await, Self::default());
        for (_, raw) in &records {
            let Some(level) = level_of(raw).filter(is_wanted) else { continue };
            let match_ = read_game(raw).filter(|it| it.is_over() && it.counts() && it.is_unaided());
            history.games.extend(match_.map(|it| UnaidedGame {
                started: it.started,
                level,
                rule: it.game.rule(),
                color: (it.opening_state.rule == OpeningRule::Usual).then_some(it.seats[0].color),
                is_won: it.winner().map(|seat| seat == 0),
                id: it.id,
            }));
        }
        for level in Level::all().filter(is_wanted) {
            let [wins, ..] = Opponent::fixed(level).prefixes();
            let lacks_record = |key: &String| {
                let record = key.replacen(&wins, GAMES, 1);
                records.binary_search_by(|it| it.0.cmp(&record)).is_err()
            };
            let keys = transaction.keys(&wins).await;
            history.unrecorded_wins.extend(keys.iter().any(lacks_record).then_some(level));
        }
        history
    }

    /// Whether `level` was beaten, in a game other than the one with the id `except`.
    pub fn has_beaten(&self, level: Level, except: Option<&str>) -> bool {
        let mut wins = self.games.iter().filter(|it| it.level == level && it.is_won == Some(true));
        self.unrecorded_wins.contains(&level)
            || wins.any(|it| Some(first_id(&it.id)) != except.map(first_id))
    }
}
