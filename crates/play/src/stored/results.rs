//! 战绩. A result is a key of its own that ends in the game's id, and the tally is a count of
//! keys. So a result cannot be counted twice, and it outlives its game's record.

use messages::Level;
use rules::{Color, Outcome};

use super::{RESULTS, SavedGame};

/// A row of the tally.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Computer(Level),
    Friend,
}

impl Opponent {
    pub const ALL: [Self; 4] = [
        Self::Computer(Level::Easy),
        Self::Computer(Level::Normal),
        Self::Computer(Level::Expert),
        Self::Friend,
    ];

    fn index(self) -> usize {
        match self {
            Self::Computer(level) => level as usize,
            Self::Friend => 3,
        }
    }

    /// The key prefixes of its columns: 胜, 负 and 和, or for two players 黑胜, 白胜 and 和.
    pub fn prefixes(self) -> [String; 3] {
        let row = ["easy", "normal", "expert", "friend"][self.index()];
        let columns =
            if self == Self::Friend { ["black", "white", "draw"] } else { ["win", "loss", "draw"] };
        columns.map(|column| format!("{RESULTS}{row}/{column}/"))
    }
}

/// The counts of each opponent's columns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally([[u32; 3]; 4]);

impl Tally {
    pub fn row(&self, opponent: Opponent) -> [u32; 3] {
        self.0[opponent.index()]
    }

    pub fn count_mut(&mut self, opponent: Opponent, column: usize) -> &mut u32 {
        &mut self.0[opponent.index()][column]
    }
}

impl SavedGame {
    pub fn opponent(&self) -> Opponent {
        self.computer.map_or(Opponent::Friend, |computer| Opponent::Computer(computer.level))
    }

    /// The column of the tally that this game's result belongs in.
    pub fn column(&self) -> Option<usize> {
        let first = self.computer.map_or(Color::Black, |computer| !computer.color);
        self.game.outcome().map(|outcome| match outcome {
            Outcome::Win(winner) => usize::from(winner != first),
            Outcome::Draw => 2,
        })
    }
}

/// The key of each result that this game could have, by column.
pub fn result_keys(game: &SavedGame) -> [String; 3] {
    game.opponent().prefixes().map(|prefix| prefix + &game.id)
}

/// The game's id, if `key` is that of a result.
pub(super) fn id_of_result(key: &str) -> Option<&str> {
    let (row, column_and_id) = key.strip_prefix(RESULTS)?.split_once('/')?;
    let (column, id) = column_and_id.split_once('/')?;
    let known = match row {
        "easy" | "normal" | "expert" => matches!(column, "win" | "loss" | "draw"),
        _ => row == "friend" && matches!(column, "black" | "white" | "draw"),
    };
    (known && super::game::is_id(id)).then_some(id)
}
