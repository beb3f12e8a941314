//! The site that the build script embedded.

use std::{fs, io::Write, path::Path};

use anyhow::{Context, Result};

pub struct EmbeddedFile {
    /// Its path within the site.
    pub name: &'static str,
    /// A hash of its content.
    pub tag: &'static str,
    pub plain: &'static [u8],
    pub brotli: &'static [u8],
    pub gzip: &'static [u8],
}

/// Each file comes after the files that it refers to.
pub static FILES: &[EmbeddedFile] = include!(concat!(env!("OUT_DIR"), "/site.rs"));

impl EmbeddedFile {
    pub fn content_type(&self) -> &'static str {
        match self.name.rsplit('.').next() {
            Some("html") => "text/html; charset=utf-8",
            Some("css") => "text/css; charset=utf-8",
            Some("js") => "text/javascript; charset=utf-8",
            Some("tsv") => "text/tab-separated-values; charset=utf-8",
            Some("wasm") => "application/wasm",
            Some("webmanifest") => "application/manifest+json",
            Some("png") => "image/png",
            _ => "application/octet-stream",
        }
    }

    pub fn is_named_by_content(&self) -> bool {
        self.name.starts_with("assets/")
    }
}

/// Writes the site into `folder`. Other files there, such as an earlier release's assets, are left
/// alone.
pub fn export(folder: &Path, out: &mut impl Write) -> Result<()> {
    for file in FILES {
        let path = folder.join(file.name);
        let written = fs::create_dir_all(path.parent().unwrap_or(folder))
            .and_then(|()| fs::write(&path, file.plain));
        written.with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(writeln!(out, "Wrote {} files to {}", FILES.len(), folder.display())?)
}
