//! Records as text.

use std::fmt::Write;

use rules::{Color, Outcome, Point, Rule, Setup};

use crate::{record::Record, rule_names};

/// The moves under their rule's name, for the clipboard.
pub fn write_moves(record: &Record) -> String {
    match record.rule {
        // On a line of its own, as a word beside a lone move would make that part of a title.
        Some(rule) => format!("{}\n{}", rule_names::in_chinese(rule), record.move_string()),
        None => record.move_string(),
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
    property(&mut sgf, "RE", if record.result.is_empty() { result } else { &record.result });
    let Setup { black, white, turn } = &record.setup;
    for (name, stones) in [("AB", black), ("AW", white)].iter().filter(|it| !it.1.is_empty()) {
        sgf.push_str(name);
        sgf.extend(stones.iter().map(|&point| value_of(point)));
    }
    property(&mut sgf, "PL", if *turn == Color::White { "W" } else { "" });

    let mut comments = record.comments.iter().peekable();
    for count in 0..=record.moves.len() {
        if let Some(index) = count.checked_sub(1) {
            let color = if record.setup.color_of(index) == Color::Black { 'B' } else { 'W' };
            write!(sgf, ";{color}{}", value_of(record.moves[index])).ok();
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

fn value_of(point: Point) -> String {
    let letter = |place: i32| char::from(b'a' + place as u8);
    format!("[{}{}]", letter(point.column()), letter(point.row_from_top()))
}

fn property(sgf: &mut String, name: &str, text: &str) {
    if !text.is_empty() {
        // A bare `[` is allowed, but could be taken for the sign of a lost `]`.
        let escaped = text.replace('\\', "\\\\").replace(']', "\\]").replace('[', "\\[");
        write!(sgf, "{name}[{escaped}]").ok();
    }
}
