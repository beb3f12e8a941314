//! Puts the site's files together. Those under `assets/` are named by their content, so they can
//! be cached for ever and two releases never mix.

use std::{
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::Path,
};

use anyhow::{Context, Result};

#[derive(Hash)]
pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// Each may name those before it, and the compiled modules, as `./NAME`.
const ASSETS: [&str; 3] = ["worker.js", "updates.js", "boot.js"];
/// The icons are pictures of `web/icon.svg`. Chromium would draw that itself on the page's thread,
/// just after the first tap.
const PLAIN: [&str; 5] =
    ["icon-64.png", "icon-192.png", "icon-512.png", "manifest.webmanifest", "puzzles.tsv"];

pub fn assemble(source: &Path, modules: Vec<File>) -> Result<Vec<File>> {
    let read = |name: &str| {
        let bytes = fs::read(source.join(name)).with_context(|| format!("cannot read {name}"))?;
        anyhow::Ok(File { name: name.to_owned(), bytes })
    };
    let mut site = Site::default();
    for file in modules.into_iter().chain([styles(&source.join("styles"))?]) {
        site.add_asset(file);
    }
    for name in ASSETS {
        site.add_asset(site.linked(read(name)?, "./")?);
    }
    for name in PLAIN {
        site.files.push(read(name)?);
    }
    site.files.push(site.linked(read("index.html")?, "./assets/")?);

    let names: Vec<_> = site.files.iter().map(|file| &file.name).collect();
    let script = String::from_utf8(read("sw.js")?.bytes)?
        .replace("__RELEASE__", &fingerprint(&site.files))
        .replace("[\"__FILES__\"]", &format!("{names:?}"));
    site.files.push(File { name: "sw.js".to_owned(), bytes: script.into_bytes() });
    Ok(site.files)
}

#[derive(Default)]
struct Site {
    files: Vec<File>,
    /// Each asset's name in the source, and its name by content.
    renamed: Vec<(String, String)>,
}

impl Site {
    fn add_asset(&mut self, mut file: File) {
        if file.name.ends_with(".js") || file.name.ends_with(".css") {
            file.bytes = without_comments(&String::from_utf8_lossy(&file.bytes)).into_bytes();
        }
        let hashed = file.name.replacen('.', &format!("-{}.", fingerprint(&file.bytes)), 1);
        self.files.push(File { name: format!("assets/{hashed}"), bytes: file.bytes });
        self.renamed.push((file.name, hashed));
    }

    /// `folder` leads from the file to the assets.
    fn linked(&self, file: File, folder: &str) -> Result<File> {
        let link = |text: String, (plain, hashed): &(String, String)| {
            text.replace(&format!("\"./{plain}\""), &format!("\"{folder}{hashed}\""))
        };
        let text = self.renamed.iter().fold(String::from_utf8(file.bytes)?, link);
        Ok(File { name: file.name, bytes: text.into_bytes() })
    }
}

/// All style sheets as one, in the order of their names.
fn styles(folder: &Path) -> Result<File> {
    let mut paths =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.sort();
    let sheets = paths.iter().map(fs::read).collect::<Result<Vec<_>, _>>()?;
    Ok(File { name: "style.css".to_owned(), bytes: sheets.concat() })
}

/// Drops indentation and whole-line comments. That is safe while no string spans lines.
fn without_comments(source: &str) -> String {
    let mut in_comment = false;
    let is_code = |line: &&str| {
        let is_comment = in_comment || line.starts_with("/*");
        in_comment = is_comment && !line.contains("*/");
        let ends_in_code = is_comment && !in_comment && !line.ends_with("*/");
        ends_in_code || !(is_comment || line.is_empty() || line.starts_with("//"))
    };
    source.lines().map(str::trim).filter(is_code).collect::<Vec<_>>().join("\n")
}

pub fn fingerprint(content: &impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    content.hash(&mut hasher);
    format!("{:012x}", hasher.finish() >> 16)
}
