//! Combines a point's shapes in the four directions into a threat and a kind.

use std::{cmp::Reverse, sync::OnceLock};

use rules::{Color, Rule};

use super::shape::{LineShape, ShapeTable, shape_table};
use crate::heap::boxed_array;

/// What a stone on a point would threaten, from weakest to strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    None,
    /// An open two, a closed three, or two closed twos.
    Link,
    /// Two shapes that are each an open two or a closed three.
    DoubleTwo,
    Three,
    /// An open three that also builds in another direction.
    ThreePlus,
    DoubleThree,
    Four,
    /// A four that also builds in another direction.
    FourPlus,
    FourThree,
    /// An open four, or two fours where they are allowed.
    OpenFour,
    Five,
    /// A forbidden overline or double four.
    Forbidden,
}

/// As many as four bits can name, so that indexing by a threat needs no check.
pub(crate) const THREATS: usize = 16;
/// An upper bound on the number of [`kinds`].
pub const KINDS: usize = 4096;

/// A point's threat and its *kind*. The kind is a number that identifies the point's four shapes,
/// whatever their directions.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Pattern(pub u16);

/// Indexed by a point's four packed shapes.
pub(crate) type PatternTable = [Pattern; 1 << 16];

impl Pattern {
    #[inline]
    pub fn kind(self) -> usize {
        usize::from(self.0) % KINDS
    }

    /// The [`Threat`] as a number.
    #[inline]
    pub fn threat(self) -> usize {
        usize::from(self.0) / KINDS
    }
}

/// The four shapes of every kind, strongest first, in the order of the kinds' numbers.
pub fn kinds() -> impl Iterator<Item = [LineShape; 4]> {
    (0..=u64::from(u16::MAX))
        .map(unpack)
        .filter(|shapes| shapes.is_sorted())
        .map(|[d, c, b, a]| [a, b, c, d])
}

fn unpack(packed: u64) -> [LineShape; 4] {
    [0, 1, 2, 3].map(|direction| LineShape::unpack(packed, direction))
}

pub(crate) struct Tables {
    pub shapes: ShapeTable,
    pub patterns: Box<PatternTable>,
}

impl Tables {
    /// The tables depend only on whether a five must be exact and whether there are forbidden
    /// moves, so rules and colours that agree on those share them.
    pub fn get(rule: Rule, color: Color) -> &'static Self {
        static TABLES: [[OnceLock<Tables>; 2]; 2] = [const { [const { OnceLock::new() }; 2] }; 2];
        let (exact, fouls) = (rule.needs_exact_five(color), rule.has_fouls(color));
        TABLES[usize::from(exact)][usize::from(fouls)].get_or_init(|| Self::new(exact, fouls))
    }

    fn new(exact: bool, fouls: bool) -> Self {
        let pack =
            |shapes: [LineShape; 4]| shapes.iter().fold(0, |packed, &s| packed << 4 | s as usize);
        let mut patterns = boxed_array(Pattern::default());
        for (kind, shapes) in kinds().enumerate() {
            patterns[pack(shapes)] =
                Pattern((threat(shapes, fouls) as usize * KINDS + kind) as u16);
        }
        for packed in 0..patterns.len() {
            let mut shapes = unpack(packed as u64);
            shapes.sort_unstable_by_key(|&shape| Reverse(shape));
            patterns[packed] = patterns[pack(shapes)];
        }
        Self { shapes: shape_table(exact, fouls), patterns }
    }
}

fn threat(shapes: [LineShape; 4], fouls: bool) -> Threat {
    let [first, second, ..] = shapes;
    match first {
        LineShape::Five => Threat::Five,
        LineShape::Overline | LineShape::DoubleFour => Threat::Forbidden,
        _ if second.is_four() && fouls => Threat::Forbidden,
        _ if second.is_four() || first == LineShape::OpenFour => Threat::OpenFour,
        LineShape::Four if second.is_open_three() => Threat::FourThree,
        LineShape::Four if second >= LineShape::OpenTwo => Threat::FourPlus,
        LineShape::Four => Threat::Four,
        _ if second.is_open_three() => Threat::DoubleThree,
        _ if first.is_open_three() && second >= LineShape::OpenTwo => Threat::ThreePlus,
        _ if first.is_open_three() => Threat::Three,
        _ if second >= LineShape::OpenTwo => Threat::DoubleTwo,
        _ if first >= LineShape::OpenTwo || second >= LineShape::Two => Threat::Link,
        _ => Threat::None,
    }
}
