//! The file format of one rule's weights. First comes one byte for each row: its length without
//! trailing zeros. Then come the weights, zigzag-coded, with all low bytes before all high bytes.
//! Unused columns and rows thus take no room, and the rest compresses well.

use std::ops::Range;

use rules::Rule;

use super::layout::{BLOCKS, SIDE_WEIGHTS, sides_of};

fn rows(sides: usize) -> impl Iterator<Item = Range<usize>> {
    (0..sides).flat_map(|side| {
        BLOCKS.into_iter().flat_map(move |block| {
            let starts =
                block.span().step_by(block.columns).map(move |at| side * SIDE_WEIGHTS + at);
            starts.map(move |start| start..start + block.columns)
        })
    })
}

/// `weights` are those of a rule's sides, one after the other.
pub fn encode(weights: &[i16]) -> Vec<u8> {
    let (mut lengths, mut kept) = (Vec::new(), Vec::new());
    for row in rows(weights.len() / SIDE_WEIGHTS).map(|row| &weights[row]) {
        let length = row.iter().rposition(|&weight| weight != 0).map_or(0, |last| last + 1);
        lengths.push(length as u8);
        kept.extend(row[..length].iter().map(|w| ((w << 1) ^ (w >> 15)).to_le_bytes()));
    }
    let bytes = |index: usize| kept.iter().map(move |coded| coded[index]);
    lengths.into_iter().chain(bytes(0)).chain(bytes(1)).collect()
}

/// `None` unless `file` fits the layout and the rule.
pub fn decode(rule: Rule, file: &[u8]) -> Option<Vec<i16>> {
    let sides = sides_of(rule).count();
    let (lengths, bytes) =
        file.split_at_checked(sides * BLOCKS.iter().map(|block| block.rows).sum::<usize>())?;
    let (low, high) = bytes.split_at(bytes.len() / 2);
    let mut codes = low.iter().zip(high).map(|(&low, &high)| u16::from_le_bytes([low, high]));
    let mut weights = vec![0; sides * SIDE_WEIGHTS];
    for (row, &length) in rows(sides).zip(lengths) {
        for weight in weights[row].get_mut(..length.into())? {
            let code = codes.next()?;
            *weight = (code >> 1) as i16 ^ -((code & 1) as i16);
        }
    }
    (codes.next().is_none() && low.len() == high.len()).then_some(weights)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_gives_back_its_weights_and_no_other_file_is_taken() {
        let mut rng = fastrand::Rng::with_seed(1);
        let weights: Vec<_> =
            (0..SIDE_WEIGHTS).map(|_| if rng.bool() { 0 } else { rng.i16(..) }).collect();
        let file = encode(&weights);
        assert_eq!(decode(Rule::Freestyle, &file), Some(weights));
        assert_eq!(decode(Rule::Renju, &file), None);
        for wrong in [&file[..file.len() - 2], &[&file[..], &[0]].concat(), &[]] {
            assert_eq!(decode(Rule::Freestyle, wrong), None);
        }
    }
}
