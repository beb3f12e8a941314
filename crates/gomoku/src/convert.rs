use std::{
    io::{BufWriter, Write},
    path::Path,
};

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
    let mut out = BufWriter::new(out);
    input::for_each_game(file, |record| {
        Ok(match format {
            Format::Pos => writeln!(out, "{}", record.moves),
            Format::Sgf => writeln!(out, "{}", records::write_sgf(&record)),
        }?)
    })?;
    Ok(out.flush()?)
}
