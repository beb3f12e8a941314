//! The player's estimated rung over time.

use crate::{matches::RungEstimate, store::History};

/// With fewer games there is no chart.
pub const LEAST_GAMES: usize = 5;
const DAY_MS: u64 = 86_400_000;
const SHOWN_MS: u64 = 365 * DAY_MS;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ChartPoint {
    /// Unix time in milliseconds.
    pub time: u64,
    pub rung: f32,
    /// The true rung is between these nine times in ten.
    pub range: [f32; 2],
}

/// A point for each day of play, up to a year before the last.
pub(super) fn points(history: &History) -> Vec<ChartPoint> {
    let (mut estimate, mut points) = (RungEstimate::default(), Vec::<ChartPoint>::new());
    for (count, game) in (1..).zip(&history.games) {
        estimate.add_game(game.level, game.rule, game.color, game.is_won.map_or(0.5, f32::from));
        if count >= LEAST_GAMES {
            points.pop_if(|last| last.time / DAY_MS >= game.started / DAY_MS);
            let range = [0.05, 0.95].map(|it| estimate.quantile(it));
            points.push(ChartPoint { time: game.started, rung: estimate.rung(), range });
        }
    }
    let end = points.last().map_or(0, |last| last.time);
    points.retain(|it| it.time + SHOWN_MS >= end);
    points
}
