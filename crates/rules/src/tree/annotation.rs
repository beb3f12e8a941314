//! What a node of a tree holds besides its step and its children.

use crate::Point;

/// A comment, something drawn on the board, or data from a file that is only carried along.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Annotation<'a> {
    Comment(&'a str),
    Label(Point, &'a str),
    Mark(Point, Mark),
    /// One value of an SGF property that is not drawn, such as `TE[1]`. It keeps SGF's escapes.
    Property {
        name: &'a str,
        value: &'a str,
    },
    /// SGF may spend several nodes on one position, as in `;B[hh];N[title]`. This separates the
    /// annotations of one such node from those of the next.
    SgfNodeBreak,
    /// Stands in the SGF node that holds the move or the set-up stones, unless that is the first.
    SgfMainNode,
    /// Starts a variation without a move, such as `(;RE[W+R])` for a game that ended here. These
    /// come after the position's other annotations.
    SgfEmptyVariation,
}

/// A shape drawn on a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    Triangle,
    Circle,
    Square,
    Cross,
}

impl Mark {
    pub const ALL: [Self; 4] = [Self::Triangle, Self::Circle, Self::Square, Self::Cross];

    /// The label that it is shown as.
    pub fn sign(self) -> &'static str {
        ["△", "○", "□", "×"][self as usize]
    }
}

/// SGF properties whose values are two points in order: an arrow or a line.
const POINT_PAIRS: [&[u8]; 2] = [b"AR", b"LN"];
/// SGF properties whose values are points, or rectangles given by two corners. The last four are
/// from the versions before FF[4].
const POINT_LISTS: [&[u8]; 9] = [b"SL", b"DD", b"VW", b"TB", b"TW", b"L", b"M", b"RG", b"SC"];

/// Mirrors the points in a property's value, such as `aa:cd`. Any other value stays as it is.
pub(super) fn mirror_property(name: &[u8], value: &mut [u8], symmetry: u8) {
    let is_list = POINT_LISTS.contains(&name);
    if !is_list && !POINT_PAIRS.contains(&name) {
        return;
    }
    let mirrored = |x: u8, y: u8| {
        let [x, y] = [x, y].map(|letter| i32::from(letter.to_ascii_lowercase()) - i32::from(b'a'));
        let point = Point::from_top(x, y)?.mirrored(symmetry);
        Some([point.column(), point.row_from_top()].map(|index| b'a' + index as u8))
    };
    let start = value.len() - value.trim_ascii_start().len();
    let end = value.trim_ascii_end().len().max(start);
    match &mut value[start..end] {
        [x, y] => [*x, *y] = mirrored(*x, *y).unwrap_or([*x, *y]),
        [x1, y1, b':', x2, y2] => {
            let Some(([a, b], [c, d])) = mirrored(*x1, *y1).zip(mirrored(*x2, *y2)) else { return };
            // A rectangle is written from its upper left corner.
            [*x1, *y1, *x2, *y2] =
                if is_list { [a.min(c), b.min(d), a.max(c), b.max(d)] } else { [a, b, c, d] };
        }
        _ => {}
    }
}
