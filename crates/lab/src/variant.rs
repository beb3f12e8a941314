//! An engine that differs from the built-in one, for experiments without a rebuild.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use engine::{
    Tuning,
    model::{Model, Network, file, layout::FITTED_RULES},
};
use rules::Rule;

#[derive(clap::Args)]
pub struct Variant {
    /// A folder of weights from `lab fit`, instead of the large network.
    #[arg(long)]
    pub weights: Option<PathBuf>,
    /// Search constants, as NAME=VALUE,NAME=VALUE.
    #[arg(long, value_delimiter = ',')]
    pub set: Vec<String>,
}

pub fn weights_path(folder: &Path, rule: Rule) -> PathBuf {
    folder.join(format!("{rule}.bin"))
}

/// Reads a rule's file, and checks that it fits the layout.
pub fn read_weights(folder: &Path, rule: Rule) -> Result<Vec<u8>> {
    let path = weights_path(folder, rule);
    let bytes = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
    let fits = file::decode(rule, &bytes).is_some();
    ensure!(fits, "{} does not fit this engine's layout", path.display());
    Ok(bytes)
}

impl Variant {
    pub fn model(&self) -> Result<Model> {
        let Some(folder) = &self.weights else {
            return Ok(Model::built_in(Network::Large).clone());
        };
        let mut model = Model::default();
        for rule in FITTED_RULES {
            model.add(rule, &read_weights(folder, rule)?);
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
