//! A file of positions, one a line.

use std::path::Path;

use anyhow::{Context, Result};
use rules::{BadGame, Game, POINTS, Rule};

use crate::input;

/// Acts on each position in turn, up to the first line that holds none. Blank lines and lines that
/// start with `#` are skipped.
pub fn for_each(rule: Rule, file: &Path, mut act: impl FnMut(Game) -> Result<()>) -> Result<()> {
    for (number, line) in records::lines(&input::text(file)?) {
        let line = line.trim();
        if !line.is_empty() && !line.starts_with('#') {
            act(position(rule, line).with_context(|| format!("line {number}"))?)?;
        }
    }
    Ok(())
}

/// What follows a tab is a remark.
fn position(rule: Rule, line: &str) -> Result<Game> {
    let field = line.split('\t').next().unwrap_or_default();
    // A game that is longer than this fails within it, and a message need not quote megabytes.
    let written: String = field
        .chars()
        .filter(|&c| c != ',' && c != '"' && !c.is_whitespace())
        .take(4 * POINTS)
        .collect();
    let written = written.to_ascii_lowercase();
    match Game::read(rule, &written) {
        Err(bad @ (BadGame::Text(_) | BadGame::Form)) if !written.starts_with("setup") => {
            Err(bad).context("not a move string, as `gomoku convert` prints")
        }
        read => Ok(read?),
    }
}
