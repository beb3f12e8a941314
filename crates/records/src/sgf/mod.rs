//! Smart Game Format. A point is its column and then its row from the top, as letters.

use std::fmt::Write;

use rules::{Color, Outcome, Point, Rule};

use crate::{Record, Refusal, record::rule_named, refusal::quote};

const DEEPEST: usize = 1000;

/// Where the first game tree starts: a `(;` that is followed by a property, not by loose text.
pub fn start(text: &str) -> Option<usize> {
    text.match_indices('(').map(|(at, _)| at).find(|&at| {
        text[at + 1..].trim_start().strip_prefix(';').is_some_and(|rest| {
            let rest = rest.trim_start_matches(|c: char| c == ';' || c.is_whitespace());
            let rest = rest.trim_start_matches(|c: char| c.is_ascii_alphabetic());
            rest.trim_start().starts_with(['[', '(', ')'])
        })
    })
}

/// The main line of each game tree, from the first one's start on.
pub fn read(mut text: &str) -> Result<Vec<Result<Record, Refusal>>, Refusal> {
    let mut games = Vec::new();
    while let Some(at) = start(text) {
        let mut rest = text[at..].chars();
        games.push(read_tree(&mut rest)?);
        text = rest.as_str();
    }
    Ok(games)
}

/// The outer error spoils the whole file, the inner one only this game.
fn read_tree(text: &mut std::str::Chars) -> Result<Result<Record, Refusal>, Refusal> {
    let mut game = Ok(Record::default());
    let (mut depth, mut in_main_line) = (0, true);
    let (mut name, mut name_is_used) = (String::new(), false);
    loop {
        match text.next().ok_or(Refusal::CutShort)? {
            '(' if depth == DEEPEST => return Err(Refusal::TooDeep),
            '(' => depth += 1,
            ')' if depth == 1 => return Ok(game),
            // The first variation is the main line, so the first one to close ends it.
            ')' => (depth, in_main_line) = (depth - 1, false),
            '[' => {
                let value = read_value(text)?;
                if in_main_line && let Ok(record) = &mut game {
                    game = apply(record, &name, value).and(game);
                }
                name_is_used = true;
            }
            letter if letter.is_ascii_alphabetic() => {
                if std::mem::take(&mut name_is_used) {
                    name.clear();
                }
                if name.len() < 20 {
                    name.push(letter);
                }
            }
            ';' => name.clear(),
            _ => name_is_used = true,
        }
    }
}

fn read_value(text: &mut std::str::Chars) -> Result<String, Refusal> {
    let mut value = String::new();
    loop {
        match text.next().ok_or(Refusal::CutShort)? {
            ']' => return Ok(value),
            '\\' => value.extend(text.next().filter(|c| !matches!(c, '\r' | '\n'))),
            other => value.push(other),
        }
    }
}

fn apply(record: &mut Record, name: &str, value: String) -> Result<(), Refusal> {
    // Old files spell names out, as in `AddBlack`, and only the capitals count.
    let capitals: String = name.chars().filter(char::is_ascii_uppercase).collect();
    let name = if capitals.is_empty() { name.to_ascii_uppercase() } else { capitals };
    let word = value.trim();
    match name.as_str() {
        "B" => return add_move(record, Color::Black, word),
        "W" => return add_move(record, Color::White, word),
        // A point without a name is a move that has lost its colour.
        "" => return Err(Refusal::Unreadable(record.next_number(), quote(&value))),
        "AB" | "AW" | "AE" if !word.is_empty() => return Err(Refusal::SetUpStones(name)),
        "SZ" if !word.split(':').all(|size| size.trim() == "15") => {
            let (columns, rows) = word.split_once(':').unwrap_or((word, word));
            return Err(Refusal::BoardSize(format!("{}x{}", quote(columns), quote(rows))));
        }
        "RU" => record.rule = rule_named(word),
        "GN" => record.title = value,
        "PB" => record.players[0] = value,
        "PW" => record.players[1] = value,
        "C" => record.comments.push((record.moves.len(), value)),
        _ => {}
    }
    Ok(())
}

fn add_move(record: &mut Record, color: Color, written: &str) -> Result<(), Refusal> {
    let place = |letter: u8| i32::from(letter - b'a');
    match *written.to_ascii_lowercase().as_bytes() {
        [] | [b't', b't'] => Err(Refusal::Pass(record.next_number())),
        [x @ b'a'..=b'z', y @ b'a'..=b'z'] => {
            record.add(Point::from_top(place(x), place(y)), Some(color), written)
        }
        _ => Err(Refusal::Unreadable(record.next_number(), quote(written))),
    }
}

/// One game tree, to be saved as UTF-8.
pub fn write_sgf(record: &Record) -> String {
    let mut sgf = "(;FF[4]GM[4]CA[UTF-8]SZ[15]".to_owned();
    property(&mut sgf, "RU", &record.rule.map(|rule| rule.to_string()).unwrap_or_default());
    property(&mut sgf, "GN", &record.title);
    property(&mut sgf, "PB", &record.players[0]);
    property(&mut sgf, "PW", &record.players[1]);
    let result = match record
        .replay(record.rule.unwrap_or(Rule::Freestyle))
        .ok()
        .and_then(|it| it.outcome())
    {
        Some(Outcome::Win(Color::Black)) => "B+",
        Some(Outcome::Win(Color::White)) => "W+",
        Some(Outcome::Draw) => "0",
        None => "",
    };
    property(&mut sgf, "RE", result);

    let mut comments = record.comments.iter().peekable();
    for count in 0..=record.moves.len() {
        if let Some(point) = count.checked_sub(1).map(|index| record.moves[index]) {
            let letter = |place: i32| char::from(b'a' + place as u8);
            let color = ['W', 'B'][count % 2];
            write!(sgf, ";{color}[{}{}]", letter(point.column()), letter(point.row_from_top()))
                .ok();
        }
        // A node may hold a property only once.
        let here = std::iter::from_fn(|| comments.next_if(|(at, _)| *at == count));
        property(
            &mut sgf,
            "C",
            &here.map(|(_, text)| text.as_str()).collect::<Vec<_>>().join("\n"),
        );
    }
    sgf + ")"
}

fn property(sgf: &mut String, name: &str, text: &str) {
    if !text.is_empty() {
        write!(sgf, "{name}[{}]", text.replace('\\', "\\\\").replace(']', "\\]")).ok();
    }
}
