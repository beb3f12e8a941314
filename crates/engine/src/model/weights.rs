use std::sync::{Arc, LazyLock, OnceLock};

use rules::{Color, Rule};

use super::{
    file::decode,
    layout::{FITTED_RULES, SIDE_WEIGHTS, side_of, sides_of},
    side_weights::SideWeights,
};

/// The built-in weights. Each network and rule has its own file, so that the page downloads only
/// those that it uses.
pub mod files {
    pub const SMALL_FREESTYLE: &[u8] = include_bytes!("../../weights/small/freestyle.bin");
    pub const SMALL_RENJU: &[u8] = include_bytes!("../../weights/small/renju.bin");
    pub const LARGE_FREESTYLE: &[u8] = include_bytes!("../../weights/large/freestyle.bin");
    pub const LARGE_RENJU: &[u8] = include_bytes!("../../weights/large/renju.bin");
}

/// The two networks have the same layout. The small one leaves part of it at zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Network {
    /// Small enough for the page's first download.
    Small,
    Large,
}

/// One network's weights, for one or more rules. A side's weights are expanded when they are first
/// needed, and then shared among engines.
#[derive(Clone, Default)]
pub struct Model(Vec<StoredSide>);

#[derive(Clone)]
struct StoredSide {
    side: usize,
    folded: Vec<i16>,
    unfolded: OnceLock<Arc<SideWeights>>,
}

impl Model {
    /// The built-in weights of `network` for every rule.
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

    /// Adds a rule's weights from a file written by `lab fit`. Returns false if the file does not
    /// fit the layout.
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
