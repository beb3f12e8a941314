//! What a stone would make along one line, derived from the definitions.
//!
//! A *stretch* is a part of a line that is bounded by the edge or by the opponent's stones. It is
//! coded as a bit for each own stone under a leading one, so every stretch fits in 16 bits, and
//! one look-up gives the shapes of all its free points, four bits each.

use LineShape::*;

use crate::heap::boxed_array;

/// From weakest to strongest. Each counts the stone being placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LineShape {
    /// No room for a five. Occupied points have this shape too.
    Dead,
    One,
    OpenOne,
    Two,
    /// An open two (活二) that one or two points make an open three.
    OpenTwo,
    /// An open two that three points make an open three.
    WiderTwo,
    /// An open two that four or more points make an open three.
    WidestTwo,
    /// A closed three (眠三) that one or two points make a four.
    Three,
    WideThree,
    /// An open three (活三) that only one point makes an open four.
    OpenThree,
    WideOpenThree,
    /// A four with one way to five (冲四).
    Four,
    /// Two fours in one line, where that is forbidden; elsewhere it is as good as an open four.
    DoubleFour,
    /// An open four (活四).
    OpenFour,
    /// Six or more in a row (长连), where that is forbidden.
    Overline,
    Five,
}

impl LineShape {
    /// The shape at place `index` among shapes packed four bits each.
    #[inline]
    pub(crate) fn unpack(packed: u64, index: u32) -> Self {
        // This compiles to nothing, which a table would not.
        match packed >> (4 * index) & 15 {
            0 => Dead,
            1 => One,
            2 => OpenOne,
            3 => Two,
            4 => OpenTwo,
            5 => WiderTwo,
            6 => WidestTwo,
            7 => Three,
            8 => WideThree,
            9 => OpenThree,
            10 => WideOpenThree,
            11 => Four,
            12 => DoubleFour,
            13 => OpenFour,
            14 => Overline,
            _ => Five,
        }
    }

    #[inline]
    pub fn is_open_three(self) -> bool {
        matches!(self, OpenThree | WideOpenThree)
    }

    #[inline]
    pub fn is_four(self) -> bool {
        matches!(self, Four | DoubleFour | OpenFour)
    }
}

pub(crate) type ShapeTable = Box<[u64; 1 << 16]>;

/// The shapes of every stretch. With `exact`, only exactly five wins; with `fouls`, an overline
/// and two fours are forbidden.
pub(crate) fn shape_table(exact: bool, fouls: bool) -> ShapeTable {
    let overline = match (exact, fouls) {
        (false, _) => Five,
        (true, true) => Overline,
        (true, false) => Dead,
    };
    let mut table: ShapeTable = boxed_array(0);
    for length in 5..16 {
        let all = (1 << length) - 1;
        // Fuller stretches first, because a shape is defined by what one more stone makes of it.
        for stones in (0..=all).rev() {
            let code = 1 << length | stones;
            table[code as usize] = bits(all & !stones)
                .map(|place| {
                    (shape_at(&table, code, all & !stones, place, overline) as u64) << (4 * place)
                })
                .sum();
        }
    }
    table
}

/// `overline` is the shape that six or more in a row count as under the rule.
fn shape_at(
    table: &ShapeTable,
    code: u32,
    free: u32,
    place: u32,
    overline: LineShape,
) -> LineShape {
    let stones = code ^ 1 << code.ilog2();
    let row =
        1 + (stones >> (place + 1)).trailing_ones() + (stones << 16 << (16 - place)).leading_ones();
    if row >= 5 {
        return if row == 5 { Five } else { overline };
    }
    // For each shape, count the further stones that would lead to it. Each count takes four bits.
    let nearby = free & (0b1_1110_1111 << place >> 4);
    let tally: u64 = bits(nearby)
        .map(|next| 1 << (4 * (table[(code | 1 << next) as usize] >> (4 * place) & 15)))
        .sum();
    let ways = |shapes: &[LineShape]| -> u64 {
        shapes.iter().map(|&s| tally >> (4 * s as u32) & 15).sum()
    };
    match ways(&[Five]) {
        0 => {}
        1 => return Four,
        _ => return if overline == Overline && row < 4 { DoubleFour } else { OpenFour },
    }
    let to_three = (ways(&[OpenThree, WideOpenThree]), ways(&[Three, WideThree]));
    match (ways(&[OpenFour]), ways(&[Four, DoubleFour]), to_three) {
        (2.., ..) => WideOpenThree,
        (1, ..) => OpenThree,
        (_, 3.., _) => WideThree,
        (_, 1.., _) => Three,
        (.., (4.., _)) => WidestTwo,
        (.., (3, _)) => WiderTwo,
        (.., (1.., _)) => OpenTwo,
        (.., (_, 1..)) => Two,
        _ if ways(&[OpenTwo, WiderTwo, WidestTwo]) > 0 => OpenOne,
        _ if ways(&[Two]) > 0 => One,
        _ => Dead,
    }
}

/// The places of the set bits, lowest first.
#[inline]
pub(crate) fn bits(mut mask: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let place = (mask != 0).then(|| mask.trailing_zeros())?;
        mask &= mask - 1;
        Some(place)
    })
}

/// `packed` holds sixteen numbers of four bits. Sets the lowest bit of each that is not zero.
#[inline]
pub(crate) fn nonzero(packed: u64) -> u64 {
    let halves = packed | packed >> 2;
    (halves | halves >> 1) & 0x1111_1111_1111_1111
}
