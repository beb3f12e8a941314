//! A line's shape: prose, or `[number] [label] moves`. A label is a player's name or a title.

use super::{
    lexer::TokenKind::{self, *},
    separator::Separator,
    token::Token,
};

/// A number from here on counts no move: it is a year, or an account's.
const LARGE_NUMBER: usize = 999;
/// Games start within so many lines of the centre.
const OPENING_RANGE: u8 = 4;

pub struct TextLine<'a> {
    /// Its number in the text, from 1.
    pub line_number: usize,
    pub written: &'a str,
    /// The kind of its first token.
    pub first_kind: TokenKind,
    /// The label's words, which tell one player from the other.
    pub label: Option<String>,
    /// All tokens but the label's.
    pub tokens: Vec<Token<'a>>,
    /// How many of them are points.
    pub point_count: usize,
    /// The first of those, as it is written, and where it is if on the board.
    pub first: &'a str,
    pub start: Option<rules::Point>,
    /// The number that stands before the first point.
    pub number: Option<usize>,
    /// Whether it has words outside brackets.
    pub has_words: bool,
    pub has_remark: bool,
}

impl<'a> TextLine<'a> {
    /// `all` must not be empty.
    pub fn new(line_number: usize, written: &'a str, all: &[Token<'a>]) -> Self {
        let first = all.iter().position(Token::is_point).unwrap_or(0);
        let head = &all[..first];
        let is_name = |it: &Token| {
            matches!(it.kind, Word | Boundary | Heading | Divider | Number(LARGE_NUMBER..))
        };
        let label_end = head.iter().rposition(is_name).map_or(0, |last| last + 1);
        let has_row_number = label_end > 0 && matches!(head[0].kind, Number(..LARGE_NUMBER));
        let (row_number, label) = head[..label_end].split_at(usize::from(has_row_number));
        let words = label.iter().filter(|it| it.kind == Word).map(|it| it.text);
        let mut nearest_first = head[label_end..].iter().rev().chain(row_number);
        Self {
            line_number,
            written,
            first_kind: all[0].kind,
            label: (!label.is_empty()).then(|| words.collect()),
            tokens: [row_number, &all[label_end..]].concat(),
            point_count: all.iter().filter(|it| it.is_point()).count(),
            first: all[first].text,
            start: all[first].point(),
            number: nearest_first
                .find_map(|it| if let Number(it) = it.kind { Some(it) } else { None }),
            has_words: all.iter().any(|it| it.kind == Word),
            has_remark: all.iter().any(|it| it.kind == Remark),
        }
    }

    pub fn label(&self) -> &str {
        self.label.as_deref().unwrap_or_default()
    }

    pub fn is_labelled(&self) -> bool {
        self.label.is_some()
    }

    pub fn has(&self, kind: TokenKind) -> bool {
        self.tokens.iter().any(|it| it.kind == kind)
    }

    pub fn starts_at_centre(&self) -> bool {
        self.start == Some(rules::Point::CENTER)
    }

    /// The separator that it shows, as a game's first line.
    pub fn separator(&self) -> Option<Separator> {
        // In `A1: h8`, the first point is a name: the second is the likelier start.
        let is_likelier =
            |it| it == rules::Point::CENTER || (may_open(it) && !self.start.is_some_and(may_open));
        let is_name_and_move = self.point_count == 2
            && self.tokens.iter().any(|it| it.text == ":")
            && self.tokens.iter().rev().find_map(Token::point).is_some_and(is_likelier);
        Separator::of(&self.tokens, self.number.is_some()).filter(|_| !is_name_and_move)
    }
}

/// Whether a game is likely enough to start there.
pub fn may_open(point: rules::Point) -> bool {
    point.distance(rules::Point::CENTER) <= OPENING_RANGE.into()
}
