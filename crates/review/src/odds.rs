//! Converts between chances and log-odds in integers. The floating-point `exp` and `powf` may round
//! differently from one platform to another, and these results decide verdicts and search budgets.

const FRACTION_BITS: u32 = 30;

/// The natural logarithm of a ratio of odds, in units of `2^-FRACTION_BITS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LogOdds(i64);

impl LogOdds {
    /// Log-odds of `numerator / denominator`: 1/1 means odds of e to 1.
    pub fn from_fraction(numerator: i32, denominator: i32) -> Self {
        Self((i64::from(numerator) << FRACTION_BITS) / i64::from(denominator))
    }

    /// The log-odds of `wins` to `losses`. Neither may be zero.
    pub fn from_counts(wins: u32, losses: u32) -> Self {
        /// ln 2, with 32 bits after the point.
        const LN_2: i128 = 2_977_044_472;
        Self((i128::from(log2(wins) - log2(losses)) * LN_2 / (1 << 32)) as i64)
    }

    pub fn scaled(self, percent: i64) -> Self {
        Self(self.0 * percent / 100)
    }

    /// The chance, in parts of `whole`, rounded down. It is always less than `whole`.
    pub fn chance(self, whole: u32) -> u32 {
        // A binary search for the largest chance whose log-odds do not exceed these.
        (0..=whole.ilog2()).rev().fold(0, |chance, bit| {
            let more = chance | 1 << bit;
            if more < whole && Self::from_counts(more, whole - more) <= self {
                more
            } else {
                chance
            }
        })
    }
}

/// The binary logarithm, with `FRACTION_BITS` bits after the point. Squaring a number doubles its
/// logarithm, so each squaring of the mantissa yields one more bit.
fn log2(value: u32) -> i64 {
    const ONE: u64 = 1 << 31;
    let mut mantissa = u64::from(value << value.leading_zeros());
    let mut logarithm = i64::from(value.ilog2());
    for _ in 0..FRACTION_BITS {
        mantissa = mantissa * mantissa / ONE;
        let carry = mantissa / (2 * ONE);
        mantissa >>= carry;
        logarithm = 2 * logarithm + carry as i64;
    }
    logarithm
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_chance_equals_the_logistic_function_for_every_estimate_of_the_engine() {
        for score in -4000..=4000 {
            let exact = 1000.0 / (1.0 + (-f64::from(score) / 200.0).exp());
            assert_eq!(LogOdds::from_fraction(score, 200).chance(1000), exact as u32, "{score}");
        }
    }

    #[test]
    fn a_chance_comes_back_from_its_log_odds() {
        for wins in (1..1_000_000).step_by(997) {
            assert_eq!(LogOdds::from_counts(wins, 1_000_000 - wins).chance(1_000_000), wins);
        }
    }
}
