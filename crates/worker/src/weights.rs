//! Downloads weights. Each file is split into a WebAssembly module of its own, fetched when first
//! needed.

use engine::model::{Network, files};
use rules::Rule;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

pub async fn fetch(network: Network, rule: Rule) -> Result<&'static [u8], SplitLoaderError> {
    match (network, rule) {
        (Network::Small, Rule::Freestyle | Rule::Standard) => small_freestyle().await,
        (Network::Small, Rule::Renju) => small_renju().await,
        (Network::Large, Rule::Freestyle | Rule::Standard) => large_freestyle().await,
        (Network::Large, Rule::Renju) => large_renju().await,
    }
}

#[wasm_split(small_freestyle, fallible)]
fn small_freestyle() -> Result<&'static [u8], SplitLoaderError> {
    Ok(files::SMALL_FREESTYLE)
}

#[wasm_split(small_renju, fallible)]
fn small_renju() -> Result<&'static [u8], SplitLoaderError> {
    Ok(files::SMALL_RENJU)
}

#[wasm_split(large_freestyle, fallible)]
fn large_freestyle() -> Result<&'static [u8], SplitLoaderError> {
    Ok(files::LARGE_FREESTYLE)
}

#[wasm_split(large_renju, fallible)]
fn large_renju() -> Result<&'static [u8], SplitLoaderError> {
    Ok(files::LARGE_RENJU)
}
