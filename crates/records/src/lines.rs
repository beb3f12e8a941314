//! Text as lines.

/// A text's lines with their numbers, from 1, whichever system ended them.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let ends = ['\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];
    (1..).zip(text.lines().flat_map(move |line| line.trim_end_matches('\r').split(ends)))
}

/// Tells the lines of a text's parts, reading it only once if they come in order.
pub struct LineFinder<'a> {
    text: &'a str,
    /// The offset that was last asked about, and its line.
    known: (usize, usize),
}

impl<'a> LineFinder<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, known: (0, 1) }
    }

    /// The line on which `part` starts, white space aside. It must be a slice of the text.
    pub fn line_of(&mut self, part: &'a str) -> usize {
        self.line_at(part.trim_start().as_ptr().addr() - self.text.as_ptr().addr())
    }

    /// The line that holds the byte at the offset `at`.
    pub fn line_at(&mut self, at: usize) -> usize {
        let (from, line) = if self.known.0 <= at { self.known } else { (0, 1) };
        let span = &self.text[from..self.text.ceil_char_boundary(at + 1)];
        self.known = (at, line + lines(span).count().saturating_sub(1));
        self.known.1
    }
}
