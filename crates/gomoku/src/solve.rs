use std::{io::Write, path::Path};

use anyhow::Result;
use engine::{Engine, Vcf};
use rules::Rule;

use crate::positions;

/// The node budget for one position, which takes a few seconds.
const BUDGET: u64 = 20_000_000;

pub fn run(rule: Rule, file: &Path, out: &mut impl Write) -> Result<()> {
    let mut engine = Engine::new(rule);
    positions::for_each(rule, file, |game| {
        engine.position.set(&game);
        match if game.outcome().is_some() { Vcf::None } else { engine.vcf(BUDGET) } {
            Vcf::Win(line) => writeln!(out, "{line}")?,
            Vcf::None => writeln!(out, "none")?,
            Vcf::Unknown => writeln!(out, "unknown")?,
        }
        Ok(())
    })
}
