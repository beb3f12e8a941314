//! The limits past which input is refused.

/// The most bytes of any input; only SGF may have so many. Two bytes of a RenLib library become at
/// most fifteen of SGF, so whatever is written from one can be read again.
pub const MOST_BYTES: usize = 8 * MOST_RENLIB_BYTES;

pub const MOST_RENLIB_BYTES: usize = 32 << 20;

pub const MOST_PICTURE_BYTES: usize = 64 << 20;

/// The most bytes of input that is not SGF, a RenLib library or a picture.
pub const MOST_TEXT_BYTES: usize = 8 << 20;

/// A game takes some 200 bytes of memory, however short it is, so no more are kept.
pub const MOST_GAMES: usize = 100_000;

/// How deep SGF's parentheses may nest: once for each step of the longest line, and the tree's own.
pub(crate) const DEEPEST: usize = rules::Line::LONGEST + 1;

/// A rectangle such as `TR[aa:oo]` marks hundreds of points in a few bytes.
pub(crate) const MOST_UNLISTED_MARKS: usize = 2_500_000;
