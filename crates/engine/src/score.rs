use std::ops::{Add, Neg, Sub};

/// How good a position is for the side to move.
///
/// Scores fall in three ranges. *Estimates* are log-odds of winning. *Likely* wins and losses were
/// found while some defences were pruned; the search checks them again without pruning. *Proven*
/// ones hold against every defence. Likely and proven scores include the number of stones at the
/// end of the game, so that quicker wins and slower losses score better.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(pub(crate) i32);

impl Score {
    /// An estimate of this size means odds of e to 1.
    pub const PER_LOGIT: i32 = 200;
    pub(crate) const DRAW: Self = Self(0);
    pub(crate) const INFINITE: Self = Self(31_000);
    const PROVEN: i32 = 30_000;
    const LIKELY: i32 = 20_000;
    const BAND: i32 = 1000;
    const LARGEST_ESTIMATE: i32 = 4000;

    pub(crate) fn estimate(value: i32) -> Self {
        Self(value.clamp(-Self::LARGEST_ESTIMATE, Self::LARGEST_ESTIMATE))
    }

    /// A proven win whose five is stone number `end`.
    pub(crate) fn win_at(end: usize) -> Self {
        Self(Self::PROVEN - end as i32)
    }

    /// Turns a proven loss into a likely one, for when not every defence was tried. Other scores
    /// are unchanged.
    pub(crate) fn unproven(self) -> Self {
        if self.is_proven_loss() { self + (Self::PROVEN - Self::LIKELY) } else { self }
    }

    pub fn is_proven_win(self) -> bool {
        self.0 > Self::PROVEN - Self::BAND
    }

    pub fn is_proven_loss(self) -> bool {
        (-self).is_proven_win()
    }

    /// Whether this is a likely or proven result rather than an estimate.
    pub fn is_decided(self) -> bool {
        self.0.abs() > Self::LIKELY - Self::BAND
    }

    /// For a proven result, the most stones that the board will hold when the game ends.
    pub fn end(self) -> Option<usize> {
        (self.is_proven_win() || self.is_proven_loss())
            .then(|| (Self::PROVEN - self.0.abs()) as usize)
    }

    pub fn value(self) -> i32 {
        self.0
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Add<i32> for Score {
    type Output = Self;

    fn add(self, margin: i32) -> Self {
        Self(self.0 + margin)
    }
}

impl Sub<i32> for Score {
    type Output = Self;

    fn sub(self, margin: i32) -> Self {
        Self(self.0 - margin)
    }
}
