//! Smart Game Format. A point is its column and then its row from the top, as letters.

mod tree;
mod value;

use rules::{BadSetup, Color, Point};

pub use self::tree::start;
use self::tree::{split_name, trees};
use crate::{
    lines::LineFinder,
    record::{Record, Sink},
    refusal::{Fault, Refusal, quote},
    rule_names,
};

const DEEPEST: usize = 1000;

/// The main line of each game tree.
pub fn read(text: &str, sink: Sink) -> Result<(), Refusal> {
    let finder = &mut LineFinder::new(text);
    let Some(mut rest) = read_whole_trees(text, finder, sink)? else { return Ok(()) };
    // A tree that is never closed holds the later ones, which only a root's properties tell apart.
    while !rest.is_empty() {
        let is_root = |name: &str| ["GM", "FF", "SZ", "CA", "AP"].contains(&name);
        let next = trees(rest).find(|&(at, name)| at > 0 && is_root(name));
        let piece;
        (piece, rest) = rest.split_at(next.map_or(rest.len(), |(at, _)| at));
        if read_whole_trees(piece, finder, sink)?.is_some() {
            sink(Err(Refusal::CutShort));
        }
    }
    Ok(())
}

/// Reads up to a tree that is cut short, and returns the text from there on.
fn read_whole_trees<'a>(
    mut text: &'a str,
    finder: &mut LineFinder<'a>,
    sink: Sink,
) -> Result<Option<&'a str>, Refusal> {
    // Moves before the first tree have lost their `(`, and it may be a variation of theirs.
    let mut is_headless = start(text).is_some_and(|at| value::move_in(&text[..at]).is_some());
    while let Some(at) = start(text) {
        let mut rest = &text[at..];
        let game = match read_tree(&mut rest, finder) {
            Err(Refusal::CutShort) => return Ok(Some(&text[at..])),
            other => other?,
        };
        let loose = &rest[..start(rest).unwrap_or(rest.len())];
        let stray = value::move_in(loose)
            .or(value::unopened(loose).filter(|it| it.contains(char::is_alphanumeric)));
        sink(game.and_then(|record| match stray {
            _ if is_headless => Err(Refusal::CutShort),
            Some(stray) => {
                Err(Fault::Unreadable.at(Some(finder.line_of(stray)), record.next_number(), stray))
            }
            None => Ok(record),
        }));
        (text, is_headless) = (rest, false);
    }
    Ok(None)
}

/// The outer error means that the tree's end was not found.
fn read_tree<'a>(
    text: &mut &'a str,
    finder: &mut LineFinder<'a>,
) -> Result<Result<Record, Refusal>, Refusal> {
    let mut game = Ok(MainLine::default());
    let (mut depth, mut in_main_line, mut name) = (0, true, String::new());
    loop {
        let here = *text;
        let first = here.chars().next().ok_or(Refusal::CutShort)?;
        *text = &here[first.len_utf8()..];
        // The value of `name`, or else the text at which the grammar broke.
        let found = match first {
            '(' if depth == DEEPEST => return Err(Refusal::TooDeep),
            ')' if depth == 1 => return Ok(game.map(MainLine::finish)),
            '[' => value::read(text, !matches!(name.as_str(), "B" | "W"))?,
            ']' => Err(here),
            'a'..='z' | 'A'..='Z' => {
                let written;
                (written, *text) = split_name(here);
                name = property_name(written);
                if text.trim_start().starts_with('[') { continue } else { Err(written) }
            }
            other => {
                match other {
                    '(' => depth += 1,
                    // The first variation is the main line, so the first one to close ends it.
                    ')' => (depth, in_main_line) = (depth - 1, false),
                    ';' => name.clear(),
                    _ => {}
                }
                continue;
            }
        };
        if in_main_line && let Ok(line) = &mut game {
            let (number, place) = (line.record.next_number(), finder.line_of(here));
            let found = found.map_err(|stray| Fault::Unreadable.at(Some(place), number, stray));
            game = found.and_then(|value| line.apply(&name, value, place)).and(game);
        }
    }
}

/// Old files spell names out, as in `AddBlack`, and only the capitals count.
fn property_name(written: &str) -> String {
    let capitals: String = written.chars().filter(char::is_ascii_uppercase).collect();
    if capitals.is_empty() { written.to_ascii_uppercase() } else { capitals }
}

#[derive(Default)]
struct MainLine {
    record: Record,
    has_rule_property: bool,
    /// Who moves first, if `PL` says so.
    first: Option<Color>,
}

impl MainLine {
    /// `place` is the line on which the value starts.
    fn apply(&mut self, name: &str, value: String, place: usize) -> Result<(), Refusal> {
        let (record, word) = (&mut self.record, value.trim());
        let number = record.next_number();
        let refuse =
            |fault: Fault| fault.at(Some(place), number, if word.is_empty() { "[]" } else { word });
        match name {
            "B" | "W" => {
                let color = color_named(name).unwrap_or(Color::Black);
                // On an empty board, a first move by White shows that one is missing.
                if number == 1 && record.setup.stones().next().is_some() {
                    record.setup.turn = self.first.unwrap_or(color);
                }
                add_move(record, color, word).map_err(refuse)?;
            }
            "AB" | "AW" | "AE" if word.is_empty() => {}
            "AB" | "AW" | "AE" if number > 1 => return Err(Refusal::LateSetUp(name.into())),
            "AB" | "AW" | "AE" => {
                let points = area(word).ok_or_else(|| Refusal::SetUpPoint(quote(word)))?;
                points
                    .into_iter()
                    .try_for_each(|point| set_up(record, point, color_named(&name[1..])))?;
            }
            "PL" if number == 1 => self.first = color_named(word),
            "SZ" if !word.split(':').all(|size| size.trim() == "15") => {
                let (columns, rows) = word.split_once(':').unwrap_or((word, word));
                return Err(Refusal::BoardSize(format!("{}x{}", quote(columns), quote(rows))));
            }
            "RU" if !word.is_empty() => {
                (record.rule, self.has_rule_property) = (rule_names::in_rule_property(word), true);
            }
            "RE" => record.result = value,
            "GN" => record.title = value,
            "PB" => record.players[0] = value,
            "PW" => record.players[1] = value,
            "C" => match record.comments.last_mut() {
                Some((count, comment)) if *count == number - 1 => comment.extend(["\n", &value]),
                _ => record.comments.push((number - 1, value)),
            },
            // The other one-letter properties that SGF has had.
            "N" | "L" | "M" => {}
            // A point under no name, or under a mistyped one, is a move that has lost its colour.
            "" | "BB" | "WW" => return Err(refuse(Fault::Unreadable)),
            _ if name.len() == 1 && letters(word).is_some() => {
                return Err(refuse(Fault::Unreadable));
            }
            _ => {}
        }
        Ok(())
    }

    fn finish(mut self) -> Record {
        if !self.has_rule_property {
            // Sakata and Yamaguchi are also players, so a game's name never makes it illegal.
            let named = rule_names::in_game_name(&self.record.title);
            self.record.rule = named.filter(|&rule| self.record.replay(rule).is_ok());
        }
        self.record
    }
}

fn add_move(record: &mut Record, color: Color, written: &str) -> Result<(), Fault> {
    if written.is_empty() || written.eq_ignore_ascii_case("tt") {
        return Err(Fault::Pass);
    }
    let [x, y] = letters(written).ok_or(Fault::Unreadable)?;
    record.add(Point::from_top(x, y), Some(color))
}

fn color_named(letter: &str) -> Option<Color> {
    match letter {
        "B" | "b" | "1" => Some(Color::Black),
        "W" | "w" | "2" => Some(Color::White),
        _ => None,
    }
}

/// Puts down a stone before the first move, or with no `color` takes one away.
fn set_up(record: &mut Record, point: Point, color: Option<Color>) -> Result<(), BadSetup> {
    let setup = &mut record.setup;
    for (own, stones) in Color::BOTH.into_iter().zip([&mut setup.black, &mut setup.white]) {
        if color == Some(!own) && stones.contains(&point) {
            return Err(BadSetup::UsedTwice(point));
        }
        stones.retain(|&other| other != point);
        stones.extend((color == Some(own)).then_some(point));
    }
    Ok(())
}

/// One point, or the rectangle between two, as in `aa:cc`.
fn area(written: &str) -> Option<Vec<Point>> {
    let (from, to) = written.split_once(':').unwrap_or((written, written));
    let ([left, top], [right, bottom]) = (letters(from)?, letters(to)?);
    let points = (top..=bottom).flat_map(|y| (left..=right).map(move |x| Point::from_top(x, y)));
    points.collect::<Option<Vec<_>>>().filter(|points| !points.is_empty())
}

/// Two letters' places in the alphabet.
fn letters(written: &str) -> Option<[i32; 2]> {
    let pair: [u8; 2] = written.as_bytes().try_into().ok()?;
    let place = |letter: u8| i32::from(letter.to_ascii_lowercase() - b'a');
    pair.iter().all(u8::is_ascii_alphabetic).then(|| pair.map(place))
}
