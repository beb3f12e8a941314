//! One side's weights, and the way from features to a value and to move scores.

use super::{
    crowds::Crowds,
    layer::{Layer, Vector},
    layout::*,
};
use crate::{
    heap::filled,
    position::{Change, Danger, KINDS, Position, kinds},
    score::Score,
};

/// Features of one point, or summed over many.
pub(super) type Sum = Vector<{ WIDTH / 8 }>;
/// What the first layer makes of a position.
pub(super) type Summary = Vector<{ FIRST_UNITS / 8 }>;
pub(super) type MoveFeatures = Vector<{ LANES / 8 }>;

/// One side's weights, unfolded for speed.
pub(super) struct Side {
    features: Box<[Sum; KINDS]>,
    crowds: Box<[Sum; CROWD_TRAITS]>,
    first: Layer<{ 3 * WIDTH / 8 }, { FIRST_UNITS / 8 }>,
    second: Layer<{ FIRST_UNITS / 8 }, { SECOND_UNITS / 8 }>,
    value: Vector<{ SECOND_UNITS / 8 }>,
    shifts: Layer<{ FIRST_UNITS / 8 }, { LANES / 8 }>,
    gains: Layer<{ FIRST_UNITS / 8 }, { LANES / 8 }>,
    pub traits: Box<[MoveFeatures; 2 * KINDS + PLAIN_TRAITS]>,
}

impl Side {
    pub fn new(weights: &[i16]) -> Self {
        let mut features: Box<[Sum; KINDS]> = filled(Sum::ZERO);
        let mut traits: Box<[_; 2 * KINDS + PLAIN_TRAITS]> = filled(MoveFeatures::ZERO);
        let of_point =
            |row: usize| Sum::read(&FEATURES.of::<_, WIDTH>(weights)[row], FEATURES.scale);
        let of_move =
            |row: usize| MoveFeatures::read(&TRAITS.of::<_, LANES>(weights)[row], TRAITS.scale);
        for (kind, shapes) in kinds().enumerate() {
            for row in rows_of(shapes) {
                features[kind] = features[kind].plus(&of_point(row));
                traits[kind] = traits[kind].plus(&of_move(row));
                traits[KINDS + kind] = traits[KINDS + kind].plus(&of_move(KIND_ROWS + row));
            }
        }
        for plain in 0..PLAIN_TRAITS {
            traits[2 * KINDS + plain] = of_move(2 * KIND_ROWS + plain);
        }
        let mut crowds: Box<[Sum; CROWD_TRAITS]> = filled(Sum::ZERO);
        crowds.iter_mut().zip(KIND_ROWS..).for_each(|(sum, row)| *sum = of_point(row));
        Self {
            features,
            crowds,
            first: Layer::read(&weights[FIRST.span()]),
            second: Layer::read(&weights[SECOND.span()]),
            value: Vector::read(&weights[VALUE.span()], VALUE.scale),
            shifts: Layer::read(&weights[SHIFTS.span()]),
            gains: Layer::read(&weights[GAINS.span()]),
            traits,
        }
    }

    /// The features of points of these kinds.
    pub fn sum(&self, kinds: impl Iterator<Item = usize>) -> Sum {
        kinds.fold(Sum::ZERO, |sum, kind| sum.plus(&self.features[kind]))
    }

    #[inline(always)]
    pub fn apply(&self, change: Change, sum: &mut Sum) {
        *sum = sum.plus(&self.features[change.after]).minus(&self.features[change.before]);
    }

    /// `sums` are those of the side to move and of its opponent.
    pub fn summary(&self, position: &Position, sums: [&Sum; 2], crowds: &Crowds) -> Summary {
        let mut crowded = Sum::ZERO;
        crowds.traits(position, |traits| {
            crowded = traits.iter().fold(crowded, |sum, &index| sum.plus(&self.crowds[index]));
        });
        self.first.apply([sums[0].0, sums[1].0, crowded.0].as_flattened(), 0).positive()
    }

    pub fn evaluate(&self, summary: &Summary) -> Score {
        let logit = self.second.apply(&summary.0, 0).positive().dot(&self.value) / UNIT_SCALE;
        Score::estimate(logit * Score::PER_LOGIT / UNIT_SCALE)
    }

    /// How the position turns a move's features into its score, in units of [`MOVE_SCALE`].
    #[inline]
    pub fn scorer(&self, summary: &Summary, danger: Danger) -> impl Fn(&MoveFeatures) -> i32 {
        let shifts = self.shifts.apply(&summary.0, danger as usize);
        let gains = self.gains.apply(&summary.0, danger as usize);
        let excess = (UNIT_SCALE * UNIT_SCALE / MOVE_SCALE).ilog2();
        move |features| shifts.plus(features).positive().dot(&gains) >> excess
    }
}
