use std::{
    io::{BufWriter, Write},
    path::Path,
};

use anyhow::{Result, ensure};
use records::Record;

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
    let text = input::text(file)?;
    let is_sgf = records::is_sgf(&text);
    // Programs rely on getting plain moves from SGF.
    let check = |record: &Record| {
        ensure!(
            !is_sgf || record.setup.stones().next().is_none(),
            "set-up stones (AB, AW) are not converted"
        );
        Ok(())
    };
    input::for_each_game(&text, check, |record| {
        Ok(match format {
            Format::Pos => writeln!(out, "{}", record.move_string()),
            Format::Sgf => writeln!(out, "{}", records::write_sgf(&record)),
        }?)
    })?;
    Ok(out.flush()?)
}
