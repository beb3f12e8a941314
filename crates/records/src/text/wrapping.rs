//! Takes the moves out of what surrounds them: a link, or a contest record's brackets.

use rules::Rule;

use super::tokens::{Token, tokens};

/// The part of a line that may hold moves, and the rule that a link in it names.
pub fn unwrap(line: &str) -> (String, Option<Rule>) {
    let address = line.split_whitespace().find_map(|word| {
        let path = word
            .split_once("://")
            .map(|(_, rest)| rest.trim_start_matches(|c| !matches!(c, '/' | '?' | '#')));
        path.or(word.split_once("#/").map(|(_, path)| path))
    });
    if let Some(path) = address {
        let parts = path.split(['/', '?', '#', '=', '&']);
        let rule = parts
            .clone()
            .rfind(|part| part.parse::<Rule>().is_ok())
            .and_then(|part| part.parse().ok());
        let moves =
            |part: &&str| tokens(part).take_while(|token| matches!(token, Token::Move(..))).count();
        let longest = parts.max_by_key(moves).filter(|part| moves(part) > 0);
        // A link without moves only says where the record is from.
        return longest.map_or((String::new(), None), |part| {
            (part.replace("%20", " ").replace("%2c", " "), rule)
        });
    }
    (line.to_owned(), None)
}

/// A contest record's `[…]` hold names and marks, which may look like moves: `[C5]`.
pub fn without_contest_brackets(text: String) -> String {
    let opens = |(at, _): (usize, &str)| text[at + 1..].trim_start().starts_with('[');
    if !text.match_indices('{').any(opens) {
        return text;
    }
    let mut inside = false;
    let keep = |&c: &char| {
        let was_inside = inside;
        inside = (inside || c == '[') && c != ']';
        c == '\n' || !(inside || was_inside)
    };
    text.chars().filter(keep).collect()
}

/// Drops what follows `//`, and brackets that hold words: the points there are only talked about.
pub fn without_asides(line: &str) -> String {
    let mut kept = String::new();
    let pieces = line.split("//").next().unwrap_or_default().split_inclusive([')', '】']);
    for piece in pieces {
        let aside = piece.rfind(['(', '【']).filter(|&at| {
            piece.ends_with([')', '】']) && tokens(&piece[at..]).any(|it| it.is_word())
        });
        kept += &piece[..aside.unwrap_or(piece.len())];
        kept += if aside.is_some() { " " } else { "" };
    }
    kept
}
