//! Smart Game Format.

mod main_line;
mod part;
mod points;
mod tree;
mod value;
mod whole;
mod write;

use self::{
    main_line::MainLine,
    tree::{split_name, trees},
};
pub use self::{
    tree::start,
    whole::Whole,
    write::{write_library, write_library_as, write_sgf},
};
use crate::{
    lines::LineFinder,
    record::{Record, Sink},
    refusal::{MoveError, Refusal},
};

const DEEPEST: usize = 1000;
/// More than 8 MB can list one by one. A rectangle such as `TR[aa:oo]` is hundreds in a few bytes.
const MOST_LABELS: usize = 2_500_000;

/// One game tree, read both ways. Either may be refused without the other.
type Both = (Result<Record, Refusal>, Result<Whole, Refusal>);

/// Takes each tree's main line, and all of it.
type WholeSink<'a> = &'a mut dyn FnMut(Result<Record, Refusal>, Result<Whole, Refusal>);

/// The main line of each game tree.
pub fn read(text: &str, sink: Sink) -> Result<(), Refusal> {
    Reader { finder: LineFinder::new(text), keeps_trees: false, labels: 0 }
        .read(text, &mut |it, _| sink(it))
}

pub fn read_whole(text: &str, sink: WholeSink) -> Result<(), Refusal> {
    Reader { finder: LineFinder::new(text), keeps_trees: true, labels: 0 }.read(text, sink)
}

struct Reader<'a> {
    finder: LineFinder<'a>,
    keeps_trees: bool,
    /// In all trees so far.
    labels: usize,
}

impl<'a> Reader<'a> {
    fn read(&mut self, text: &'a str, sink: WholeSink) -> Result<(), Refusal> {
        let Some(mut rest) = self.read_closed_trees(text, sink)? else { return Ok(()) };
        // A tree that is never closed holds the later ones, which only a root's properties tell apart.
        while !rest.is_empty() {
            let is_root = |name: &str| ["GM", "FF", "SZ", "CA", "AP"].contains(&name);
            let next = trees(rest).find(|&(at, name)| at > 0 && is_root(name));
            let piece;
            (piece, rest) = rest.split_at(next.map_or(rest.len(), |(at, _)| at));
            if self.read_closed_trees(piece, sink)?.is_some() {
                sink(Err(Refusal::CutShort), Err(Refusal::CutShort));
            }
        }
        Ok(())
    }

    /// Reads up to a tree that is cut short, and returns the text from there on.
    fn read_closed_trees(
        &mut self,
        mut text: &'a str,
        sink: WholeSink,
    ) -> Result<Option<&'a str>, Refusal> {
        // Moves before the first tree have lost their `(`, and it may be a variation of theirs.
        let mut is_headless = start(text).is_some_and(|at| value::move_in(&text[..at]).is_some());
        while let Some(at) = start(text) {
            let mut rest = &text[at..];
            let (game, whole) = match self.read_tree(&mut rest) {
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
            sink(
                game.and_then(|it| flaw.clone().and(Ok(it))),
                whole.and_then(|it| flaw.and(Ok(it))),
            );
            (text, is_headless) = (rest, false);
        }
        Ok(None)
    }

    /// An error means that the tree's end was not found.
    fn read_tree(&mut self, text: &mut &'a str) -> Result<Both, Refusal> {
        let mut game = Ok(MainLine::default());
        let mut whole = self.keeps_trees.then(Whole::default).ok_or(Refusal::NoMoves);
        let (mut depth, mut in_main_line, mut name) = (0, true, String::new());
        loop {
            let here = *text;
            let first = here.chars().next().ok_or(Refusal::CutShort)?;
            *text = &here[first.len_utf8()..];
            // The value of `name`, or else the text at which the grammar broke.
            let found = match first {
                '(' if depth == DEEPEST => return Err(Refusal::TooDeep),
                ')' if depth == 1 => return Ok((game.map(MainLine::finish), whole)),
                '[' => value::read(text, !matches!(name.as_str(), "B" | "W"))?,
                ']' => Err(here),
                'a'..='z' | 'A'..='Z' => {
                    let written;
                    (written, *text) = split_name(here);
                    name_property(&mut name, written);
                    if text.trim_start().starts_with('[') { continue } else { Err(written) }
                }
                '(' | ')' | ';' => {
                    match first {
                        '(' => depth += 1,
                        // The first variation is the main line, so the first one to close ends it.
                        ')' => (depth, in_main_line) = (depth - 1, false),
                        _ => name.clear(),
                    }
                    whole.iter_mut().for_each(|whole| whole.take_sign(first as u8));
                    continue;
                }
                _ => continue,
            };
            let unreadable = |number| move |stray| MoveError::Unreadable.at(None, number, stray);
            if in_main_line && let Ok(line) = &mut game {
                let value = found.clone().map_err(unreadable(line.record.next_number()));
                if let Err(refusal) = value.and_then(|value| line.apply(&name, value)) {
                    game = Err(refusal.on_line(self.finder.line_of(here)));
                }
            }
            if let Ok(tree) = &mut whole {
                let value = found.map_err(unreadable(tree.next_number()));
                let applied = value.and_then(|value| tree.apply(&name, value));
                self.labels += std::mem::take(&mut tree.labels);
                if self.labels > MOST_LABELS {
                    return Err(Refusal::TooManyLabels);
                } else if let Err(refusal) = applied {
                    whole = Err(refusal.on_line(self.finder.line_of(here)));
                }
            }
        }
    }
}

/// Old files spell names out, as in `AddBlack`, and only the capitals count.
fn name_property(name: &mut String, written: &str) {
    name.clear();
    name.extend(written.chars().filter(char::is_ascii_uppercase));
    if name.is_empty() {
        *name = written.to_ascii_uppercase();
    }
}
