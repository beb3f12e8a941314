//! Saving the current match, when another tab may have saved first.

use super::{CURRENT, Entry, SavedGame, Unreadable, read_versioned, result_keys, set_aside};

/// What became of the match itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Saving {
    Saved,
    /// Another tab has saved this since we last looked; ours was not written.
    Behind(Box<SavedGame>),
    /// A later release's match is stored; ours was not written.
    Blocked,
}

/// How a game that is no practice has just ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    First,
    /// Its result has come from another device, so only its moves are kept.
    Again,
}

/// The entries to write for `game`.
///
/// `stored` is what is under [`CURRENT`] now, and `seen` the revisions that this tab has read or
/// written there.
pub fn plan_save(
    game: &SavedGame,
    ending: Option<Ending>,
    stored: Option<&str>,
    seen: &[u32],
) -> (Saving, Vec<Entry>) {
    let mut entries = Vec::new();
    let saving =
        match stored.filter(|raw| !is_own(raw, seen)).map(|raw| (raw, SavedGame::read(raw))) {
            Some((_, Ok(other))) => Saving::Behind(Box::new(other)),
            Some((_, Err(Unreadable::Newer))) => Saving::Blocked,
            Some((raw, Err(Unreadable::Damaged))) => {
                entries.push(set_aside(CURRENT, raw));
                Saving::Saved
            }
            None => Saving::Saved,
        };
    if saving == Saving::Saved {
        entries.push((CURRENT.to_owned(), game.write()));
    }
    // A result is kept even so, unless the other tab is playing this very game on.
    let goes_on_elsewhere = matches!(&saving, Saving::Behind(other) if other.id == game.id);
    match ending.zip(game.column()).filter(|_| !goes_on_elsewhere) {
        Some((Ending::First, column)) => {
            entries.extend([(result_keys(game)[column].clone(), String::new()), game.record()]);
        }
        Some((Ending::Again, _)) => entries.push(game.as_another_version().record()),
        None => {}
    }
    (saving, entries)
}

/// Told without replaying its moves, which would slow every move of a long game.
fn is_own(raw: &str, seen: &[u32]) -> bool {
    #[derive(serde::Deserialize)]
    struct Revised {
        revision: u32,
    }
    read_versioned(raw).is_ok_and(|Revised { revision }| seen.contains(&revision))
}
