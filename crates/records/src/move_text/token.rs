//! One line as tokens: the lexer's, corrected by what stands next to them.

use std::ops::Range;

use super::{
    game_link::GameLink,
    lexer::{
        TokenKind::{self, *},
        lex,
    },
};

/// No game needs more on a line, and they would take far more memory than their text.
const MOST_TOKENS: usize = 10_000;
/// After a point, these say that it was only thought of.
const COMPARING_WORDS: [&str; 10] =
    ["更", "也", "才", "较", "比", "是", "就", "必", "better", "would"];
/// These say the same of the rest of their line.
const SUPPOSING_WORDS: [&str; 6] = ["如果", "假如", "若", "否则", "变化", "if"];
const QUOTES: [(char, char); 6] =
    [('"', '"'), ('\'', '\''), ('<', '>'), ('“', '”'), ('‘', '’'), ('「', '」')];

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: TokenKind,
    pub text: &'a str,
    pub framing: Framing,
}

/// What stands around a point. One that differs in this from the first move may be no move.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Framing {
    #[default]
    Plain,
    /// In brackets or quotes that open with this sign.
    Enclosed(char),
    /// Before a colon, as a title is.
    Title,
    /// Discussed but not played, as in "g7 更好".
    Hypothetical,
}

impl Token<'_> {
    pub fn is_point(&self) -> bool {
        matches!(self.kind, Point(_))
    }

    /// Its point, if it is one on the board.
    pub fn point(&self) -> Option<rules::Point> {
        if let Point(point) = self.kind { point } else { None }
    }

    /// Whether it is a number or colour that may as well be half of a point.
    pub fn may_be_half_a_point(&self) -> bool {
        self.framing == Framing::Plain
            && matches!((self.text, self.text.parse()), ("b", _) | (_, Ok(1..=rules::SIZE)))
    }
}

/// `line` must be [`normalised`](super::lexer::normalised).
pub fn tokens(line: &str) -> Vec<Token<'_>> {
    Scanner::default().scan(line)
}

#[derive(Default)]
struct Scanner<'a> {
    tokens: Vec<Token<'a>>,
    /// The framing of the next token.
    framing: Framing,
    is_in_brackets: bool,
    has_point: bool,
    /// A slash or colon since the last point. It counts only if a bare point comes next.
    joiner: Option<Token<'a>>,
    /// The quote that is open, and the number of tokens before it.
    quote: Option<(char, usize)>,
}

impl<'a> Scanner<'a> {
    fn scan(mut self, line: &'a str) -> Vec<Token<'a>> {
        let has_one_colon = line.find(':') == line.rfind(':');
        for (kind, span) in lex(line) {
            let (before, after) = (&line[..span.start], &line[span.end..]);
            let text = line[span.clone()].trim();
            let token = Token { kind, text, framing: self.framing };
            if self.tokens.len() >= MOST_TOKENS {
                return vec![Token { kind: DamagedPoint, ..token }];
            }
            self.note_hypothetical(token);
            let has_colon = after.starts_with(':');
            let ends_name = has_colon && self.last_kind() == Some(Word) && !before.ends_with(':');
            match kind {
                Filler => {}
                Dash => {
                    lone_dash(line, span).into_iter().for_each(|it| self.push_as(EmptyCell, it))
                }
                QuestionMarks if self.takes_mark(before) => {}
                QuestionMarks => self.push_as(Gap, text),
                // Names, as in `user7:` and `player 1:`.
                DamagedPoint if has_colon && !self.has_point => self.push_as(Word, text),
                Number(_) if ends_name => self.push_as(Word, text),
                // A variation's numbers fit as well as the game's, and must prove nothing.
                Number(_) if self.framing == Framing::Hypothetical => {}
                Point(_) if has_colon && has_one_colon && !starts_with_move(after) => {
                    self.push(Token { framing: Framing::Title, ..token });
                }
                Joiner => self.read_joiner(token, before, after),
                Quote => text.chars().for_each(|sign| self.read_quote(sign)),
                Link => self.read_link(text),
                // In `h8/i9//g9/j7`, the two slashes hold an empty cell and open no remark.
                Remark if is_slashed_list(text, before) => self.push_as(DamagedPoint, text),
                Remark => self.read_remark(token),
                _ => self.push(token),
            }
        }
        self.tokens.extend(self.joiner.filter(|it| it.kind == Gap));
        // "h8 天元" names one move twice.
        self.tokens
            .dedup_by(|it, last| it.kind == last.kind && [it.text, last.text].contains(&"天元"));
        self.tokens
    }

    fn push_as(&mut self, kind: TokenKind, text: &'a str) {
        self.push(Token { kind, text, framing: self.framing });
    }

    fn last_kind(&self) -> Option<TokenKind> {
        self.tokens.last().map(|it| it.kind)
    }

    fn takes_mark(&self, before: &str) -> bool {
        let ends_word = |c: char| c.is_alphanumeric() || ")]}】》\"'”’」".contains(c);
        before.trim_end_matches('!').ends_with(ends_word)
            && !matches!(self.last_kind(), Some(Number(_)))
    }

    fn push(&mut self, token: Token<'a>) {
        let joiner = self.joiner.take_if(|_| token.kind != Remark);
        self.tokens
            .extend(joiner.filter(|it| token.is_point() || (it.kind, token.kind) == (Gap, Word)));
        self.tokens.push(token);
        self.has_point |= token.is_point();
    }

    fn note_hypothetical(&mut self, token: Token) {
        let is_among = |words: &[&str]| words.iter().any(|word| token.text.starts_with(word));
        if is_among(&COMPARING_WORDS)
            && let Some(last) = self.tokens.last_mut()
        {
            last.framing = Framing::Hypothetical;
        }
        if token.kind == Word && is_among(&SUPPOSING_WORDS) {
            self.framing = Framing::Hypothetical;
        }
    }

    /// A slash that stands alone may take a move's place.
    fn read_joiner(&mut self, token: Token<'a>, before: &str, after: &str) {
        let touches_word =
            before.ends_with(char::is_alphanumeric) || after.starts_with(char::is_alphanumeric);
        let is_colon = token.text == ":";
        let gap = Token { kind: Gap, ..token };
        if is_colon {
            if self.has_point && matches!(self.last_kind(), Some(Point(_) | Remark)) {
                self.joiner = Some(token);
            }
        } else if !touches_word
            && (!self.has_point && before.trim_end().is_empty() || self.joiner.is_some())
        {
            self.tokens.extend(self.joiner.take());
            self.push(gap);
        } else if self.has_point {
            self.joiner = Some(if touches_word { token } else { gap });
        }
    }

    /// A quote that its line does not close sets nothing off: it may be an arrow, or wrap the game.
    fn read_quote(&mut self, sign: char) {
        match self.quote {
            Some((opener, start)) if QUOTES.contains(&(opener, sign)) => {
                let quoted = self.tokens[start..].iter_mut();
                for token in quoted.filter(|it| it.framing != Framing::Hypothetical) {
                    token.framing = Framing::Enclosed(opener);
                }
                self.quote = None;
            }
            _ if QUOTES.iter().any(|&(opener, _)| opener == sign) => {
                self.quote = Some((sign, self.tokens.len()));
            }
            _ => {}
        }
    }

    /// Brackets are a remark if they hold words, and else only wrap their tokens.
    fn read_remark(&mut self, token: Token<'a>) {
        let bracket = token.text.chars().next().filter(|&it| it != '/' && !self.is_in_brackets);
        let Some(bracket) = bracket else { return self.push(token) };
        let inside = token.text.trim_matches(|c| "()[]{}【】《》".contains(c));
        let framing = Framing::Enclosed(bracket);
        let inner = Self { framing, is_in_brackets: true, ..Self::default() }.scan(inside);
        let has_words =
            inner.iter().any(|it| matches!(it.kind, Word | Boundary | Remark | Heading));
        if has_words && inner.iter().all(|it| it.kind != Link) {
            self.push(token);
        } else {
            inner.into_iter().for_each(|it| self.push(it));
        }
    }

    /// A link's moves stand between a `Link` and a `Boundary`. Any other address is a remark.
    fn read_link(&mut self, address: &'a str) {
        let Some(link) = GameLink::parse(address) else {
            // Without its text, so that a host such as renju.example.org names no rule.
            return self.push_as(Remark, "");
        };
        self.push_as(Link, link.path);
        self.tokens.extend(tokens(link.moves));
        self.push_as(
            if link.flaw.is_some() { DamagedPoint } else { Boundary },
            link.flaw.unwrap_or_default(),
        );
    }
}

/// The dash and its neighbours, if those only part it from the rest, or it opens the line.
fn lone_dash(line: &str, span: Range<usize>) -> Option<&str> {
    let parts = |c: &char| " \t,、;:/|_-!(".contains(*c);
    let before = line[..span.start].chars().next_back().filter(|c| parts(c) && *c != '!')?;
    let after = line[span.end..].chars().next().filter(parts);
    let end = span.end + after.map_or(0, char::len_utf8);
    (after.is_some() || span.start == 1).then(|| line[span.start - before.len_utf8()..end].trim())
}

fn is_slashed_list(remark: &str, before: &str) -> bool {
    let Some(rest) = remark.strip_prefix("//") else { return false };
    let touches_list = before.contains('/') && !before.ends_with(' ');
    touches_list || (starts_with_move(rest) && (before.contains('/') || rest.contains('/')))
}

fn starts_with_move(text: &str) -> bool {
    let first = lex(text).find(|(kind, _)| !matches!(kind, Joiner | Number(_) | Color(_)));
    matches!(first, Some((Point(_), _)))
}
