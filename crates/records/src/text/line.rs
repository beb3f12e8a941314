//! A line's shape: prose, or `[number] [label] moves`. A label is a player's name or a title.

use super::{
    lexicon::Kind::{self, *},
    separator::Separator,
    token::Token,
};

/// A number from here on counts no move: it is a year, or an account's.
const LARGE_NUMBER: usize = 999;
/// Games start within so many lines of the centre.
const OPENING_RANGE: u8 = 4;

pub struct Line<'a> {
    /// Its number in the text, from 1.
    place: usize,
    written: &'a str,
    opening: Kind,
    /// Its words, which tell one player from the other.
    label: Option<String>,
    /// All but the label's.
    tokens: Vec<Token<'a>>,
    /// The first point's.
    number: Option<usize>,
    has_words: bool,
    has_remark: bool,
}

impl<'a> Line<'a> {
    /// `all` must not be empty.
    pub fn new(place: usize, written: &'a str, all: &[Token<'a>]) -> Self {
        let head = &all[..all.iter().position(Token::is_point).unwrap_or(0)];
        let is_name = |it: &Token| {
            matches!(it.kind, Word | Edge | Heading | Divider | Number(LARGE_NUMBER..))
        };
        let label_end = head.iter().rposition(is_name).map_or(0, |last| last + 1);
        let has_row_number = label_end > 0 && matches!(head[0].kind, Number(..LARGE_NUMBER));
        let (row_number, label) = head[..label_end].split_at(usize::from(has_row_number));
        let words = label.iter().filter(|it| it.kind == Word).map(|it| it.text);
        let mut nearest_first = head[label_end..].iter().rev().chain(row_number);
        Self {
            place,
            written,
            opening: all[0].kind,
            label: (!label.is_empty()).then(|| words.collect()),
            tokens: [row_number, &all[label_end..]].concat(),
            number: nearest_first
                .find_map(|it| if let Number(it) = it.kind { Some(it) } else { None }),
            has_words: all.iter().any(|it| it.kind == Word),
            has_remark: all.iter().any(|it| it.kind == Remark),
        }
    }

    pub fn place(&self) -> usize {
        self.place
    }

    pub fn written(&self) -> &'a str {
        self.written
    }

    /// The kind of its first token.
    pub fn opening(&self) -> Kind {
        self.opening
    }

    pub fn label(&self) -> &str {
        self.label.as_deref().unwrap_or_default()
    }

    pub fn is_labelled(&self) -> bool {
        self.label.is_some()
    }

    /// As in "甲: h8".
    pub fn is_message(&self) -> bool {
        self.is_labelled() && self.width() == 1 && self.tokens.last().is_some_and(Token::is_point)
    }

    pub fn tokens(&self) -> &[Token<'a>] {
        &self.tokens
    }

    pub fn number(&self) -> Option<usize> {
        self.number
    }

    /// Outside brackets.
    pub fn has_words(&self) -> bool {
        self.has_words
    }

    pub fn has_prose(&self) -> bool {
        self.has_words || self.has_remark
    }

    pub fn has(&self, kind: Kind) -> bool {
        self.tokens.iter().any(|it| it.kind == kind)
    }

    pub fn points(&self) -> impl Iterator<Item = &Token<'a>> {
        self.tokens.iter().filter(|it| it.is_point())
    }

    /// The number of its points.
    pub fn width(&self) -> usize {
        self.points().count()
    }

    pub fn starts_on(&self, point: rules::Point) -> bool {
        self.points().next().is_some_and(|it| it.kind == Point(Some(point)))
    }

    pub fn starts_as_games_do(&self) -> bool {
        self.points().next().is_some_and(|it| matches!(it.kind, Point(Some(it)) if may_open(it)))
    }

    /// The separator that it shows, as a game's first line.
    pub fn separator(&self) -> Option<Separator> {
        // In `A1: h8`, the first point is a name.
        let is_name_and_move = self.width() == 2
            && self.tokens.iter().any(|it| it.text == ":")
            && (self.has(Point(Some(rules::Point::CENTER))) || !self.starts_as_games_do())
            && !self.starts_on(rules::Point::CENTER);
        Separator::of(&self.tokens, self.number.is_some()).filter(|_| !is_name_and_move)
    }

    /// Returns whether the line is written with `separator`.
    pub fn drop_separator(&mut self, separator: &Separator) -> bool {
        let fits = separator.fits(&self.tokens);
        if fits {
            self.tokens.retain(|it| !separator.is(it));
        }
        fits
    }

    /// Drops what follows the last move, or damaged move.
    pub fn drop_last_cells(&mut self) {
        if let Some(last) = self.tokens.iter().rposition(|it| matches!(it.kind, Point(_) | Junk)) {
            self.tokens.truncate(last + 1);
        }
    }
}

/// Whether a game is likely enough to start there.
pub fn may_open(point: rules::Point) -> bool {
    point.distance(rules::Point::CENTER) <= OPENING_RANGE.into()
}
