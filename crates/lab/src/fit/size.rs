//! The size of a network within the fixed layout. Unused weights start at zero and stay there.

use engine::model::layout::*;
use fastrand::Rng;

#[derive(Clone, Copy, clap::Args)]
pub struct NetworkSize {
    /// Features of a point.
    #[arg(long, default_value_t = WIDTH)]
    width: usize,
    /// Units of the first layer.
    #[arg(long, default_value_t = FIRST_UNITS)]
    units: usize,
    /// Features of a move.
    #[arg(long, default_value_t = MOVE_WIDTH)]
    move_width: usize,
    /// Use no weights for promising points and line densities, or for a point's best three shapes together.
    #[arg(long)]
    pairs_only: bool,
}

impl NetworkSize {
    /// The initial weights. A unit whose incoming and outgoing weights are all zero gets no
    /// gradient, and so stays unused.
    pub fn first_weights(self, rng: &mut Rng) -> Vec<f32> {
        let mut weights = vec![0.0; SIDE_WEIGHTS];
        for block in BLOCKS {
            for (index, weight) in weights[block.span()].iter_mut().enumerate() {
                let (row, column) = (index / block.columns, index % block.columns);
                let noise = rng.f32() - 0.5;
                *weight = match block {
                    PROMISING => 0.002 + noise / 100.0,
                    FIRST if column >= self.units => 0.0,
                    FIRST if row == FIRST_INPUTS => 0.1,

                    FIRST if row % WIDTH < self.width => noise / 2.0,
                    SECOND if row == FIRST_UNITS => 0.1,
                    SECOND if row < self.units => noise / 2.0,
                    VALUE => noise / 2.0,
                    SHIFTS | GAINS if column >= self.move_width || row < FIRST_UNITS => 0.0,
                    SHIFTS => 0.2 + noise / 4.0,
                    GAINS if column % 4 == 3 => -0.5,
                    GAINS => 0.5,
                    ATTRIBUTES if column < self.move_width && strongest_pair(row) => noise / 2.0,
                    _ => 0.0,
                };
            }
        }
        self.leave_out(&mut weights);
        weights
    }

    /// Clears the rows that are not used.
    pub fn leave_out(self, side: &mut [f32]) {
        if self.pairs_only {
            side[PROMISING.span()].fill(0.0);
            FEATURES.of_mut(side)[PAIR_ROWS..].fill([0.0; WIDTH]);
            ATTRIBUTES.of_mut(side)[2 * KIND_ROWS + MOVE_DENSITY_AT..].fill([0.0; MOVE_WIDTH]);
            for first in [0, KIND_ROWS] {
                ATTRIBUTES.of_mut(side)[first..][PAIR_ROWS..KIND_ROWS].fill([0.0; MOVE_WIDTH]);
            }
        }
    }
}

/// Whether a row of move attributes is for a point's two best shapes.
fn strongest_pair(row: usize) -> bool {
    row < 2 * KIND_ROWS && row % KIND_ROWS < PAIR_ROWS / 4
}
