//! Puts the site's files together. Each folder under `assets/` is named by all that is in it, so
//! it can be cached for ever, two releases never mix, and its files can name each other plainly.

use std::{
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::Path,
};

use anyhow::{Context, Result, anyhow};

#[derive(Hash)]
pub struct SiteFile {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl SiteFile {
    pub fn new(name: &str, bytes: impl Into<Vec<u8>>) -> Self {
        Self { name: name.to_owned(), bytes: bytes.into() }
    }

    fn minified(self) -> Result<Self> {
        let text = || str::from_utf8(&self.bytes);
        let failed = |cause| anyhow!("cannot minify {}: {cause}", self.name);
        let minified = match self.name.rsplit('.').next() {
            // The minifier joins lines, and `wasm-bindgen` leaves out some semicolons.
            Some("js") if self.name != "bindings.js" => {
                minifier::js::minify(text()?).map_err(failed)?.to_string()
            }
            Some("css") => minifier::css::minify(text()?).map_err(failed)?.to_string(),
            _ => return Ok(self),
        };
        Ok(Self::new(&self.name, minified))
    }
}

/// The compiled files of each folder.
pub struct Bundles {
    pub web: Vec<SiteFile>,
    pub worker: Vec<SiteFile>,
    pub reader: Vec<SiteFile>,
}

/// The icons are pictures of `web/icon.svg`. Chromium would draw that itself on the page's thread,
/// just after the first tap.
const PLAIN: [&str; 4] = ["icon-64.png", "icon-192.png", "icon-512.png", "manifest.webmanifest"];

pub fn assemble(
    source: &Path,
    Bundles { mut web, worker, reader }: Bundles,
) -> Result<Vec<SiteFile>> {
    let bytes =
        |path: &str| fs::read(source.join(path)).with_context(|| format!("cannot read {path}"));
    let text = |path: &str| anyhow::Ok(String::from_utf8(bytes(path)?)?);
    let mut site = Vec::new();

    let mut boot = text("page/boot.js")?;
    for (name, mut files) in [("worker", worker), ("reader", reader)] {
        files.push(SiteFile::new("worker.js", text("worker/worker.js")?));
        let folder = add_folder(&mut site, name, files)?;
        boot = boot.replace(&format!("../{name}/"), &format!("../{folder}/"));
    }
    web.push(SiteFile::new("boot.js", boot));
    web.push(SiteFile::new("updates.js", text("page/updates.js")?));
    web.push(SiteFile::new("style.css", styles(&source.join("styles"))?));
    web.push(SiteFile::new("later.css", styles(&source.join("styles/later"))?));
    let folder = add_folder(&mut site, "web", web)?;

    for name in PLAIN {
        site.push(SiteFile::new(name, bytes(name)?));
    }
    for name in ["puzzles.tsv", "exercises.tsv"] {
        site.push(SiteFile::new(name, bytes(&format!("../../puzzles/lists/{name}"))?));
    }
    let page = text("index.html")?.replace("assets/web/", &format!("assets/{folder}/"));
    site.push(SiteFile::new("index.html", page));

    // The page has the puzzles in one of its parts; their lists are published for other programs.
    let offline: Vec<_> =
        site.iter().map(|it| &it.name).filter(|it| !it.ends_with(".tsv")).collect();
    let script = text("sw.js")?
        .replace("__RELEASE__", &fingerprint(&site))
        .replace("[\"__FILES__\"]", &format!("{offline:?}"));
    site.push(SiteFile::new("sw.js", script).minified()?);
    Ok(site)
}

/// The folder's name.
fn add_folder(site: &mut Vec<SiteFile>, name: &str, files: Vec<SiteFile>) -> Result<String> {
    let files = files.into_iter().map(SiteFile::minified).collect::<Result<Vec<_>>>()?;
    let folder = format!("{name}-{}", fingerprint(&files));
    site.extend(
        files
            .into_iter()
            .map(|it| SiteFile::new(&format!("assets/{folder}/{}", it.name), it.bytes)),
    );
    Ok(folder)
}

/// A folder's style sheets as one, in the order of their names.
fn styles(folder: &Path) -> Result<String> {
    let mut paths =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.is_file());
    paths.sort();
    Ok(paths.iter().map(fs::read_to_string).collect::<Result<String, _>>()?)
}

pub fn fingerprint(content: &impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    content.hash(&mut hasher);
    format!("{:012x}", hasher.finish() >> 16)
}
