//! A player's words inside SVG, which neither wraps text nor takes every character.

pub fn escaped(text: &str) -> String {
    let is_allowed = |c: &char| !c.is_control() && !matches!(c, '\u{fffe}' | '\u{ffff}');
    let text: String = text.chars().filter(is_allowed).collect();
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// An upper estimate, in tenths of the font's size.
pub fn width(text: &str) -> i32 {
    let of = |c: char| match c {
        'M' | 'W' | 'm' | 'w' | '@' | '%' => 10,
        'A'..='Z' | '&' => 8,
        ' '..='~' => 6,
        _ => 10,
    };
    text.chars().map(of).sum()
}

/// Lines of at most `most` tenths of the font's size, broken between words where there are any.
pub fn wrapped(text: &str, most: i32) -> Vec<&str> {
    let (mut rest, mut lines) = (text.trim(), Vec::new());
    while !rest.is_empty() {
        let ends = rest.char_indices().map(|(at, c)| at + c.len_utf8());
        let fitting = ends.take_while(|&end| width(&rest[..end]) <= most).last();
        let mut end = fitting.unwrap_or(rest.len());
        if rest[end..].starts_with(|c: char| c.is_ascii_graphic()) {
            end = rest[..end].rfind(' ').unwrap_or(end);
        }
        lines.push(&rest[..end]);
        rest = rest[end..].trim_start();
    }
    lines
}
