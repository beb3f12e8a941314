//! SGF's syntax: game trees, nodes and properties, amid whatever else a file holds.

use std::borrow::Cow;

use super::{
    main_line_reader::MainLineReader,
    properties::{Property, is_move},
    tree_reader::{Failure, TreeReader},
    tree_start::{split_name, start, trees},
    value,
};
use crate::{
    limits::{DEEPEST, MOST_UNLISTED_MARKS},
    lines::LineFinder,
    record::Record,
    refusal::{MoveError, Refusal},
};

/// One game tree, read in two ways. Either may be refused without the other.
pub struct GameTree<'a> {
    pub main_line: Result<Record, Refusal>,
    pub whole: Result<TreeReader<'a>, Refusal>,
}

/// Takes each game tree as it is read. An error ends the reading.
type TreeSink<'s, 'a> = &'s mut dyn FnMut(GameTree<'a>) -> Result<(), Refusal>;

pub fn parse<'a>(text: &'a str, sink: TreeSink<'_, 'a>) -> Result<(), Refusal> {
    Parser { finder: LineFinder::new(text), unlisted_marks: 0 }.read(text, sink)
}

struct Parser<'a> {
    finder: LineFinder<'a>,
    /// In all trees so far.
    unlisted_marks: usize,
}

impl<'a> Parser<'a> {
    fn read(&mut self, text: &'a str, sink: TreeSink<'_, 'a>) -> Result<(), Refusal> {
        let Some(mut rest) = self.read_closed_trees(text, sink)? else { return Ok(()) };
        // A tree that is never closed holds the later ones, which only a root's properties tell apart.
        while !rest.is_empty() {
            let is_root = |name: &str| ["GM", "FF", "SZ", "CA", "AP"].contains(&name);
            let next = trees(rest).find(|&(at, name)| at > 0 && is_root(name));
            let piece;
            (piece, rest) = rest.split_at(next.map_or(rest.len(), |(at, _)| at));
            if self.read_closed_trees(piece, sink)?.is_some() {
                sink(GameTree {
                    main_line: Err(Refusal::CutShort),
                    whole: Err(Refusal::CutShort),
                })?;
            }
        }
        Ok(())
    }

    /// Reads up to a tree that is cut short, and returns the text from there on.
    fn read_closed_trees(
        &mut self,
        mut text: &'a str,
        sink: TreeSink<'_, 'a>,
    ) -> Result<Option<&'a str>, Refusal> {
        // Moves before the first tree have lost their `(`, and it may be a variation of theirs.
        let mut is_headless = start(text).is_some_and(|at| value::move_in(&text[..at]).is_some());
        while let Some(at) = start(text) {
            let mut rest = &text[at..];
            let GameTree { main_line: game, whole } = match self.read_tree(&mut rest) {
                Err(Refusal::CutShort) => return Ok(Some(&text[at..])),
                other => other?,
            };
            let loose = &rest[..start(rest).unwrap_or(rest.len())];
            let stray = value::move_in(loose)
                .or(value::unopened(loose).filter(|it| it.contains(char::is_alphanumeric)));
            let number = game.as_ref().map_or(1, Record::next_number);
            let flaw = match stray {
                _ if is_headless => Err(Refusal::CutShort),
                Some(stray) => {
                    Err(MoveError::Unreadable.at(Some(self.finder.line_of(stray)), number, stray))
                }
                None => Ok(()),
            };
            sink(GameTree {
                main_line: game.and_then(|it| flaw.clone().and(Ok(it))),
                whole: whole.and_then(|it| flaw.and(Ok(it))),
            })?;
            (text, is_headless) = (rest, false);
        }
        Ok(None)
    }

    /// An error means that the tree's end was not found.
    fn read_tree(&mut self, text: &mut &'a str) -> Result<GameTree<'a>, Refusal> {
        let (mut game, mut whole) = (Ok(MainLineReader::default()), Ok(TreeReader::default()));
        let (mut depth, mut in_main_line, mut name) = (0, true, Cow::Borrowed(""));
        loop {
            if !in_main_line && let Ok(tree) = &mut whole {
                tree.take_plain_moves(text);
            }
            let skipped = text.bytes().position(is_syntax).ok_or(Refusal::CutShort)?;
            let here = &text[skipped..];
            *text = &here[1..];
            // The value of `name`, or else the text at which the grammar broke.
            let found = match here.as_bytes()[0] {
                b'(' if depth == DEEPEST => return Err(Refusal::TooDeep),
                sign @ (b'(' | b')' | b';') => {
                    self.apply(&mut whole, |whole| whole.take_sign(sign))?;
                    match sign {
                        b'(' => depth += 1,
                        b')' if depth == 1 => break,
                        // The first variation is the main line, so the first one to close ends it.
                        b')' => (depth, in_main_line) = (depth - 1, false),
                        _ => {}
                    }
                    name = Cow::Borrowed("");
                    continue;
                }
                b'[' => value::read(text, !is_move(&name))?,
                b']' => Err(here),
                _ => {
                    let written;
                    (written, *text) = split_name(here);
                    name = property_name(written);
                    let has_value = text.starts_with('[') || text.trim_start().starts_with('[');
                    if has_value { continue } else { Err(written) }
                }
            };
            if in_main_line && let Ok(line) = &mut game {
                let number = line.record.next_number();
                let value = found.map_err(|stray| MoveError::Unreadable.at(None, number, stray));
                if let Err(refusal) = value.and_then(|value| line.apply(&name, value)) {
                    game = Err(refusal.on_line(self.finder.line_of(here)));
                }
            }
            self.apply(&mut whole, |whole| match found {
                Ok(value) => whole.take_property(Property { name: name.clone(), value }),
                Err(stray) => {
                    Err((MoveError::Unreadable.at(None, whole.next_number(), stray), here))
                }
            })?;
        }
        Ok(GameTree { main_line: game.map(MainLineReader::finish), whole })
    }

    /// Goes on with a tree that has not been refused. An error is about the whole file.
    fn apply(
        &mut self,
        tree: &mut Result<TreeReader<'a>, Refusal>,
        act: impl FnOnce(&mut TreeReader<'a>) -> Result<(), Failure<'a>>,
    ) -> Result<(), Refusal> {
        let Ok(whole) = tree else { return Ok(()) };
        let outcome = act(whole);
        self.unlisted_marks += std::mem::take(&mut whole.unlisted_marks);
        if let Err((refusal, text)) = outcome {
            *tree = Err(refusal.on_line(self.finder.line_of(text)));
        }
        if self.unlisted_marks > MOST_UNLISTED_MARKS { Err(Refusal::TooManyLabels) } else { Ok(()) }
    }
}

/// Between values, all other characters are ignored.
fn is_syntax(byte: u8) -> bool {
    matches!(byte, b'(' | b')' | b';' | b'[' | b']') || byte.is_ascii_alphabetic()
}

/// Old files spell names out, as in `AddBlack`, and only the capitals count.
fn property_name(written: &str) -> Cow<'_, str> {
    match written.bytes().filter(u8::is_ascii_uppercase).count() {
        0 => written.to_ascii_uppercase().into(),
        capitals if capitals == written.len() => written.into(),
        _ => written.chars().filter(char::is_ascii_uppercase).collect(),
    }
}
