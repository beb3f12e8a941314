use fastrand::Rng;
use messages::Level;
use rules::{Color, Game, Moves};
use serde::{Deserialize, Serialize};

use super::{Entry, GAMES, Unreadable, VERSION, hash, read_versioned};
use crate::settings::First;

/// Beyond any date or time used, and within what JavaScript's `Date` holds.
const LONGEST_MS: u64 = 1 << 48;
const LONGEST_ID: usize = 40;

/// One match, as it is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    pub(crate) version: u32,
    /// The start time and a random part, so that ids sort by date.
    pub id: String,
    /// Drawn afresh for each save. A counter could reach the same value in two tabs.
    pub revision: u32,
    /// Unix time in milliseconds.
    pub started: u64,
    /// `None` for two players. It may not be left out, or damage could change the opponent.
    #[serde(deserialize_with = "Option::deserialize")]
    pub computer: Option<Computer>,
    pub game: Game,
    pub used_ms: u64,
    /// 练习局, which counts for nothing.
    pub practice: bool,
    /// For practice from a position: the number of moves that were given.
    pub given: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Computer {
    pub level: Level,
    /// The choice that gave it its colour, which a restart makes again.
    pub first: First,
    pub color: Color,
}

impl SavedGame {
    pub(crate) fn new(game: Game, computer: Option<Computer>, now: u64, rng: &mut Rng) -> Self {
        let id = format!("{now:013}-{}", rng.u32(..));
        Self {
            version: VERSION,
            id,
            revision: 0,
            started: now,
            computer,
            game,
            used_ms: 0,
            practice: false,
            given: None,
        }
    }

    pub fn read(text: &str) -> Result<Self, Unreadable> {
        let saved: Self = read_versioned(text)?;
        let sound = is_id(&saved.id)
            && saved.started.max(saved.used_ms) < LONGEST_MS
            && saved.given.is_none_or(|given| saved.practice && given <= saved.game.moves().len());
        if sound { Ok(saved) } else { Err(Unreadable::Damaged) }
    }

    pub fn write(&self) -> String {
        serde_json::to_string(self).expect("a saved game is plain data")
    }

    /// Its key among the finished games.
    pub fn history_key(&self) -> String {
        format!("{GAMES}{}", self.id)
    }

    pub fn record(&self) -> Entry {
        (self.history_key(), self.write())
    }

    /// The id that it began with: see [`Self::as_another_version`].
    pub(super) fn first_id(&self) -> &str {
        let end = self.id.match_indices('-').nth(1).map_or(self.id.len(), |(at, _)| at);
        &self.id[..end.min(LONGEST_ID - "-4294967295".len())]
    }

    /// With an id of its own, to stand beside a version of this game that went on differently.
    pub fn as_another_version(&self) -> Self {
        let moves = Moves::from(self.game.moves()).to_string();
        Self { id: format!("{}-{}", self.first_id(), hash(&moves)), ..self.clone() }
    }

    /// Whether this is the game `other`, played at least as far.
    pub(super) fn includes(&self, other: &Self) -> bool {
        self.first_id() == other.first_id() && self.game.moves().starts_with(other.game.moves())
    }

    pub fn is_human(&self, color: Color) -> bool {
        self.computer.is_none_or(|computer| computer.color != color)
    }

    /// Whether there is something to continue, and so something to lose.
    pub fn is_under_way(&self) -> bool {
        self.game.outcome().is_none() && !self.game.moves().is_empty()
    }
}

pub(super) fn is_id(text: &str) -> bool {
    (1..=LONGEST_ID).contains(&text.len())
        && text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-')
}
