use engine::{
    Tuning,
    model::{Model, Network},
    network_of,
};
use rules::Level;

/// The strength and the weights that the program plays with.
#[derive(Clone, Copy)]
pub struct PlayerOptions<'a> {
    /// `None` is full strength within the manager's limits.
    pub level: Option<Level>,
    pub seed: u64,
    pub model: &'a Model,
    pub tuning: Tuning,
}

impl PlayerOptions<'_> {
    pub fn new(level: Option<Level>, seed: u64) -> Self {
        let model = Model::built_in(level.map_or(Network::Large, network_of));
        Self { level, seed, model, tuning: Tuning::default() }
    }
}
