//! A player's rung, estimated from results: a probability for each quarter of a rung, which every
//! result updates by Bayes' rule.

use rules::{Color, Level, Rule};

use super::adaptive::first_move_edge;

const PER_RUNG: f32 = 4.0;
/// From rung 0 to rung 16, because a player may lie beyond either end of the ladder.
const STEPS: usize = 65;
/// The log-odds of beating the rung below, which is about 74%: see `lab ladder`.
const LOG_ODDS_PER_RUNG: f32 = 1.05;
/// Before any game, players are taken to lie around this rung, with this standard deviation.
const USUAL: (f32, f32) = (5.0, 3.5);
/// The share of each step that goes to either neighbour after a game, so that old games fade.
const DRIFT: f32 = 0.06;

#[derive(Clone, Debug)]
pub struct RungEstimate([f32; STEPS]);

impl Default for RungEstimate {
    fn default() -> Self {
        Self::around(USUAL.0, USUAL.1)
    }
}

fn rung_at(step: usize) -> f32 {
    step as f32 / PER_RUNG
}

impl RungEstimate {
    pub fn around(rung: f32, deviation: f32) -> Self {
        let mut estimate = Self([1.0; STEPS]);
        estimate.weigh(|it| (-((it - rung) / deviation).powi(2) / 2.0).exp());
        estimate
    }

    fn weigh(&mut self, likelihood: impl Fn(f32) -> f32) {
        self.0.iter_mut().enumerate().for_each(|(step, it)| *it *= likelihood(rung_at(step)));
        let sum: f32 = self.0.iter().sum();
        // The floor keeps every rung possible, however long a run of results is.
        self.0.iter_mut().for_each(|it| *it = (*it / sum).max(1e-20));
    }

    /// `score` is 1 for a win, a half for a draw and 0 for a loss.
    pub fn add_result(&mut self, opponent: f32, score: f32) {
        self.weigh(|rung| {
            let odds = (LOG_ODDS_PER_RUNG * (rung - opponent)).exp();
            odds.powf(score) / (1.0 + odds)
        });
    }

    /// `color` is the player's on an empty board, or `None` where the start was fair.
    pub fn add_game(&mut self, opponent: Level, rule: Rule, color: Option<Color>, score: f32) {
        let old = self.0;
        for (step, it) in self.0.iter_mut().enumerate() {
            let neighbours = old[step.saturating_sub(1)] + old[(step + 1).min(STEPS - 1)];
            *it += DRIFT * (neighbours - 2.0 * old[step]);
        }
        let rating = 100 * opponent.rung();
        self.add_result((rating - first_move_edge(rating, rule, color)) as f32 / 100.0, score);
    }

    /// The rung that the player is below with this probability, held to the ladder.
    pub fn quantile(&self, probability: f32) -> f32 {
        let mut left = probability;
        let step = self.0.iter().position(|share| {
            left -= share;
            left <= 0.0
        });
        rung_at(step.unwrap_or(STEPS)).clamp(1.0, 15.0)
    }

    pub fn rung(&self) -> f32 {
        self.quantile(0.5)
    }
}
