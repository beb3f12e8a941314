//! Finds, or installs, a compiler that has the WebAssembly target.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, bail, ensure};

pub const TARGET: &str = "wasm32-unknown-unknown";
/// Set this to forbid installing anything.
const NO_INSTALL: &str = "GOMOKU_NO_INSTALL";
/// conda-forge's compiler and its wasm library must be of one version, and it lacks some.
const CONDA_RUST: &str = "1.96.0";

/// The path of that `rustc`.
pub fn find() -> Result<PathBuf> {
    println!("cargo::rerun-if-env-changed={NO_INSTALL}");
    let current = PathBuf::from(env::var("RUSTC")?);
    if has_target(&current) {
        return Ok(current);
    }
    let may_install = env::var_os(NO_INSTALL).is_none_or(|value| value.is_empty());
    let mut causes = match from_conda_forge(may_install) {
        Ok(rustc) => return Ok(rustc),
        Err(cause) => format!("{cause:#}"),
    };
    if may_install {
        match run(Command::new("rustup").args(["target", "add", TARGET])) {
            Ok(()) if has_target(&current) => {
                println!("cargo::warning=Installed the {TARGET} target with rustup.");
                return Ok(current);
            }
            Ok(()) => causes += "; rustup does not manage this compiler",
            Err(cause) => causes += &format!("; {cause:#}"),
        }
    }
    bail!("the compiler lacks the {TARGET} target ({causes}).\nRun: rustup target add {TARGET}")
}

fn has_target(rustc: &Path) -> bool {
    let printed =
        Command::new(rustc).args(["--print", "target-libdir", "--target", TARGET]).output();
    printed.is_ok_and(|it| {
        it.status.success() && Path::new(String::from_utf8_lossy(&it.stdout).trim()).is_dir()
    })
}

fn from_conda_forge(may_install: bool) -> Result<PathBuf> {
    let cache = env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|path| path.is_absolute());
    let cache = cache
        .or(env::home_dir().map(|home| home.join(".cache")))
        .context("no home folder")?
        .join("gomoku");
    let prefix = cache.join(format!("rust-{CONDA_RUST}"));
    let (rustc, complete) = (prefix.join("bin/rustc"), prefix.join("complete"));
    if complete.exists() {
        return Ok(rustc);
    }
    ensure!(may_install, "{NO_INSTALL} forbids installing it");
    run(Command::new("micromamba").arg("--version"))?;

    fs::create_dir_all(&cache)?;
    let lock = fs::File::create(cache.join("install.lock"))?;
    lock.lock()?;
    if !complete.exists() {
        // What an interrupted installation left.
        fs::remove_dir_all(&prefix).ok();
        run(Command::new("micromamba")
            .args([
                "create",
                "--yes",
                "--quiet",
                "--override-channels",
                "--channel",
                "conda-forge",
                "--prefix",
            ])
            .arg(&prefix)
            .args([format!("rust={CONDA_RUST}"), format!("rust-std-{TARGET}={CONDA_RUST}")]))?;
        ensure!(has_target(&rustc), "conda-forge's compiler does not work here");
        fs::write(complete, "")?;
        println!(
            "cargo::warning=Installed Rust {CONDA_RUST} with {TARGET} from conda-forge in {}.",
            prefix.display()
        );
    }
    Ok(rustc)
}

/// Keeps the output to itself, for cargo reads a build script's as instructions.
pub fn run(command: &mut Command) -> Result<()> {
    let name = command.get_program().display().to_string();
    let output = command.output().with_context(|| format!("cannot run {name}"))?;
    ensure!(
        output.status.success(),
        "{name} failed:\n{}",
        String::from_utf8_lossy(&output.stderr).trim()
    );
    Ok(())
}
