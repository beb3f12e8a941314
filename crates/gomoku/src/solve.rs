use std::{io::Write, path::Path};

use anyhow::{Context, Result};
use engine::{Engine, Vcf};
use rules::{Game, Moves, POINTS, Rule};

use crate::input;

/// Nodes for one position: a few seconds.
const BUDGET: u64 = 20_000_000;

pub fn run(rule: Rule, file: &Path, out: &mut impl Write) -> Result<()> {
    let mut engine = Engine::new(rule);
    for (number, line) in records::lines(&input::text(file)?) {
        if line.trim().is_empty() || line.trim_start().starts_with('#') {
            continue;
        }
        let game = position(rule, line).with_context(|| format!("line {number}"))?;
        engine.position.set(&game);
        match if game.outcome().is_some() { Vcf::None } else { engine.vcf(BUDGET) } {
            Vcf::Win(line) => writeln!(out, "{line}")?,
            Vcf::None => writeln!(out, "none")?,
            Vcf::Unknown => writeln!(out, "unknown")?,
        }
    }
    Ok(())
}

/// What follows a tab is a remark.
fn position(rule: Rule, line: &str) -> Result<Game> {
    let field = line.trim().split('\t').next().unwrap_or_default();
    // A game that is longer than this fails within it, and a message need not quote megabytes.
    let written: String = field
        .chars()
        .filter(|&c| c != ',' && c != '"' && !c.is_whitespace())
        .take(4 * POINTS)
        .collect();
    let moves: Moves = written.parse().context("not a move string, as `gomoku convert` prints")?;
    Ok(Game::from_moves(rule, &moves)?)
}
