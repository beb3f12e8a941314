//! Hands input to the reader of its format.
//!
//! The `open` functions leave nothing out: they give games where that is all a file holds, and
//! else libraries. The `read` functions give only legal games, which of a tree is its main line.

use std::borrow::Cow;

use rules::Tree;

use crate::{
    detect::{TextFormat, binary_format, refuse_large_text, size_limit, text_format, too_large},
    encoding::to_text,
    format::Format,
    library::Library,
    limits::MOST_GAMES,
    lines::LineFinder,
    links, move_text,
    opened::{Contents, Opened, OpenedSink},
    pos, psq,
    record::{Record, Sink},
    refusal::{MoveError, Refusal},
    renlib, sgf,
};

pub fn open_file(bytes: &[u8]) -> Result<Contents, Refusal> {
    collect(|sink| open_bytes(bytes, false, sink))
}

pub fn open(text: &str) -> Result<Contents, Refusal> {
    if text.len() > size_limit(text.as_bytes()) {
        return Err(refuse_large_text(text.as_bytes()));
    }
    collect(|sink| open_text(text, false, sink))
}

/// As [`open_file`], but hands each part over instead of keeping it, and so takes any number.
pub fn open_each(
    bytes: &[u8],
    mut take: impl FnMut(Result<Opened, Refusal>),
) -> Result<(), Refusal> {
    open_bytes(bytes, false, &mut |opened| {
        take(opened);
        Ok(())
    })
}

/// Everything in a file as libraries. A game in SGF is not held to the rules.
pub fn read_libraries(bytes: &[u8]) -> Result<Vec<Result<Library, Refusal>>, Refusal> {
    let library = |opened| match opened? {
        Opened::MainLine(_, refusal) => Err(refusal),
        whole => Ok(whole.into_library()),
    };
    collect(|sink| open_bytes(bytes, true, &mut |opened| sink(library(opened))))
}

/// Every game in a file, each either legal or refused.
pub fn read_file(bytes: &[u8]) -> Result<Vec<Result<Record, Refusal>>, Refusal> {
    read(&decode(bytes)?)
}

/// Every game in `text`, each either legal or refused.
pub fn read(text: &str) -> Result<Vec<Result<Record, Refusal>>, Refusal> {
    collect(|sink| read_text(text, sink))
}

/// As [`read`], but hands each game over instead of keeping it, and so takes any number of them.
pub fn read_each(text: &str, mut take: impl FnMut(Result<Record, Refusal>)) -> Result<(), Refusal> {
    read_text(text, &mut |game| {
        take(game);
        Ok(())
    })
}

/// A file's text, unless it is in a binary format or too large.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Refusal> {
    if let Some(format) = binary_format(bytes) {
        Err(Refusal::Format(format))
    } else if bytes.len() > size_limit(bytes) {
        Err(refuse_large_text(bytes))
    } else {
        Ok(to_text(bytes))
    }
}

/// All that `read` hands to its sink, up to the limit.
fn collect<T>(
    read: impl FnOnce(&mut dyn FnMut(T) -> Result<(), Refusal>) -> Result<(), Refusal>,
) -> Result<Vec<T>, Refusal> {
    let mut all = Vec::new();
    read(&mut |item| {
        all.push(item);
        if all.len() > MOST_GAMES { Err(Refusal::TooManyGames) } else { Ok(()) }
    })?;
    Ok(all)
}

fn open_bytes(bytes: &[u8], wants_trees: bool, sink: OpenedSink) -> Result<(), Refusal> {
    let library = match binary_format(bytes) {
        None => return open_text(&decode(bytes)?, wants_trees, sink),
        Some(_) if bytes.len() > size_limit(bytes) => return Err(too_large(bytes)),
        Some(Format::Picture) => return Err(Refusal::Format(Format::Picture)),
        Some(Format::RenLib) => renlib::read(bytes)?,
        Some(_) => Tree::from(&pos::read(bytes).ok_or(Refusal::NoMoves)?).into(),
    };
    sink(if library.is_empty() { Err(Refusal::NoMoves) } else { Ok(Opened::Library(library)) })
}

fn open_text(text: &str, wants_trees: bool, sink: OpenedSink) -> Result<(), Refusal> {
    match text_format(text)? {
        TextFormat::Sgf => sgf::open_each(text, wants_trees, sink),
        TextFormat::Psq => open_psq(text, sink),
        TextFormat::MoveText => match links::copied_study(text) {
            Some(study) => sink(Ok(study)),
            None => open_move_text(text, sink),
        },
    }
}

fn read_text(
    text: &str,
    sink: &mut dyn FnMut(Result<Record, Refusal>) -> Result<(), Refusal>,
) -> Result<(), Refusal> {
    let as_game = |opened| match opened? {
        Opened::Game(record) => Ok(record),
        other => other.into_library().main_line_record()?.checked(),
    };
    match text_format(text)? {
        TextFormat::Sgf => sgf::read_each(text, sink),
        TextFormat::Psq => open_psq(text, &mut |opened| sink(as_game(opened))),
        TextFormat::MoveText => open_move_text(text, &mut |opened| sink(as_game(opened))),
    }
}

fn open_psq(text: &str, sink: OpenedSink) -> Result<(), Refusal> {
    checked_games(sink, |games| psq::read(text, games)).map(drop)
}

/// Links that have a reader of their own are taken out, and the text around them is read as moves.
fn open_move_text(text: &str, sink: OpenedSink) -> Result<(), Refusal> {
    let (mut finder, mut rest, mut count) = (LineFinder::new(text), text, 0);
    loop {
        let link = links::find(rest);
        let (piece, is_beside_link) = match &link {
            Some((span, _)) => (&rest[..span.start], true),
            None => (rest, count > 0),
        };
        let lines_before = finder.line_at(text.len() - rest.len()) - 1;
        count += checked_games(sink, |games| {
            move_text::read(piece, lines_before, &mut |game| match game {
                // Words beside a link may name a point without being a game.
                Err(Refusal::Move { number: 1, error: MoveError::MoveOrRemark, .. })
                    if is_beside_link => {}
                game => games(game),
            })
        })?;
        let Some((span, opened)) = link else { break };
        let line = finder.line_at(text.len() - rest.len() + span.start);
        sink(opened.map_err(|refusal| refusal.on_line(line)))?;
        (rest, count) = (&rest[span.end..], count + 1);
    }
    if count == 0 { Err(Refusal::NoMoves) } else { Ok(()) }
}

/// Passes on the games that `read` finds, each checked against its rule. Returns their number.
fn checked_games(sink: OpenedSink, read: impl FnOnce(Sink)) -> Result<usize, Refusal> {
    let mut count = Ok(0);
    read(&mut |game| {
        if let Ok(so_far) = count {
            count = sink(game.and_then(Record::checked).map(Opened::Game)).map(|()| so_far + 1);
        }
    });
    count
}
