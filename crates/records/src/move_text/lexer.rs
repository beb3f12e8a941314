//! Cuts a line of move text into tokens. Each character is a separator or in exactly one token.

use std::{borrow::Cow, ops::Range};

use percent_encoding::percent_decode_str;
use rules::Color;

use super::patterns;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TokenKind {
    /// Shaped like a point. `None` if it lies off the board.
    Point(Option<rules::Point>),
    Number(usize),
    Color(Color),
    /// A time, a date, a score, or a word that only introduces a move.
    Filler,
    /// What stands only before or after a game: a result, a rule, a tag, a contest record's head.
    Boundary,
    /// Starts a game.
    Heading,
    /// Starts a game, unless it may only underline a head or count a round of two moves.
    Divider,
    Link,
    Remark,
    Word,
    Pass,
    /// What may stand in the place of a move, or take one back.
    Gap,
    /// A mark on the move that it touches, and else a gap.
    QuestionMarks,
    /// An empty cell or an unknown sign, which is a gap unless it only pads a line.
    EmptyCell,
    /// An empty cell if it stands alone between separators, and else one of them.
    Dash,
    /// Between two points, it joins a round's moves, or a move to its alternative or its title.
    Joiner,
    Quote,
    /// Nearly a point: a lone letter, one too many, one of another script, letters for digits.
    DamagedPoint,
}

// The classes of character that a pattern can start with. Only those that fit are tried.
const LETTER: u8 = 1;
const DIGIT: u8 = 2;
/// The rest of ASCII.
const SIGN: u8 = 4;
const OTHER: u8 = 8;
const ANY: u8 = LETTER | DIGIT | SIGN | OTHER;

type Pattern = fn(&str) -> Option<&str>;

/// The longest match wins, and of equally long ones the first. Points and numbers get their
/// values once they have won.
const PATTERNS: [(u8, Pattern, Option<TokenKind>); 25] = [
    (OTHER, patterns::chinese_number, Some(TokenKind::Number(0))),
    (LETTER | OTHER, patterns::black, Some(TokenKind::Color(Color::Black))),
    (LETTER | OTHER, patterns::white, Some(TokenKind::Color(Color::White))),
    (ANY, patterns::filler, Some(TokenKind::Filler)),
    (ANY, patterns::boundary, Some(TokenKind::Boundary)),
    (LETTER | OTHER, patterns::heading, Some(TokenKind::Heading)),
    (LETTER | SIGN | OTHER, patterns::divider, Some(TokenKind::Divider)),
    (LETTER | SIGN | OTHER, patterns::gap, Some(TokenKind::Gap)),
    (LETTER | OTHER, patterns::pass, Some(TokenKind::Pass)),
    (LETTER | SIGN, patterns::point_like_word, Some(TokenKind::Word)),
    (OTHER, patterns::chinese_gap, Some(TokenKind::Gap)),
    (OTHER, patterns::chinese_boundary, Some(TokenKind::Boundary)),
    (LETTER, patterns::point_without_row, Some(TokenKind::DamagedPoint)),
    (LETTER | OTHER, patterns::point, Some(TokenKind::Point(None))),
    (DIGIT | OTHER, patterns::number, Some(TokenKind::Number(0))),
    (LETTER | SIGN, patterns::link, Some(TokenKind::Link)),
    (SIGN | OTHER, patterns::remark, Some(TokenKind::Remark)),
    (LETTER | OTHER, patterns::word, Some(TokenKind::Word)),
    (SIGN, patterns::question_marks, Some(TokenKind::QuestionMarks)),
    (SIGN | OTHER, patterns::empty_cell, Some(TokenKind::EmptyCell)),
    (SIGN, patterns::dash, Some(TokenKind::Dash)),
    (SIGN, patterns::joiner, Some(TokenKind::Joiner)),
    (SIGN | OTHER, patterns::quote, Some(TokenKind::Quote)),
    (LETTER | SIGN | OTHER, patterns::stray_letters, Some(TokenKind::DamagedPoint)),
    (SIGN | OTHER, patterns::separator, None),
];

/// The tokens of a line that has been made [`normalised`], each with where it stands.
pub fn lex(line: &str) -> impl Iterator<Item = (TokenKind, Range<usize>)> {
    let mut start = 0;
    std::iter::from_fn(move || {
        loop {
            let (mut kind, mut length) = first_token(&line[start..])?;
            if let Some(TokenKind::Point(_)) = kind
                && let Some(slip) = slip_after_point(line, start..start + length)
            {
                (kind, length) = (Some(TokenKind::DamagedPoint), length + slip);
            }
            let span = start..start + length;
            start = span.end;
            let kind = match kind {
                Some(TokenKind::Point(_)) => TokenKind::Point(point(&line[span.clone()])),
                Some(TokenKind::Number(_)) => TokenKind::Number(number(&line[span.clone()])),
                Some(other) => other,
                None => continue,
            };
            return Some((kind, span));
        }
    })
}

/// The kind, unless it is a separator, and the length.
fn first_token(text: &str) -> Option<(Option<TokenKind>, usize)> {
    // Nearly all of a large file is plain points and what parts them, where no other pattern fits.
    match text.as_bytes() {
        [b'a'..=b'z', b'0'..=b'9', ..] => {
            return Some((Some(TokenKind::Point(None)), text.len() - patterns::point(text)?.len()));
        }
        [b' ' | b',', b'a'..=b'z' | b'0'..=b'9', ..] | [b' '] | [b' ', b' ', ..] => {
            return Some((None, 1));
        }
        _ => {}
    }
    let first = text.chars().next()?;
    let class = match first {
        'a'..='z' => LETTER,
        '0'..='9' => DIGIT,
        _ if first.is_ascii() => SIGN,
        _ => OTHER,
    };
    let unknown_sign = (Some(TokenKind::EmptyCell), first.len_utf8());
    let possible = PATTERNS.iter().filter(|(classes, ..)| classes & class != 0);
    let matches = possible.filter_map(|&(_, pattern, kind)| Some((kind, pattern(text)?.len())));
    let longest = matches.min_by_key(|&(_, left)| left);
    Some(longest.map_or(unknown_sign, |(kind, left)| (kind, text.len() - left)))
}

/// The length of the stray letters that belong to the point at `span`, as in `j1O` or `j10x`. On
/// their own, they would be blamed as the next move.
fn slip_after_point(line: &str, span: Range<usize>) -> Option<usize> {
    let (before, point, after) = (&line[..span.start], &line[span.clone()], &line[span.end..]);
    let mut next = after.chars();
    let letter = next.next().filter(|c| c.is_alphabetic())?;
    if next.next().is_some_and(|c| c.is_ascii_digit()) {
        return None;
    }
    let (kind, length) = first_token(after)?;
    let is_stray = kind == Some(TokenKind::DamagedPoint);
    let has_row_one = point.trim_start_matches(|c: char| !c.is_ascii_digit()) == "1";
    if has_row_one && "olis".contains(letter) {
        // In `3. j1O 4. k7`, the next token is the point `o 4`.
        (is_stray || kind == Some(TokenKind::Point(None))).then_some(1)
    } else {
        let is_own_word = !before.ends_with(|c: char| c.is_ascii_alphanumeric())
            && after[..length].chars().all(char::is_alphabetic);
        (is_stray && is_own_word).then_some(length)
    }
}

/// Lower-case, with full-width forms made plain and invisible marks removed.
pub fn normalised(text: &str) -> String {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    let narrow = |c| match c {
        '！'..='～' => char::from((c as u32 - FULL_WIDTH_OFFSET) as u8),
        _ => c,
    };
    let is_seen = |c: &char| !matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{ad}');
    let text = with_link_ends_decoded(text);
    text.chars().filter(is_seen).map(|c| narrow(c).to_ascii_lowercase()).collect()
}

/// A browser copies the `。` after a link's last move as `%E3%80%82`, in which `E3` is no move.
fn with_link_ends_decoded(line: &str) -> Cow<'_, str> {
    if !line.contains('%') || !line.contains("://") && !line.contains("#/") {
        return line.into();
    }
    let (mut decoded, mut rest) = (String::new(), line);
    while let Some(at) = rest.find('%') {
        let escapes = rest.as_bytes()[at..].as_chunks().0.iter();
        let is_escape = |[sign, high, low]: &&[u8; 3]| {
            *sign == b'%' && high.is_ascii_hexdigit() && low.is_ascii_hexdigit()
        };
        let (before, run);
        (before, rest) = rest.split_at(at);
        (run, rest) = rest.split_at((3 * escapes.take_while(is_escape).count()).max(1));
        // A space stays encoded, or it would end the link.
        let is_end = before.ends_with(|c: char| c.is_ascii_digit()) && !run.contains("%20");
        let text = if is_end { percent_decode_str(run).decode_utf8_lossy() } else { run.into() };
        decoded.extend([before, &text]);
    }
    (decoded + rest).into()
}

fn point(text: &str) -> Option<rules::Point> {
    if text == "天元" {
        return Some(rules::Point::CENTER);
    }
    text.parse().or_else(|_| text.replace([' ', '\t', ',', '-'], "").parse()).ok()
}

/// In digits, in a circle or in Chinese.
fn number(text: &str) -> usize {
    // Where each of Unicode's runs of circled numbers starts, and with what value.
    let runs = [('①', 1), ('⑴', 1), ('⒈', 1), ('⓫', 11), ('❶', 1), ('㉑', 21), ('㊱', 36)];
    let circled = |c| {
        let run = runs.iter().rfind(|&&(first, _)| first <= c);
        run.map_or(0, |&(first, value)| value + (first..c).count())
    };
    text.chars().fold(0, |sum: usize, c| match c {
        '0'..='9' => sum.saturating_mul(10).saturating_add(('0'..c).count()),
        '①'..='㊿' => circled(c),
        '十' => sum.clamp(1, 9) * 10,
        _ => sum + "一二三四五六七八九".chars().position(|it| it == c).map_or(0, |at| at + 1),
    })
}
