//! Version 1 to version 2. It happens as entries are read, not to the whole database at once: an
//! upgrade would wait on a frozen tab of the older release, and fail on a full disk.

use rules::{Color, Game, Level, OpeningState};
use serde::Deserialize;

use super::entry::{Head, Unreadable, VERSION, from_json};
use crate::{
    matches::{Match, Player, Seat},
    settings::FirstPlayer,
};

/// A stored match of any version so far.
pub fn read_game(text: &str) -> Result<Match, Unreadable> {
    let match_: Match = match Head::of(text)?.version {
        1 => from_json::<Version1>(text)?.into(),
        _ => from_json(text)?,
    };
    if match_.is_sound() { Ok(match_) } else { Err(Unreadable::Damaged) }
}

/// Practice from a position, where version 1 kept it: in the place of the game.
pub fn misplaced_practice(current: &str) -> Option<Match> {
    Head::of(current).ok().filter(|head| head.version == 1)?;
    read_game(current).ok().filter(|match_| match_.given.is_some())
}

#[derive(Deserialize)]
struct Version1 {
    id: String,
    revision: u32,
    started: u64,
    /// `None` for two players. It may not be left out, or damage could change the opponent.
    #[serde(deserialize_with = "Option::deserialize")]
    computer: Option<Computer>,
    game: Game,
    used_ms: u64,
    practice: bool,
    given: Option<usize>,
}

#[derive(Deserialize)]
struct Computer {
    level: Level,
    first: FirstPlayer,
    color: Color,
}

impl From<Version1> for Match {
    fn from(old: Version1) -> Self {
        let Version1 { id, revision, started, computer, game, used_ms, practice, given } = old;
        let (seats, first) = match computer {
            Some(it) => (Seat::pair(!it.color, Player::Computer(it.level)), it.first),
            None => (Seat::pair(Color::Black, Player::Human), FirstPlayer::Human),
        };
        Self {
            version: VERSION,
            needs: Vec::new(),
            id,
            revision,
            started,
            seats,
            first,
            game,
            used_ms,
            practice,
            given,
            aids: None,
            opening_state: OpeningState::default(),
            adaptive: false,
            is_lost: false,
            score: [0; 2],
        }
        .with_needs()
    }
}
