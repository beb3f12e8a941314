//! An engine that differs from the built-in one, for experiments without a rebuild.

use std::{fs, path::PathBuf};

use anyhow::{Context, Result, ensure};
use engine::{Tuning, model::Model};
use rules::Rule;

#[derive(clap::Args)]
pub struct Variant {
    /// A folder of weights from `lab fit`, instead of the built-in ones.
    #[arg(long)]
    weights: Option<PathBuf>,
    /// Search constants, as NAME=VALUE,NAME=VALUE.
    #[arg(long, value_delimiter = ',')]
    set: Vec<String>,
}

/// What every kind of self-play takes.
#[derive(clap::Args)]
pub struct SelfPlay {
    /// Nodes a move.
    #[arg(long, default_value_t = 10_000)]
    pub nodes: u64,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[arg(long, default_value_t = 2)]
    pub threads: usize,
    #[command(flatten)]
    pub variant: Variant,
}

impl SelfPlay {
    pub fn rng(&self, job: u64) -> fastrand::Rng {
        fastrand::Rng::with_seed(self.seed << 32 | job)
    }
}

impl Variant {
    pub fn model(&self) -> Result<Model> {
        let Some(folder) = &self.weights else { return Ok(Model::built_in().clone()) };
        let mut model = Model::default();
        for &rule in Rule::ALL {
            let path = folder.join(format!("{rule}.bin"));
            let file =
                fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
            ensure!(model.add(rule, &file), "{} does not fit this engine's layout", path.display());
        }
        Ok(model)
    }

    pub fn tuning(&self) -> Result<Tuning> {
        let mut tuning = Tuning::default();
        for setting in &self.set {
            let (name, value) = setting.split_once('=').context("--set takes NAME=VALUE")?;
            let constant = tuning.named().into_iter().find(|(known, _)| *known == name);
            *constant.with_context(|| format!("there is no constant {name}"))?.1 = value.parse()?;
        }
        Ok(tuning)
    }
}
