use std::sync::{Arc, LazyLock, OnceLock};

use rules::{Color, Rule};

use super::{
    file::decode,
    layout::{FITTED_RULES, SIDE_WEIGHTS, side_of, sides_of},
    side_weights::SideWeights,
};

/// The built-in weights are a file for each network and rule, so that a page can fetch only those
/// that it plays with.
pub mod files {
    pub const SMALL_FREESTYLE: &[u8] = include_bytes!("../../weights/small/freestyle.bin");
    pub const SMALL_RENJU: &[u8] = include_bytes!("../../weights/small/renju.bin");
    pub const LARGE_FREESTYLE: &[u8] = include_bytes!("../../weights/large/freestyle.bin");
    pub const LARGE_RENJU: &[u8] = include_bytes!("../../weights/large/renju.bin");
}

/// Both have one layout, of which the small one uses a part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Network {
    /// Fits in the first download.
    Small,
    Large,
}

/// One network's weights for some rules. A side's are unfolded when first needed, and then shared
/// among engines.
#[derive(Clone, Default)]
pub struct Model(Vec<StoredSide>);

#[derive(Clone)]
struct StoredSide {
    side: usize,
    folded: Vec<i16>,
    unfolded: OnceLock<Arc<SideWeights>>,
}

impl Model {
    /// For every rule.
    pub fn built_in(network: Network) -> &'static Self {
        use files::*;

        static SMALL: LazyLock<Model> = LazyLock::new(|| Model::of([SMALL_FREESTYLE, SMALL_RENJU]));
        static LARGE: LazyLock<Model> = LazyLock::new(|| Model::of([LARGE_FREESTYLE, LARGE_RENJU]));
        match network {
            Network::Small => &SMALL,
            Network::Large => &LARGE,
        }
    }

    fn of(files: [&[u8]; 2]) -> Self {
        let mut model = Self::default();
        for (rule, file) in FITTED_RULES.into_iter().zip(files) {
            assert!(model.add(rule, file), "the weights fit the layout");
        }
        model
    }

    /// Takes a rule's file, as `lab fit` writes it. False if that does not fit the layout.
    pub fn add(&mut self, rule: Rule, file: &[u8]) -> bool {
        let Some(weights) = decode(rule, file) else { return false };
        for (side, folded) in sides_of(rule).zip(weights.chunks(SIDE_WEIGHTS)) {
            self.0.push(StoredSide { side, folded: folded.to_vec(), unfolded: OnceLock::new() });
        }
        true
    }

    pub fn has(&self, rule: Rule) -> bool {
        sides_of(rule).all(|side| self.0.iter().any(|weights| weights.side == side))
    }

    pub(super) fn side(&self, rule: Rule, color: Color) -> Arc<SideWeights> {
        let weights = self.0.iter().find(|weights| weights.side == side_of(rule, color));
        let StoredSide { folded, unfolded, .. } = weights.expect("the rule's weights were added");
        Arc::clone(unfolded.get_or_init(|| Arc::new(SideWeights::new(folded))))
    }
}
