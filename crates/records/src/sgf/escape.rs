//! Backslashes in SGF values.

use std::borrow::Cow;

/// The text that a value stands for. A backslash before a line end joins the two lines.
pub fn unescape(value: &str) -> Cow<'_, str> {
    if !value.contains('\\') {
        return value.into();
    }
    let (mut text, mut chars) = (String::new(), value.chars().peekable());
    while let Some(next) = chars.next() {
        if next != '\\' {
            text.push(next);
        } else if let Some(end) = chars.next_if(|&c| c == '\r' || c == '\n') {
            chars.next_if_eq(if end == '\r' { &'\n' } else { &'\r' });
        } else {
            text.extend(chars.next());
        }
    }
    text.into()
}

/// Appends `text` as a value. SGF allows a bare `[`, but it could be taken for a sign of a lost `]`.
pub fn push_escaped(sgf: &mut String, text: &str) {
    let mut written = 0;
    for (at, byte) in text.bytes().enumerate() {
        if matches!(byte, b'\\' | b'[' | b']') {
            sgf.extend([&text[written..at], "\\"]);
            written = at;
        }
    }
    sgf.push_str(&text[written..]);
}

/// A value from a file, with the escapes that its brackets may lack. Its other escapes stay, since
/// a `\:` means something else than a `:` in properties that have two parts.
pub fn with_brackets_escaped(value: &str) -> Cow<'_, str> {
    if !value.contains(['[', ']']) {
        return value.into();
    }
    let (mut escaped, mut chars) = (String::new(), value.chars());
    while let Some(next) = chars.next() {
        escaped.extend(matches!(next, '[' | ']').then_some('\\'));
        escaped.push(next);
        escaped.extend(if next == '\\' { chars.next() } else { None });
    }
    escaped.into()
}
