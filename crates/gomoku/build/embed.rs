//! Compresses the site's files, and writes the list that `src/site.rs` includes.

use std::{fs, io::Write, path::Path};

use anyhow::Result;
use flate2::{Compression, write::GzEncoder};
use rayon::prelude::*;

use crate::site::{SiteFile, fingerprint};

pub fn write(files: &[SiteFile], out: &Path) -> Result<()> {
    let folder = out.join("embedded");
    fs::create_dir_all(&folder)?;
    let list: Result<String> = files.par_iter().map(|file| embed(file, &folder)).collect();
    Ok(fs::write(out.join("site.rs"), format!("&[\n{}]", list?))?)
}

/// Writes the file in each encoding, and returns its item of the list.
fn embed(SiteFile { name, bytes }: &SiteFile, folder: &Path) -> Result<String> {
    let tag = fingerprint(bytes);
    let [plain, brotli, gzip] =
        ["plain", "br", "gz"].map(|form| folder.join(format!("{tag}.{form}")));
    // Brotli at its best is slow, so what an earlier build compressed is kept.
    if !plain.exists() {
        let mut packed = Vec::new();
        brotli::BrotliCompress(&mut &bytes[..], &mut packed, &Default::default())?;
        fs::write(&brotli, packed)?;
        let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
        encoder.write_all(bytes)?;
        fs::write(&gzip, encoder.finish()?)?;
        fs::write(&plain, bytes)?;
    }
    Ok(format!(
        "EmbeddedFile {{ name: {name:?}, tag: {tag:?}, plain: include_bytes!({plain:?}), \
         brotli: include_bytes!({brotli:?}), gzip: include_bytes!({gzip:?}) }},\n"
    ))
}
