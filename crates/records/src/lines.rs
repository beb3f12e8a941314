//! Text as lines.

/// A text's lines with their numbers, from 1, whichever system ended them.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let ends = ['\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];
    (1..).zip(text.lines().flat_map(move |line| line.trim_end_matches('\r').split(ends)))
}
