//! Reads a file that has one position on each line.

use std::path::Path;

use anyhow::{Context, Result};
use rules::{BadGame, Game, POINTS, Rule};

use crate::input;

/// Calls `act` for each position, and fails at the first line that is not one. Blank lines and
/// lines that start with `#` are skipped.
pub fn for_each(rule: Rule, file: &Path, mut act: impl FnMut(Game) -> Result<()>) -> Result<()> {
    for (number, line) in records::lines(&input::text(file)?) {
        let line = line.trim();
        if !line.is_empty() && !line.starts_with('#') {
            act(position(rule, line).with_context(|| format!("line {number}"))?)?;
        }
    }
    Ok(())
}

/// Anything after a tab is a comment.
fn position(rule: Rule, line: &str) -> Result<Game> {
    let field = line.split('\t').next().unwrap_or_default();
    // No legal game is longer than this, and an error message should not quote megabytes.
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
