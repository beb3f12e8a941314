//! The limits past which input is refused.

/// A game takes some 200 bytes of memory, however short it is, so no more are kept.
pub const MOST_GAMES: usize = 100_000;

/// How deep SGF's parentheses may nest: once for each step of the longest line, and the tree's own.
pub(crate) const DEEPEST: usize = rules::Line::LONGEST + 1;

/// A rectangle such as `TR[aa:oo]` marks hundreds of points in a few bytes.
pub(crate) const MOST_UNLISTED_MARKS: usize = 2_500_000;
