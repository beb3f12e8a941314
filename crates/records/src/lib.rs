//! Game records and libraries: move text as people type it, SGF, psq, RenLib and binary `.pos`.
//! Internal to this workspace.
//!
//! One skipped move would swap every later colour, so whatever is in doubt is refused.

mod encoding;
mod format;
mod library;
mod limits;
mod lines;
mod move_text;
mod open;
mod pos;
mod psq;
mod record;
mod refusal;
mod renlib;
mod rule_names;
mod sgf;
mod write_moves;

pub use self::{
    encoding::{MOST_BYTES, decode, text_of},
    format::Format,
    library::{Library, read_line},
    limits::MOST_GAMES,
    lines::lines,
    open::{Contents, Opened, open, open_file, read_libraries, read_library},
    record::{Record, Replay},
    refusal::{MoveError, Refusal},
    sgf::{SgfWriter, property_text, write_library, write_library_as, write_sgf},
    write_moves::{write_line, write_moves},
};

/// Every game in a file, each either legal or refused.
pub fn read_file(bytes: &[u8]) -> Result<Vec<Result<Record, Refusal>>, Refusal> {
    read(&decode(bytes)?)
}

/// Every game in `text`, each either legal or refused. The format is told by the content.
pub fn read(text: &str) -> Result<Vec<Result<Record, Refusal>>, Refusal> {
    let mut games = Vec::new();
    read_each(text, |game| {
        if games.len() <= MOST_GAMES {
            games.push(game);
        }
    })?;
    if games.len() > MOST_GAMES { Err(Refusal::TooManyGames) } else { Ok(games) }
}

/// As [`read`], but hands each game over instead of keeping it, and so takes any number of them.
pub fn read_each(text: &str, mut take: impl FnMut(Result<Record, Refusal>)) -> Result<(), Refusal> {
    if let Some(format) = Format::of_text(text) {
        return Err(Refusal::Format(format));
    }
    let mut is_empty = true;
    let sink = &mut |game: Result<Record, Refusal>| {
        is_empty = false;
        take(game.and_then(Record::checked));
    };
    if is_sgf(text) {
        sgf::read(text, &mut |tree| {
            sink(tree.main_line.map(|record| open::with_properties(record, tree.whole)));
            Ok(())
        })?;
    } else if psq::is_psq(text) {
        psq::read(text, sink);
    } else {
        move_text::read(text, sink);
    }
    if is_empty { Err(Refusal::NoMoves) } else { Ok(()) }
}

pub fn is_sgf(text: &str) -> bool {
    sgf::start(text).is_some()
}

/// A move string, as a link holds it. It is not checked against any rule.
pub fn read_move_string(text: &str) -> Result<Record, Refusal> {
    if text.len() > MOST_BYTES {
        return Err(Refusal::TooLarge);
    }
    let read = match text.starts_with("setup.") {
        true => rules::Setup::read(text).map_err(|_| Refusal::SetUpForm),
        false => match text.parse() {
            Ok(moves) => Ok((rules::Setup::default(), moves)),
            Err(rules::BadMoveText { number, text }) => {
                Err(MoveError::OffBoard.at(None, number, &text))
            }
        },
    };
    let (setup, moves) = read?;
    if moves.is_empty() {
        Err(Refusal::NoMoves)
    } else {
        Ok(Record { setup, moves, ..Record::default() })
    }
}
