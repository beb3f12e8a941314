//! Builds the site and embeds it, so that `cargo run` is the only command a player needs.

mod embed;
mod site;
mod split;
mod toolchain;
mod wasm;

use std::{env, path::PathBuf, process::ExitCode};

use anyhow::{Context, Result};

/// The crates that the site is made from.
const SOURCES: [&str; 16] = [
    "coach",
    "diagrams",
    "engine",
    "picture-reading",
    "protocol",
    "app",
    "puzzles",
    "review",
    "reader",
    "reader-worker",
    "recognition",
    "records",
    "rules",
    "sets",
    "web",
    "worker",
];

fn main() -> ExitCode {
    match build() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("The site could not be built: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn build() -> Result<()> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let package = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
    let root = package.ancestors().nth(2).context("the package is outside its workspace")?;
    let crates = SOURCES
        .iter()
        .flat_map(|name| ["src", "Cargo.toml"].map(|part| format!("crates/{name}/{part}")));
    for path in crates.chain(
        [
            "crates/engine/weights",
            "crates/puzzles/lists",
            "crates/recognition/weights",
            "crates/web/site",
            "Cargo.toml",
            "Cargo.lock",
        ]
        .map(String::from),
    ) {
        println!("cargo::rerun-if-changed={}", root.join(path).display());
    }

    let bundles = wasm::build(root, &out, &toolchain::find()?)?;
    embed::write(&site::assemble(&root.join("crates/web/site"), bundles)?, &out)
}
