//! One line of typed moves as tokens.

use rules::{Color, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    /// A letter and digits, which may lie off the board.
    Move(char, &'a str),
    /// 天元, as a move or as a remark on one.
    Centre,
    Number(&'a str),
    Color(Color),
    Pass,
    /// Latin letters that are no move, with any digits that cling to them.
    Latin(&'a str),
    /// Other words, which cannot be a mistyped move.
    Prose,
}

impl Token<'_> {
    pub fn is_move(&self) -> bool {
        matches!(self, Self::Move(..) | Self::Centre)
    }

    pub fn is_word(&self) -> bool {
        matches!(self, Self::Latin(_) | Self::Prose)
    }

    pub fn point(self) -> Option<Point> {
        match self {
            Self::Move(letter, digits) => {
                Point::new(letter as i32 - 'a' as i32, i32::from(digits.parse::<u8>().ok()?) - 1)
            }
            _ => (self == Self::Centre).then_some(Point::CENTER),
        }
    }
}

/// Lower-case, with full-width forms made plain and invisible marks removed.
pub fn plain(text: &str) -> String {
    let narrow = |c: char| match c {
        '！'..='～' => char::from((c as u32 - 0xfee0) as u8),
        _ => c,
    };
    let visible = |c: &char| !matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{ad}');
    text.chars().filter(visible).map(|c| narrow(c).to_ascii_lowercase()).collect()
}

/// `line` must be [`plain`].
pub fn tokens(line: &str) -> impl Iterator<Item = Token<'_>> + Clone {
    let mut rest = line;
    std::iter::from_fn(move || {
        loop {
            rest = rest.trim_start_matches(|c: char| !c.is_alphanumeric());
            if let Some(token) = next_token(&mut rest)? {
                return Some(token);
            }
        }
    })
}

fn take<'a>(rest: &mut &'a str, wanted: impl Fn(char) -> bool) -> &'a str {
    let (taken, left) = rest.split_at(rest.find(|c| !wanted(c)).unwrap_or(rest.len()));
    *rest = left;
    taken
}

/// `Some(None)` is a word that means nothing here.
fn next_token<'a>(rest: &mut &'a str) -> Option<Option<Token<'a>>> {
    let (start, first) = (*rest, rest.chars().next()?);
    if first.is_ascii_digit() {
        return Some(Some(Token::Number(take(rest, |c| c.is_ascii_digit()))));
    }
    if !first.is_ascii() {
        return Some(chinese(take(rest, |c| c.is_alphanumeric() && !c.is_ascii())));
    }
    let word = take(rest, |c| c.is_ascii_alphabetic());
    // `h8`, and also `h 8`, `h-8` and `(h,8)`.
    let mut after = rest.trim_start_matches([' ', '\t', ',', '-']);
    let digits = take(&mut after, |c| c.is_ascii_digit());
    if word.len() == 1 && !digits.is_empty() {
        *rest = after;
        return Some(Some(Token::Move(first, digits)));
    }
    take(rest, |c| c.is_ascii_digit());
    Some(match &start[..start.len() - rest.len()] {
        "b" | "black" => Some(Token::Color(Color::Black)),
        "w" | "white" => Some(Token::Color(Color::White)),
        "pass" => Some(Token::Pass),
        "move" | "moves" | "mark" => None,
        other => Some(Token::Latin(other)),
    })
}

fn chinese(word: &str) -> Option<Token<'static>> {
    if ["停一手", "虚手", "弃权", "放弃"].iter().any(|pass| word.contains(pass)) {
        return Some(Token::Pass);
    }
    match word.trim_matches(['第', '手', '步', '棋', '子', '方']) {
        "" => None,
        "天元" => Some(Token::Centre),
        "黑" => Some(Token::Color(Color::Black)),
        "白" => Some(Token::Color(Color::White)),
        _ => Some(Token::Prose),
    }
}
