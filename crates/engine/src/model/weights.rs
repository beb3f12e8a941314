use std::sync::{Arc, LazyLock, OnceLock};

use rules::{Color, Rule};

use super::{
    layout::{SIDE_WEIGHTS, SIDES, decode, side_of},
    side::Side,
};

/// A set of weights. A side's are unfolded when first needed, and then shared among engines.
#[derive(Clone)]
pub struct Model {
    weights: Vec<i16>,
    sides: [OnceLock<Arc<Side>>; SIDES],
}

impl Model {
    /// From a file that `lab fit` wrote; `None` if it does not fit the layout.
    pub fn read(bytes: &[u8]) -> Option<Self> {
        Some(Self { weights: decode(bytes)?, sides: Default::default() })
    }

    pub fn built_in() -> &'static Self {
        static MODEL: LazyLock<Model> = LazyLock::new(|| {
            Model::read(include_bytes!("weights.bin")).expect("the weights fit the layout")
        });
        &MODEL
    }

    pub(super) fn side(&self, rule: Rule, color: Color) -> Arc<Side> {
        let side = side_of(rule, color);
        let unfold = || Arc::new(Side::new(&self.weights[side * SIDE_WEIGHTS..]));
        Arc::clone(self.sides[side].get_or_init(unfold))
    }
}
