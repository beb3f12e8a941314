//! One side's weights in the form that the search uses, and the network's forward pass.

use super::{
    layer::{Layer, Vector},
    layout::*,
    line_density::LineDensity,
    promising_points::promising_points,
};
use crate::{
    heap::boxed_array,
    position::{Danger, KINDS, KindSum, Position, kinds},
    score::Score,
};

/// Features of one point, or summed over many.
pub(super) type PointFeatures = Vector<{ WIDTH / 8 }>;
type PromisingFeatures = Vector<{ PROMISING_WIDTH / 8 }>;
/// The first layer's summary of a position.
pub(super) type FirstLayerOutput = Vector<{ FIRST_UNITS / 8 }>;
pub(super) type MoveFeatures = Vector<{ MOVE_WIDTH / 8 }>;

/// One side's weights. The stored rows are summed in advance for every kind, for speed.
pub(super) struct SideWeights {
    features: Box<[PointFeatures; KINDS]>,
    promising: Box<[PromisingFeatures; PROMISING_ATTRIBUTES]>,
    first: Layer<{ FIRST_INPUTS / 8 }, { FIRST_UNITS / 8 }>,
    second: Layer<{ FIRST_UNITS / 8 }, { SECOND_UNITS / 8 }>,
    value: Vector<{ SECOND_UNITS / 8 }>,
    shifts: Layer<{ FIRST_UNITS / 8 }, { MOVE_WIDTH / 8 }>,
    gains: Layer<{ FIRST_UNITS / 8 }, { MOVE_WIDTH / 8 }>,
    pub attributes: Box<[MoveFeatures; 2 * KINDS + PLAIN_ATTRIBUTES]>,
}

pub(super) struct RunningSum<'a> {
    features: &'a [PointFeatures; KINDS],
    pub sum: PointFeatures,
}

impl KindSum for RunningSum<'_> {
    #[inline(always)]
    fn replace(&mut self, before: usize, after: usize) {
        self.sum = self.sum.plus(&self.features[after]).minus(&self.features[before]);
    }
}

impl SideWeights {
    pub fn new(weights: &[i16]) -> Self {
        let mut features: Box<[PointFeatures; KINDS]> = boxed_array(PointFeatures::ZERO);
        let mut attributes: Box<[_; 2 * KINDS + PLAIN_ATTRIBUTES]> =
            boxed_array(MoveFeatures::ZERO);
        let of_point = |row: usize| {
            PointFeatures::read(&FEATURES.of::<_, WIDTH>(weights)[row], FEATURES.scale)
        };
        let of_move = |row: usize| {
            MoveFeatures::read(&ATTRIBUTES.of::<_, MOVE_WIDTH>(weights)[row], ATTRIBUTES.scale)
        };
        for (kind, shapes) in kinds().enumerate() {
            for row in rows_of(shapes) {
                features[kind] = features[kind].plus(&of_point(row));
                attributes[kind] = attributes[kind].plus(&of_move(row));
                attributes[KINDS + kind] = attributes[KINDS + kind].plus(&of_move(KIND_ROWS + row));
            }
        }
        for plain in 0..PLAIN_ATTRIBUTES {
            attributes[2 * KINDS + plain] = of_move(2 * KIND_ROWS + plain);
        }
        let mut promising: Box<[_; PROMISING_ATTRIBUTES]> = boxed_array(PromisingFeatures::ZERO);
        for (features, row) in promising.iter_mut().zip(PROMISING.of::<_, PROMISING_WIDTH>(weights))
        {
            *features = Vector::read(row, PROMISING.scale);
        }
        Self {
            features,
            promising,
            first: Layer::read(&weights[FIRST.span()]),
            second: Layer::read(&weights[SECOND.span()]),
            value: Vector::read(&weights[VALUE.span()], VALUE.scale),
            shifts: Layer::read(&weights[SHIFTS.span()]),
            gains: Layer::read(&weights[GAINS.span()]),
            attributes,
        }
    }

    /// Sums the features of points of these kinds.
    pub fn sum(&self, kinds: impl Iterator<Item = usize>) -> PointFeatures {
        kinds.fold(PointFeatures::ZERO, |sum, kind| sum.plus(&self.features[kind]))
    }

    /// `sum`, to be updated by a move.
    #[inline(always)]
    pub fn running(&self, sum: PointFeatures) -> RunningSum<'_> {
        RunningSum { features: &self.features, sum }
    }

    /// `sums` are those of the side to move and of its opponent.
    pub fn summary(
        &self,
        position: &Position,
        sums: [&PointFeatures; 2],
        density: &LineDensity,
    ) -> FirstLayerOutput {
        let mut promising = PromisingFeatures::ZERO;
        promising_points(position, density, |attributes| {
            let add = |sum: PromisingFeatures, index: usize| sum.plus(&self.promising[index]);
            promising = promising.plus(&attributes.into_iter().fold(Vector::ZERO, add).positive());
        });
        self.first.apply([sums[0].0, sums[1].0, promising.0].as_flattened(), 0).positive()
    }

    pub fn evaluate(&self, summary: &FirstLayerOutput) -> Score {
        let logit = self.second.apply(&summary.0, 0).positive().dot(&self.value) / UNIT_SCALE;
        Score::estimate(logit * Score::PER_LOGIT / UNIT_SCALE)
    }

    /// Returns the function that turns a move's features into its score in this position, in units
    /// of [`MOVE_SCALE`].
    #[inline]
    pub fn scorer(
        &self,
        summary: &FirstLayerOutput,
        danger: Danger,
    ) -> impl Fn(&MoveFeatures) -> i32 {
        let shifts = self.shifts.apply(&summary.0, danger as usize);
        let gains = self.gains.apply(&summary.0, danger as usize);
        let excess = (UNIT_SCALE * UNIT_SCALE / MOVE_SCALE).ilog2();
        move |features| shifts.plus(features).positive().dot(&gains) >> excess
    }
}
