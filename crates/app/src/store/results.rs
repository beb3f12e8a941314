//! 战绩. A result is a key of its own that ends in the game's id, and the tally is a count of
//! keys. So a result cannot be counted twice, and it outlives its game's record.

use rules::{Level, Outcome};

use super::entry::{RESULTS, is_id};
use crate::{
    matches::{Match, Player},
    settings::Strength,
};

/// The results in a row that show an opponent to be too weak or too strong.
const STREAK: usize = 3;

/// Whom results are counted against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Computer(Strength),
    Friend,
}

impl Opponent {
    pub fn fixed(level: Level) -> Self {
        Self::Computer(Strength::Fixed(level))
    }

    /// The key prefixes of its columns: 胜, 负 and 和, or for two players 黑胜, 白胜 and 和.
    pub(crate) fn prefixes(self) -> [String; 3] {
        let (row, columns) = match self {
            Self::Computer(strength) => (strength.to_string(), ["win", "loss", "draw"]),
            Self::Friend => ("friend".to_owned(), ["black", "white", "draw"]),
        };
        columns.map(|column| format!("{RESULTS}{row}/{column}/"))
    }
}

/// The keys with one prefix.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Column {
    prefix: String,
    count: u32,
    /// The latest ids, newest last. The first are empty while there are fewer.
    latest: [String; STREAK],
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally(Vec<Column>);

impl Tally {
    /// Keys come in the order of their games.
    pub(super) fn count(&mut self, key: &str) {
        let Some((prefix, id)) = split_result(key) else { return };
        let place = self.0.iter().position(|column| column.prefix == prefix).unwrap_or_else(|| {
            self.0.push(Column { prefix: prefix.to_owned(), ..Column::default() });
            self.0.len() - 1
        });
        let Column { count, latest, .. } = &mut self.0[place];
        *count += 1;
        for index in 1..STREAK {
            latest.swap(index - 1, index);
        }
        id.clone_into(&mut latest[STREAK - 1]);
    }

    fn columns(&self, opponent: Opponent) -> [Option<&Column>; 3] {
        opponent.prefixes().map(|prefix| self.0.iter().find(|column| column.prefix == prefix))
    }

    pub fn row(&self, opponent: Opponent) -> [u32; 3] {
        self.columns(opponent).map(|column| column.map_or(0, |column| column.count))
    }

    /// One row for all the rungs that have no name.
    pub fn picked_rungs(&self) -> [u32; 3] {
        let rows =
            Level::all().filter(|it| it.name().is_none()).map(|it| self.row(Opponent::fixed(it)));
        rows.fold([0; 3], |sum, row| [sum[0] + row[0], sum[1] + row[1], sum[2] + row[2]])
    }

    /// The column that the last three results against `opponent` are all in.
    pub(crate) fn streak(&self, opponent: Opponent) -> Option<usize> {
        let columns = self.columns(opponent);
        let id = |column: usize, place: usize| columns[column].map_or("", |it| &it.latest[place]);
        (0..3).find(|&own| (0..3).all(|other| other == own || id(own, 0) > id(other, STREAK - 1)))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl Match {
    pub fn opponent(&self) -> Opponent {
        match self.seats[1].player {
            Player::Human => Opponent::Friend,
            Player::Computer(_) if self.adaptive => Opponent::Computer(Strength::Adaptive),
            Player::Computer(level) => Opponent::fixed(level),
        }
    }

    /// The key of its result, if it has one that counts.
    pub(super) fn result_key(&self) -> Option<String> {
        let first = match self.opponent() {
            Opponent::Friend => rules::Color::Black,
            Opponent::Computer(_) => self.seats[0].color,
        };
        let column = match self.game.outcome().filter(|_| self.counts())? {
            Outcome::Win(winner) => usize::from(winner != first),
            Outcome::Draw => 2,
        };
        Some(format!("{}{}", self.opponent().prefixes()[column], self.id))
    }
}

/// The prefix and the game's id, if `key` is that of a result.
pub fn split_result(key: &str) -> Option<(&str, &str)> {
    let (prefix, id) = key.split_at(key.rfind('/')? + 1);
    (prefix.starts_with(RESULTS) && prefix.matches('/').count() == 3 && is_id(id))
        .then_some((prefix, id))
}
