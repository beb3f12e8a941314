//! Compiles the page and the worker, and binds them to JavaScript.

use std::{env, path::Path, process::Command};

use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;

use crate::{
    shorten,
    site::File,
    toolchain::{TARGET, run},
};

const CRATES: [&str; 2] = ["web", "worker"];

/// For each crate, `NAME_bg.wasm` and `NAME_bindings.js`.
pub fn build(root: &Path, out: &Path, rustc: &Path) -> Result<Vec<File>> {
    // A folder of its own, as the outer cargo holds the lock on its; but one for all profiles.
    let cargo_target = out.ancestors().take(6).find(|folder| folder.join("CACHEDIR.TAG").exists());
    let target = cargo_target.unwrap_or(out).join("site");
    let mut cargo = Command::new(env::var("CARGO")?);
    cargo.current_dir(root).args(["build", "--locked", "--profile", "wasm", "--target", TARGET]);
    cargo.args(CRATES.map(|name| format!("--package={name}"))).arg("--target-dir").arg(&target);
    cargo
        .env("CARGO_BUILD_BUILD_DIR", &target)
        .env("RUSTC", rustc)
        .env("CARGO_ENCODED_RUSTFLAGS", flags(root));
    for inherited in ["RUSTC_WORKSPACE_WRAPPER", "CARGO_BUILD_TARGET", "RUSTFLAGS"] {
        cargo.env_remove(inherited);
    }
    run(&mut cargo)?;

    let mut files = Vec::new();
    for name in CRATES {
        let mut bound = Bindgen::new()
            .input_path(target.join(TARGET).join(format!("wasm/{name}.wasm")))
            .web(true)?
            .typescript(false)
            .omit_default_module_path(true)
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate_output()?;
        let bindings = bound.js().to_owned();
        let bindings = shorten::names(bound.wasm_mut(), &bindings);
        files.push(File { name: format!("{name}_bg.wasm"), bytes: bound.wasm_mut().emit_wasm() });
        files.push(File { name: format!("{name}_bindings.js"), bytes: bindings.into_bytes() });
    }
    Ok(files)
}

/// The engine's model uses SIMD, which Safari has from 16.4. Panic messages name source files,
/// and a published site should not show the builder's folders.
fn flags(root: &Path) -> String {
    let private = env::home_dir().into_iter().chain([root.to_owned()]);
    let remaps = private.map(|folder| format!("--remap-path-prefix={}=", folder.display()));
    ["-Ctarget-feature=+simd128".to_owned()]
        .into_iter()
        .chain(remaps)
        .collect::<Vec<_>>()
        .join("\x1f")
}
