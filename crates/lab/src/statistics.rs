//! Score, Elo and the sequential test. The two games of an opening are one observation, because
//! an unfair opening makes them depend on each other.

use std::fmt;

/// How many pairs gave the first program 0, ½, 1, 1½ and 2 points.
#[derive(Default)]
pub struct Pairs(pub [u32; 5]);

/// The likelihood ratio at which the test decides, for errors of 5% each way: ln(0.95 / 0.05).
const SPRT_BOUND: f64 = 2.944;

impl Pairs {
    fn count(&self) -> f64 {
        self.0.iter().sum::<u32>().into()
    }

    fn mean_of(&self, value: impl Fn(f64) -> f64) -> f64 {
        (0..)
            .zip(self.0)
            .map(|(halves, n)| value(f64::from(halves) / 4.0) * f64::from(n))
            .sum::<f64>()
            / self.count()
    }

    fn score(&self) -> f64 {
        self.mean_of(|score| score)
    }

    fn variance(&self) -> f64 {
        self.mean_of(|score| (score - self.score()).powi(2))
    }

    /// Wilson's 95% interval, which stays valid near 0% and 100%. It uses the number of independent
    /// games that would give the variance that the pairs show.
    fn interval(&self) -> (f64, f64) {
        let score = self.score();
        let per_pair =
            if self.variance() > 0.0 { score * (1.0 - score) / self.variance() } else { 2.0 };
        let spread = 1.96_f64.powi(2) / (self.count() * per_pair);
        let half = (spread * score * (1.0 - score) + spread * spread / 4.0).sqrt();
        (
            (score + spread / 2.0 - half) / (1.0 + spread),
            (score + spread / 2.0 + half) / (1.0 + spread),
        )
    }

    /// Whether the sequential test has passed; `None` while it needs more games.
    pub fn verdict(&self, elo: f64) -> Option<bool> {
        let ratio = self.likelihood_ratio(elo);
        (ratio.abs() >= SPRT_BOUND).then_some(ratio > 0.0)
    }

    /// The sequential test in words.
    pub fn test(&self, elo: f64) -> String {
        let verdict =
            self.verdict(elo).map_or("undecided", |it| if it { "passed" } else { "failed" });
        let ratio = self.likelihood_ratio(elo);
        format!("SPRT of {elo} Elo against 0: {verdict} (log-likelihood ratio {ratio:.2})")
    }

    /// The log-likelihood ratio of "`elo` stronger" against "equal", by the normal approximation.
    fn likelihood_ratio(&self, elo: f64) -> f64 {
        let hoped = 1.0 / (1.0 + 10_f64.powf(-elo / 400.0));
        // The floor keeps a few equal results at the start from deciding the test.
        let variance = self.variance().max(1.0 / self.count());
        self.count() * (hoped - 0.5) * (2.0 * self.score() - 0.5 - hoped) / (2.0 * variance)
    }
}

fn elo(score: f64) -> f64 {
    // Round away floating-point error, so that a score of 100% gives an infinite rating.
    let score = (score * 1e9).round() / 1e9;
    -400.0 * (1.0 / score - 1.0).log10()
}

impl fmt::Display for Pairs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (score, (low, high)) = (self.score(), self.interval());
        write!(f, "{:.1}% ({:.1} to {:.1}), ", 100.0 * score, 100.0 * low, 100.0 * high)?;
        write!(f, "Elo {:+.0} ({:+.0} to {:+.0})", elo(score), elo(low), elo(high))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn independent_games_give_the_textbook_wilson_interval() {
        // 120 wins in 160 games, paired at random.
        let text = Pairs([5, 0, 30, 0, 45]).to_string();
        assert_eq!(text, "75.0% (67.8 to 81.1), Elo +191 (+129 to +253)");
    }

    #[test]
    fn a_clean_sweep_still_has_an_interval() {
        let text = Pairs([0, 0, 0, 0, 50]).to_string();
        assert_eq!(text, "100.0% (96.3 to 100.0), Elo +inf (+566 to +inf)");
    }

    #[test]
    fn the_sequential_test_waits_for_evidence() {
        assert!(Pairs([0, 0, 0, 0, 3]).likelihood_ratio(20.0).abs() < SPRT_BOUND);
        assert!(Pairs([50, 0, 200, 0, 100]).likelihood_ratio(20.0) > SPRT_BOUND);
        assert!(Pairs([200, 0, 600, 0, 200]).likelihood_ratio(20.0) < -SPRT_BOUND);
    }
}
