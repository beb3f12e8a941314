//! Version 2's games are read as they are. Their `version`, `needs` and `score` are not used.

use std::collections::BTreeMap;

use rules::{Color, Game, Level, OpeningState};
use serde::Deserialize;

use crate::{
    matches::{Match, Player, Seat, Slot},
    settings::FirstPlayer,
    store::{
        entry::{LATEST, from_json, set_aside},
        game_records::{place, prefix_of_versions},
        results::Opponent,
        score::RunningScore,
        stored_game::{StoredFirst, read_game, write_game},
    },
};

#[derive(Deserialize)]
struct Version1Game {
    id: String,
    revision: u32,
    started: u64,
    /// `None` for two players. It may not be left out, or damage could change the opponent.
    #[serde(deserialize_with = "Option::deserialize")]
    computer: Option<Version1Computer>,
    game: Game,
    used_ms: u64,
    practice: bool,
    given: Option<usize>,
}

#[derive(Deserialize)]
struct Version1Computer {
    level: Level,
    #[serde(with = "StoredFirst")]
    first: FirstPlayer,
    color: Color,
}

/// `None` unless it is a game of version 1.
pub(super) fn migrate_game(text: &str) -> Option<String> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    from_json::<Versioned>(text).filter(|it| it.version == 1)?;
    let Version1Game { id, revision, started, computer, game, used_ms, practice, given } =
        from_json(text)?;
    let (seats, first) = match computer {
        Some(it) => (Seat::pair(!it.color, Player::Computer(it.level)), it.first),
        None => (Seat::pair(Color::Black, Player::Human), FirstPlayer::Human),
    };
    Some(write_game(&Match {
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
    }))
}

/// Version 2 kept the friends' running score in their latest game.
pub(super) fn score_of(current: &str) -> Option<RunningScore> {
    #[derive(Deserialize)]
    struct Scored {
        score: [u16; 2],
    }
    let wins = Some(from_json::<Scored>(current)?.score).filter(|wins| *wins != [0; 2])?;
    let match_ = read_game(current).filter(|it| it.opponent() == Opponent::Friend)?;
    let game = if match_.is_over() { match_.id } else { String::new() };
    Some(RunningScore { names: match_.seats.map(|seat| seat.name), wins, game })
}

/// Version 1 kept practice from a position in the game's slot, and made no record of it.
pub(super) fn move_practice(entries: &mut BTreeMap<String, String>) {
    let current = entries.get(Slot::Game.key()).and_then(|raw| read_game(raw));
    let Some(practice) = current.filter(|it| it.slot() == Slot::Practice) else { return };
    entries.remove(Slot::Game.key());
    entries.insert(LATEST.to_owned(), String::new());
    if let Some(raw) = entries.insert(Slot::Practice.key().to_owned(), write_game(&practice)) {
        match read_game(&raw) {
            Some(it) if it.is_under_way() && !practice.includes(&it) => {
                record(entries, &it, it.id == practice.id)
            }
            Some(_) => {}
            None => entries.extend([set_aside(Slot::Practice.key(), &raw)]),
        }
    }
    if practice.is_over() {
        record(entries, &practice, false);
    }
}

fn record(entries: &mut BTreeMap<String, String>, game: &Match, id_is_spoken_for: bool) {
    let prefix = prefix_of_versions(game);
    let versions = entries.iter().filter(|(key, _)| key.starts_with(&prefix));
    let versions: Vec<_> = versions.map(|(key, raw)| (key.clone(), raw.clone())).collect();
    let placed = place(game, &versions, id_is_spoken_for);
    entries.extend(placed.map(|it| (it.record_key(), write_game(&it))));
}
