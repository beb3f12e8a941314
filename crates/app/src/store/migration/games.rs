//! Version 2's games are read as they are. Their `version`, `needs` and `score` are not used.

use rules::{Color, Game, Level, OpeningState};
use serde::Deserialize;

use crate::{
    matches::{Match, Player, Seat, Slot},
    settings::FirstPlayer,
    store::{
        entry::{Entry, GAMES, LATEST, from_json, set_aside},
        game_records::place,
        results::Opponent,
        score::RunningScore,
        stored_game::{StoredFirst, read_game, write_game},
        transaction::Edits,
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
pub(super) fn move_practice(mut entries: Vec<Entry>, edits: &mut Edits) {
    let in_slot = |slot: Slot| entries.iter().find(|it| it.0 == slot.key()).map(|it| it.1.clone());
    let current = in_slot(Slot::Game).and_then(|raw| read_game(&raw));
    let Some(practice) = current.filter(|it| it.slot() == Slot::Practice) else { return };
    let (key, replaced) = (Slot::Practice.key(), in_slot(Slot::Practice));
    let mut added =
        vec![(key.to_owned(), write_game(&practice)), (LATEST.to_owned(), String::new())];
    entries.retain(|it| it.0.starts_with(GAMES));
    let mut record = |game: &Match, id_is_spoken_for| {
        let placed = place(game, &entries, id_is_spoken_for)?;
        entries.push((placed.record_key(), write_game(&placed)));
        entries.last().cloned()
    };
    added.extend(replaced.and_then(|raw| match read_game(&raw) {
        Some(it) if it.is_under_way() && !practice.includes(&it) => {
            record(&it, it.id == practice.id)
        }
        Some(_) => None,
        None => Some(set_aside(key, &raw)),
    }));
    added.extend(practice.is_over().then(|| record(&practice, false)).flatten());
    edits.insert(Slot::Game.key().to_owned(), None);
    edits.extend(added.into_iter().map(|(key, value)| (key, Some(value))));
}
