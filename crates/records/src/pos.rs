//! Binary `.pos`: a count, then a byte for each move.

use rules::{Line, POINTS, Point, Step};

const PASS: u8 = 0xf0;

/// It has no signature. No point comes twice, as a character would in a text of that length,
/// unless the "count" is the line end before a short one.
pub fn read(bytes: &[u8]) -> Option<Line> {
    let [count @ 1..=255, moves @ ..] = bytes else { return None };
    let is_text = || count.is_ascii_whitespace() && str::from_utf8(moves).is_ok();
    (moves.len() == usize::from(*count) && !is_text()).then_some(())?;
    let step = |(index, &byte): (usize, &u8)| match byte {
        PASS => Some(Step::Pass),
        _ if usize::from(byte) >= POINTS || moves[..index].contains(&byte) => None,
        _ => Point::from_top((byte % 15).into(), (byte / 15).into()).map(Step::Stone),
    };
    let steps = moves.iter().enumerate().map(step).collect::<Option<_>>()?;
    Some(Line { steps, ..Line::default() })
}
