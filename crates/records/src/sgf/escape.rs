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

/// Appends `text` as a value. SGF allows a bare `[`, so it is escaped only where it could be taken
/// for the next property's, or with `is_in_list` for the next value's.
pub fn push_escaped(sgf: &mut String, text: &str, is_in_list: bool) {
    let mut written = 0;
    for (at, byte) in text.bytes().enumerate() {
        if matches!(byte, b'\\' | b'[' | b']') {
            sgf.push_str(&text[written..at]);
            written = at;
            if byte != b'[' || is_in_list || may_have_lost_bracket(sgf) {
                sgf.push('\\');
            }
        }
    }
    sgf.push_str(&text[written..]);
}

/// Whether a value that starts with `text` and goes on with a bare `[` may have run into the next
/// property, as `good;B` has. In `x\];B`, the bracket before that name was escaped on purpose.
pub fn may_have_lost_bracket(text: &str) -> bool {
    let before = text.trim_end_matches(|c: char| c.is_ascii_uppercase());
    let is_after_escape =
        before.trim_end_matches(|c: char| c.is_whitespace() || "();".contains(c)).ends_with("\\]");
    matches!(text.len() - before.len(), 1 | 2) && !is_after_escape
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

/// Text as the value of a property.
pub fn escaped_text(text: &str) -> String {
    let mut value = String::new();
    push_escaped(&mut value, text, false);
    value
}
