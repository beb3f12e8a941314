//! The settings of each rung. `lab ladder steps` measures the strength that they give.

use rules::Level;

use super::{full_search::FullSearch, no_lookahead::NoLookahead, shallow_search::ShallowSearch};

#[derive(Clone, Copy)]
pub enum PlayStyle {
    NoLookahead(NoLookahead),
    ShallowSearch(ShallowSearch),
    FullSearch(FullSearch),
}

impl PlayStyle {
    pub fn of(level: Level) -> Self {
        LADDER[level.rung() as usize - 1]
    }
}

const LADDER: [PlayStyle; 15] = [
    no_lookahead(46, 35, 100, 6, 96),
    no_lookahead(28, 15, 85, 5, 80),
    no_lookahead(13, 0, 65, 4, 64),
    no_lookahead(5, 0, 35, 4, 44),
    shallow_search([1, 0], false, 5, 280),
    shallow_search([2, 0], false, 5, 140),
    shallow_search([4, 3], false, 5, 30),
    shallow_search([8, 8], true, 6, 50),
    full_search(170, 30),
    full_search(560, 25),
    full_search(1700, 20),
    full_search(4400, 15),
    full_search(16_500, 10),
    full_search(64_000, 5),
    full_search(500_000, 0),
];

const fn no_lookahead(
    miss_three: u32,
    miss_win: u32,
    miss_forks: u32,
    candidate_count: usize,
    noise: i32,
) -> PlayStyle {
    PlayStyle::NoLookahead(NoLookahead { miss_three, miss_win, miss_forks, candidate_count, noise })
}

const fn shallow_search(
    fours: [usize; 2],
    sees_replies: bool,
    candidate_count: usize,
    noise: i32,
) -> PlayStyle {
    let [own_fours, their_fours] = fours;
    PlayStyle::ShallowSearch(ShallowSearch {
        own_fours,
        their_fours,
        sees_replies,
        candidate_count,
        noise,
    })
}

const fn full_search(nodes: u64, noise: i32) -> PlayStyle {
    PlayStyle::FullSearch(FullSearch { nodes, noise })
}
