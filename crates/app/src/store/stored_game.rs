//! A match as it is stored. This is a format: `Match` may change without it.

use rules::{Color, Game, Level, OpeningState};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::entry::{LONGEST_MS, from_json, is_id, to_json};
use crate::{
    matches::{Aids, Match, Player, Seat},
    settings::FirstPlayer,
};

#[derive(Serialize, Deserialize)]
struct StoredGame {
    id: String,
    revision: u32,
    started: u64,
    seats: [StoredSeat; 2],
    #[serde(with = "StoredFirst")]
    first: FirstPlayer,
    game: Game,
    used_ms: u64,
    practice: bool,
    given: Option<usize>,
    aids: Option<StoredAids>,
    #[serde(default)]
    start: OpeningState,
    #[serde(default)]
    adaptive: bool,
    #[serde(default)]
    lost: bool,
}

#[derive(Serialize, Deserialize)]
struct StoredSeat {
    #[serde(with = "StoredPlayer")]
    player: Player,
    color: Color,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    name: String,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Player", rename_all = "lowercase")]
enum StoredPlayer {
    Human,
    Computer(Level),
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "FirstPlayer", rename_all = "lowercase")]
pub(super) enum StoredFirst {
    Human,
    Computer,
    Random,
}

#[derive(Serialize, Deserialize)]
struct StoredAids {
    hints: u32,
    undos: u32,
}

impl From<Match> for StoredGame {
    fn from(match_: Match) -> Self {
        let Match { id, revision, started, first, game, used_ms, practice, given, .. } = match_;
        Self {
            id,
            revision,
            started,
            seats: match_.seats.map(|Seat { player, color, name }| StoredSeat {
                player,
                color,
                name,
            }),
            first,
            game,
            used_ms,
            practice,
            given,
            aids: match_.aids.map(|Aids { hints, undos }| StoredAids { hints, undos }),
            start: match_.opening_state,
            adaptive: match_.adaptive,
            lost: match_.is_lost,
        }
    }
}

impl StoredGame {
    /// `None` if its fields contradict each other.
    fn into_match(self) -> Option<Match> {
        let Self { id, revision, started, first, game, used_ms, practice, given, .. } = self;
        let is_sound = is_id(&id)
            && started.max(used_ms) < LONGEST_MS
            && self.seats[0].color != self.seats[1].color
            && self.seats[0].player == Player::Human
            && given.is_none_or(|given| practice && given <= game.moves().len())
            && self.start.fits(&game);
        is_sound.then(|| Match {
            id,
            revision,
            started,
            seats: self.seats.map(|StoredSeat { player, color, name }| Seat {
                player,
                color,
                name,
            }),
            first,
            game,
            used_ms,
            practice,
            given,
            aids: self.aids.map(|StoredAids { hints, undos }| Aids { hints, undos }),
            opening_state: self.start,
            adaptive: self.adaptive,
            is_lost: self.lost,
        })
    }
}

/// `None` if it is damaged.
pub fn read_game(text: &str) -> Option<Match> {
    from_json::<StoredGame>(text)?.into_match()
}

pub fn write_game(match_: &Match) -> String {
    to_json(&StoredGame::from(match_.clone()))
}

/// Read without replaying the moves, which would slow every move of a long game.
pub(super) fn revision_of(text: &str) -> Option<u32> {
    #[derive(Deserialize)]
    struct Revision {
        revision: u32,
    }
    Some(from_json::<Revision>(text)?.revision)
}

/// The computer's rung, likewise.
pub(super) fn level_of(text: &str) -> Option<Level> {
    #[derive(Deserialize)]
    struct Seats {
        seats: [StoredSeat; 2],
    }
    let Player::Computer(level) = from_json::<Seats>(text)?.seats[1].player else { return None };
    Some(level)
}

/// These two are for `#[serde(with = "stored_game")]`.
pub(super) fn serialize<S: Serializer>(match_: &Match, to: S) -> Result<S::Ok, S::Error> {
    StoredGame::from(match_.clone()).serialize(to)
}

pub(super) fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Box<Match>, D::Error> {
    let match_ = StoredGame::deserialize(from)?.into_match();
    match_.map(Box::new).ok_or_else(|| Error::custom("an unsound game"))
}
