//! Where trees start, amid loose text.

/// Where the first game tree starts: a `(;` that is followed by a property, not by loose text.
pub fn start(text: &str) -> Option<usize> {
    trees(text).next().map(|(at, _)| at)
}

/// Where each tree or variation starts, and its first property's name.
pub fn trees(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.match_indices('(').filter_map(|(at, _)| {
        let rest = text[at + 1..].trim_start().strip_prefix(';')?;
        let (name, rest) =
            split_name(rest.trim_start_matches(|c: char| c == ';' || c.is_whitespace()));
        rest.trim_start().starts_with(['[', '(', ')']).then_some((at, name))
    })
}

pub fn split_name(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(text.len()))
}
