use std::sync::{Arc, LazyLock, OnceLock};

use rules::{Color, Rule};

use super::{
    layout::{SIDE_WEIGHTS, decode, side_of, sides_of},
    side::Side,
};

/// The built-in weights are a file a rule, so that a page can fetch only those that it plays.
pub const FREESTYLE: &[u8] = include_bytes!("../../weights/freestyle.bin");
pub const RENJU: &[u8] = include_bytes!("../../weights/renju.bin");

/// Weights for some rules. A side's are unfolded when first needed, and then shared among engines.
#[derive(Clone, Default)]
pub struct Model(Vec<Weights>);

#[derive(Clone)]
struct Weights {
    side: usize,
    folded: Vec<i16>,
    unfolded: OnceLock<Arc<Side>>,
}

impl Model {
    /// For every rule.
    pub fn built_in() -> &'static Self {
        static MODEL: LazyLock<Model> = LazyLock::new(|| {
            let mut model = Model::default();
            for &rule in Rule::ALL {
                let file = match rule {
                    Rule::Freestyle | Rule::Standard => FREESTYLE,
                    Rule::Renju => RENJU,
                };
                assert!(model.add(rule, file), "the weights fit the layout");
            }
            model
        });
        &MODEL
    }

    /// Takes a rule's file, as `lab fit` writes it. False if that does not fit the layout.
    pub fn add(&mut self, rule: Rule, file: &[u8]) -> bool {
        let Some(weights) = decode(rule, file) else { return false };
        for (side, folded) in sides_of(rule).zip(weights.chunks(SIDE_WEIGHTS)) {
            self.0.push(Weights { side, folded: folded.to_vec(), unfolded: OnceLock::new() });
        }
        true
    }

    pub fn has(&self, rule: Rule) -> bool {
        sides_of(rule).all(|side| self.0.iter().any(|weights| weights.side == side))
    }

    pub(super) fn side(&self, rule: Rule, color: Color) -> Arc<Side> {
        let weights = self.0.iter().find(|weights| weights.side == side_of(rule, color));
        let Weights { folded, unfolded, .. } = weights.expect("the rule's weights were added");
        Arc::clone(unfolded.get_or_init(|| Arc::new(Side::new(folded))))
    }
}
