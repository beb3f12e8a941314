//! Unnumbered moves after a blank line or a title: the same game's next paragraph, or another game.

use rules::Point;

use crate::{record::Record, refusal::Refusal};

#[derive(Default)]
pub struct Paragraphs {
    /// The number of moves before each break.
    breaks: Vec<usize>,
    /// At the first of them.
    refusal: Option<Refusal>,
}

impl Paragraphs {
    pub fn add_break(&mut self, played: usize, refusal: Refusal) {
        if self.breaks.last() != Some(&played) {
            self.breaks.push(played);
        }
        self.refusal.get_or_insert(refusal);
    }

    /// Passes the paragraphs, joined as `record`, only if something shows that they are one game.
    pub fn check(self, record: Record) -> Result<Record, Refusal> {
        let (Some(&first), Some(refusal)) = (self.breaks.first(), self.refusal) else {
            return Ok(record);
        };
        let rest = Record { moves: record.moves[first..].into(), ..Record::default() };

        let five_needs_all = record.is_finished() && !rest.is_finished();
        // Text is cut into equal runs of rounds and a remainder. Games are not, though a list of puzzles'
        // answers may be, which would not start at the centre.
        let is_evenly_cut = self.breaks.len() > 1
            && first % 2 == 0
            && record.moves.starts_with(&[Point::CENTER])
            && self.breaks.windows(2).all(|pair| pair[1] - pair[0] == first)
            && rest.moves.len() <= first * self.breaks.len();
        if rest.moves.is_empty() || five_needs_all || is_evenly_cut {
            Ok(record)
        } else {
            Err(refusal)
        }
    }
}
