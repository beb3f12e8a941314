//! Unnumbered moves after a blank line or a title: the same game's next paragraph, or another game.

use rules::{Board, Color, Point};

use super::rows::fullest_row;
use crate::{record::Record, refusal::Refusal};

/// How many moves after a break are compared with the stones before it.
const COMPARED_MOVES: usize = 12;
/// The [`connection`] that two unrelated games of the engine's did not reach in 500,000 pairs.
const SURE_CONNECTION: i32 = 9;
/// Enough beside a five across the only break, which two games may also make by chance.
const CONNECTION_WITH_FIVE: i32 = 4;

/// The number of moves before each break, and the refusal if it stays in doubt.
#[derive(Default)]
pub struct Paragraphs(Vec<(usize, Refusal)>);

impl Paragraphs {
    pub fn add_break(&mut self, played: usize, refusal: Refusal) {
        if self.0.last().is_none_or(|last| last.0 != played) {
            self.0.push((played, refusal));
        }
    }

    /// Passes the paragraphs, joined as `record`, only if something shows that they are one game.
    pub fn check(self, record: Record) -> Result<Record, Refusal> {
        if self.0.is_empty() || self.is_evenly_cut(&record.moves) {
            return Ok(record);
        }
        let is_finished = record.is_finished();
        let with_five = if self.0.len() == 1 { CONNECTION_WITH_FIVE } else { 0 };
        let is_bridged = |at: usize| {
            let has_five_across = is_finished && !record.is_finished_from(at);
            let needed = if has_five_across { with_five } else { SURE_CONNECTION };
            // One move is no game, and the centre most often starts one.
            record.moves.len() - at <= 1
                || (record.moves[at] != Point::CENTER && connection(&record.moves, at) >= needed)
        };
        let doubt = self.0.into_iter().find(|&(at, _)| !is_bridged(at));
        doubt.map_or(Ok(record), |(_, refusal)| Err(refusal))
    }

    /// Text is cut into equal runs of rounds and a remainder. Games are not, though a list of
    /// openings or of puzzles' answers may be, which would not start at the centre.
    fn is_evenly_cut(&self, moves: &[Point]) -> bool {
        let (run, breaks) = (self.0[0].0, self.0.len());
        let is_even = run % 2 == 0 && (1..).zip(&self.0).all(|(count, it)| it.0 == count * run);
        let rest = moves.len() - self.0[breaks - 1].0;
        let is_no_list = moves.starts_with(&[Point::CENTER]) || (breaks > 2 && rest < run);
        is_even && breaks > 1 && rest <= run && is_no_list
    }
}

/// How much the moves from `start` on extend and block rows of the earlier stones, at its peak.
/// Another game's moves would make as much sense without those, even if it lay among them.
fn connection(moves: &[Point], start: usize) -> i32 {
    let (mut whole, mut alone, mut sum, mut peak) = (Board::default(), Board::default(), 0, 0);
    for (index, &point) in moves.iter().take(start + COMPARED_MOVES).enumerate() {
        if index >= start {
            // Any stone nearby gives one.
            sum += fullest_row(&whole, point) - fullest_row(&alone, point) - 1;
            peak = peak.max(sum);
            alone[point] = Some(Color::after(index));
        }
        whole[point] = Some(Color::after(index));
    }
    peak
}
