//! Reads the tab-separated files that the benchmarks take.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};
use rules::{Game, Moves, Rule};

/// The fields of each line that is not a comment.
pub fn rows(file: &Path) -> Result<Vec<Vec<String>>> {
    let text =
        fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))?;
    let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let rows: Vec<_> = lines.map(|line| line.split('\t').map(str::to_owned).collect()).collect();
    ensure!(!rows.is_empty(), "{} is empty", file.display());
    Ok(rows)
}

pub fn problems(file: &Path) -> Result<Vec<Game>> {
    let read = |row: &Vec<String>| Ok(Game::from_moves(Rule::Renju, &row[0].parse::<Moves>()?)?);
    rows(file)?.iter().map(read).collect()
}
