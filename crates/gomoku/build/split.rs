//! Cuts a module into the first part and those that are fetched when first needed.

use std::{fs, path::Path};

use anyhow::{Context, Result, anyhow, ensure};
use wasm_split_cli_support::{Options, transform};

use crate::site::SiteFile;

const LOADER: &str = "parts.js";

/// The generated loader streams, which needs a media type that a plain file host may not send.
const STREAMED: &str = "instantiateStreaming(src, imports)";
const BUFFERED: &str = "instantiate(await (await src).arrayBuffer(), imports)";

/// The first module, and the later ones with their loader.
pub fn parts(module: &[u8], folder: &Path) -> Result<(Vec<u8>, Vec<SiteFile>)> {
    let (first, link_name) = (folder.join("first.wasm"), format!("./{LOADER}"));
    let mut options = Options::new(module);
    (options.output_dir, options.main_out_path) = (folder, &first);
    (options.link_name, options.main_module) = (&link_name, "./bindings.js");
    let split = transform(options).map_err(|error| anyhow!("cannot split a module: {error:#}"))?;

    let loader = fs::read_to_string(folder.join(LOADER))?;
    ensure!(loader.contains(STREAMED), "the splitter's loader has changed");
    let mut later = vec![SiteFile::new(LOADER, loader.replace(STREAMED, BUFFERED))];
    for path in split.split_modules {
        let name = path.file_name().context("a part has no name")?.to_string_lossy();
        later.push(SiteFile::new(&name, fs::read(&path)?));
    }
    Ok((fs::read(first)?, later))
}
