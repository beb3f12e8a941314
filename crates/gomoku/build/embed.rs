//! Compresses the site's files, and writes the list that `src/site.rs` includes.

use std::{fs, io::Write, path::Path};

use anyhow::Result;
use flate2::{Compression, write::GzEncoder};

use crate::site::{File, fingerprint};

pub fn write(files: &[File], out: &Path) -> Result<()> {
    let folder = out.join("embedded");
    fs::create_dir_all(&folder)?;
    let mut list = String::new();
    for File { name, bytes } in files {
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
        list += &format!(
            "File {{ name: {name:?}, tag: {tag:?}, plain: include_bytes!({plain:?}), \
             brotli: include_bytes!({brotli:?}), gzip: include_bytes!({gzip:?}) }},\n"
        );
    }
    Ok(fs::write(out.join("site.rs"), format!("&[\n{list}]"))?)
}
