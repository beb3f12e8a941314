use std::{io::Write, path::Path};

use anyhow::Result;

use crate::input;

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum Format {
    /// A move string a game
    #[default]
    Pos,
    Sgf,
}

pub fn run(file: &Path, format: Format, out: &mut impl Write) -> Result<()> {
    for record in input::games(file)? {
        match format {
            Format::Pos => writeln!(out, "{}", record.moves)?,
            Format::Sgf => writeln!(out, "{}", records::write_sgf(&record))?,
        }
    }
    Ok(())
}
