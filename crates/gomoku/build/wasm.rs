//! Compiles the page and the workers, and binds them to JavaScript.

use std::{env, fs, path::Path, process::Command};

use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;

use crate::{
    site::{Bundles, SiteFile},
    split,
    toolchain::{TARGET, run},
};

pub fn build(root: &Path, out: &Path, rustc: &Path) -> Result<Bundles> {
    // A folder of its own, as the outer cargo holds the lock on its; but one for all profiles.
    let cargo_target = out.ancestors().take(6).find(|folder| folder.join("CACHEDIR.TAG").exists());
    let target = cargo_target.unwrap_or(out).join("site");
    // One call for all three, so that they share their dependencies and are linked side by side.
    let mut cargo = Command::new(env::var("CARGO")?);
    cargo.current_dir(root).args(["build", "--locked", "--profile", "wasm", "--target", TARGET]);
    cargo
        .args(["--package=web", "--package=worker", "--package=reader-worker", "--target-dir"])
        .arg(&target);
    cargo
        .env("CARGO_BUILD_BUILD_DIR", &target)
        .env("RUSTC", rustc)
        .env("CARGO_ENCODED_RUSTFLAGS", flags(root));
    for inherited in ["RUSTC_WORKSPACE_WRAPPER", "CARGO_BUILD_TARGET", "RUSTFLAGS"] {
        cargo.env_remove(inherited);
    }
    run(&mut cargo)?;

    let module = |name: &str| fs::read(target.join(TARGET).join(format!("wasm/{name}.wasm")));
    let in_parts = |name: &str| {
        let (first, later) = split::parts(&module(name)?, &out.join(name))?;
        anyhow::Ok(bind(first)?.into_iter().chain(later).collect())
    };
    let reader = in_parts("reader_worker")?;
    Ok(Bundles { web: in_parts("web")?, worker: in_parts("worker")?, reader })
}

/// `module.wasm` and `bindings.js`. Later parts link to its exports.
fn bind(module: Vec<u8>) -> Result<[SiteFile; 2]> {
    let mut bound = Bindgen::new()
        .input_bytes("module", module)
        .web(true)?
        .typescript(false)
        .demangle(false)
        .keep_lld_exports(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    // Only the splitter needs these.
    for section in ["linking", "reloc.CODE", "reloc.DATA"] {
        bound.wasm_mut().customs.remove_raw(section);
    }
    let script = SiteFile::new("bindings.js", bound.js());
    Ok([script, SiteFile::new("module.wasm", bound.wasm_mut().emit_wasm())])
}

/// The engine's model uses SIMD, which Safari has from 16.4. The splitter follows the linker's
/// relocations to see what each part can reach. Panic messages name source files,
/// and a published site should not show the builder's folders.
fn flags(root: &Path) -> String {
    let private = env::home_dir().into_iter().chain([root.to_owned()]);
    let remaps = private.map(|folder| format!("--remap-path-prefix={}=", folder.display()));
    ["-Ctarget-feature=+simd128", "-Clink-arg=--emit-relocs"]
        .map(String::from)
        .into_iter()
        .chain(remaps)
        .collect::<Vec<_>>()
        .join("\x1f")
}
