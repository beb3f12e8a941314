//! What the player overlooks, in their last games and in those before.

use review::MistakeKind;

use crate::review::RecentGame;

/// How many games are compared with as many before them.
pub const SPAN: usize = 10;
/// With fewer games nothing is counted.
const LEAST_GAMES: usize = 3;
const MOST_KINDS: usize = 5;
/// A change is a trend only if chance would give one as large at most this often. It is strict
/// because a dozen kinds are compared at once.
const BY_CHANCE: f64 = 0.006;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trend {
    Fewer,
    More,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Oversight {
    pub mistake: MistakeKind,
    /// How many of the last games had it.
    pub lately: usize,
    /// The same for the games before, if there are enough of them.
    pub before: Option<usize>,
    pub trend: Option<Trend>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Oversights {
    /// How many games count as the last ones.
    pub games: usize,
    pub has_earlier: bool,
    /// The most frequent first.
    pub kinds: Vec<Oversight>,
}

impl Oversights {
    /// `games` are reviewed, and the newest comes first. `None` if they are too few.
    pub(super) fn of(games: &[RecentGame]) -> Option<Self> {
        let (last, earlier) = games.split_at(games.len().min(SPAN));
        let is_concrete = |it: &MistakeKind| it.general() == *it && *it != MistakeKind::Slow;
        let oversight = |mistake| {
            let count = |games: &[RecentGame]| games.iter().filter(|it| it.has(mistake)).count();
            let (lately, before) = (count(last), earlier.get(..SPAN).map(count));
            Oversight { mistake, lately, before, trend: before.and_then(|it| trend(it, lately)) }
        };
        let mut kinds: Vec<_> =
            MistakeKind::ALL.into_iter().filter(is_concrete).map(oversight).collect();
        let total = |it: &Oversight| it.lately + it.before.unwrap_or(0);
        kinds.retain(|it| total(it) > 0);
        kinds.sort_by_key(|it| usize::MAX - total(it));
        kinds.truncate(MOST_KINDS);
        let has_earlier = earlier.len() >= SPAN;
        (last.len() >= LEAST_GAMES).then_some(Self { games: last.len(), has_earlier, kinds })
    }
}

/// By Fisher's exact test.
fn trend(before: usize, lately: usize) -> Option<Trend> {
    let choose =
        |of: usize, count| (0..count).map(|it| (of - it) as f64 / (it + 1) as f64).product::<f64>();
    let (total, larger) = (before + lately, before.max(lately));
    let ways: f64 =
        (larger..=total.min(SPAN)).map(|it| choose(SPAN, it) * choose(SPAN, total - it)).sum();
    (ways / choose(2 * SPAN, total) <= BY_CHANCE).then_some(if lately < before {
        Trend::Fewer
    } else {
        Trend::More
    })
}

#[test]
fn only_a_change_that_chance_seldom_gives_is_a_trend() {
    assert_eq!(
        [trend(6, 0), trend(9, 2), trend(1, 8)],
        [Trend::Fewer, Trend::Fewer, Trend::More].map(Some)
    );
    assert_eq!([trend(5, 0), trend(7, 2), trend(0, 0), trend(10, 10), trend(3, 6)], [None; 5]);
}
