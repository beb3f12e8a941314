//! The steps that the patterns of move text are made of. Each returns the text that is left after
//! it, or `None` if it does not match.

pub trait Scan {
    /// One character out of `set`.
    fn one_of(&self, set: &str) -> Option<&str>;
    /// One character out of `set`, if it is there.
    fn maybe_one_of(&self, set: &str) -> &str;
    /// The longest of `words` that matches.
    fn one_word_of(&self, words: &[&str]) -> Option<&str>;
    /// As many characters as pass `test`, which must be at least `least`.
    fn run(&self, least: usize, test: impl Fn(char) -> bool) -> Option<&str>;
    /// `step` as often as it matches, which must be at least `least` times.
    fn repeated(&self, least: usize, step: impl Fn(&str) -> Option<&str>) -> Option<&str>;
    /// Any number of spaces.
    fn spaces(&self) -> &str;
    fn digits(&self) -> Option<&str>;
    fn letters(&self) -> Option<&str>;
    /// From `open` to `close`, with neither of them between.
    fn enclosed(&self, open: char, close: char) -> Option<&str>;
}

impl Scan for str {
    fn one_of(&self, set: &str) -> Option<&str> {
        let first = self.as_bytes().first()?;
        // Most tries fail, and one byte shows that far sooner than a search for a character.
        set.as_bytes().contains(first).then(|| self.strip_prefix(|c| set.contains(c)))?
    }

    fn maybe_one_of(&self, set: &str) -> &str {
        self.one_of(set).unwrap_or(self)
    }

    fn one_word_of(&self, words: &[&str]) -> Option<&str> {
        let (first, mut longest) = (*self.as_bytes().first()?, 0);
        for word in words {
            if word.as_bytes()[0] == first && word.len() > longest && self.starts_with(word) {
                longest = word.len();
            }
        }
        (longest > 0).then(|| &self[longest..])
    }

    fn run(&self, least: usize, test: impl Fn(char) -> bool) -> Option<&str> {
        let rest = self.trim_start_matches(test);
        (self[..self.len() - rest.len()].chars().take(least).count() == least).then_some(rest)
    }

    fn repeated(&self, least: usize, step: impl Fn(&str) -> Option<&str>) -> Option<&str> {
        let (mut rest, mut count) = (self, 0);
        while let Some(next) = step(rest) {
            (rest, count) = (next, count + 1);
        }
        (count >= least).then_some(rest)
    }

    fn spaces(&self) -> &str {
        self.trim_start_matches(' ')
    }

    fn digits(&self) -> Option<&str> {
        self.run(1, |c| c.is_ascii_digit())
    }

    fn letters(&self) -> Option<&str> {
        self.run(1, |c| c.is_ascii_lowercase())
    }

    fn enclosed(&self, open: char, close: char) -> Option<&str> {
        self.strip_prefix(open)?.trim_start_matches(|c| c != open && c != close).strip_prefix(close)
    }
}
