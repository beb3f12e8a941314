//! Tells the manager how a search is going, in the form that Rapfi's users' tools read.

use std::time::Instant;

use engine::SearchResult;
use rules::Point;

use crate::coordinates::coordinates;

/// A win that is only likely is reported as the largest estimate.
const LARGEST_ESTIMATE: i32 = 4000;

pub struct Reporter<'a> {
    pub say: &'a dyn Fn(&str),
    pub started: Instant,
    /// On the board before the move.
    pub stones: usize,
}

impl Reporter<'_> {
    /// `rank` is that of a candidate, from 1.
    pub fn report(&self, found: SearchResult, rank: Option<usize>, line: &[Point]) {
        let SearchResult { score, depth, nodes, .. } = found;
        let value = match score.end() {
            Some(end) if score.is_proven_win() => format!("+M{}", end - self.stones),
            Some(end) => format!("-M{}", end - self.stones),
            None => score.value().clamp(-LARGEST_ESTIMATE, LARGEST_ESTIMATE).to_string(),
        };
        let rank = rank.map(|rank| format!(" multipv {rank}")).unwrap_or_default();
        let (ms, reach) = (self.started.elapsed().as_millis() as u64, depth.max(line.len() as i32));
        let (speed, line) =
            (nodes / ms.max(1), Vec::from_iter(line.iter().map(|&it| coordinates(it))));
        (self.say)(&format!(
            "MESSAGE depth {depth}-{reach}{rank} ev {value} n {nodes} n/ms {speed} tm {ms} pv {}",
            line.join(" ")
        ));
    }
}
