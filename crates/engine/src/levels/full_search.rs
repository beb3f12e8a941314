//! Rungs 9 to 15, which run the full search. With more nodes they see longer wins.

use rules::Point;

use super::candidates::best_moves;
use crate::{
    position::{Cell, Danger, Forced},
    score::Score,
    search::{Engine, Limits, SearchResult},
    vcf::Vcf,
};

/// While there are fewer stones than this, the noise is at least `OPENING_NOISE`, so that games
/// vary.
const OPENING_STONES: usize = 8;
const OPENING_NOISE: i32 = 50;
const VCF_BUDGET: u64 = 3_000;

#[derive(Clone, Copy)]
pub struct FullSearch {
    pub nodes: u64,
    /// It may choose any move whose score is within this much of the best.
    pub noise: i32,
}

impl FullSearch {
    pub fn choose(
        self,
        engine: &mut Engine,
        seed: u64,
        stop: &dyn Fn() -> bool,
        observer: &dyn Fn(SearchResult),
    ) -> Option<Point> {
        let least = if engine.position.stones() < OPENING_STONES { OPENING_NOISE } else { 0 };
        let noise = self.noise.max(least);
        let limits = Limits { stop, observer, noise, seed, ..Limits::nodes(self.nodes) };
        let SearchResult { best, score, .. } = engine.search(limits)?;
        let is_lost = score.is_decided() && score < Score::DRAW;
        let defence = is_lost.then(|| defence_against_fours(engine, best.into(), stop)).flatten();
        Some(defence.map_or(best, Point::from))
    }
}

/// In a lost position the search prefers the slowest loss, even if that allows a VCF. People find a
/// VCF far more easily than a win that needs threes, so this looks for a move that stops the VCF.
fn defence_against_fours(engine: &mut Engine, best: Cell, stop: &dyn Fn() -> bool) -> Option<Cell> {
    if engine.position.forced() != Forced::Free || vcf_after(engine, best).line().is_none() {
        return None;
    }
    let position = &engine.position;
    // A four does not stop the VCF, but only delays it.
    let fours = position.fours(position.turn());
    let quiet = position.free().filter(|&cell| !fours.has(cell)).collect();
    let ranked = best_moves(engine, Danger::None, quiet, usize::MAX);
    let mut moves = ranked.into_iter().map(|(cell, _)| cell).take_while(|_| !stop());
    moves.find(|&cell| vcf_after(engine, cell) == Vcf::None)
}

fn vcf_after(engine: &mut Engine, cell: Cell) -> Vcf {
    engine.position.play(cell);
    let vcf = engine.vcf(VCF_BUDGET);
    engine.position.undo();
    vcf
}
