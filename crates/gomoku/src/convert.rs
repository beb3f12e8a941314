use std::{
    io::{BufWriter, Write},
    path::Path,
};

use anyhow::{Context, Result, ensure};
use records::{Record, Refusal};
use rules::{Line, Tree};

use crate::input;

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum Format {
    /// A move string for each game, or for each leaf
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

/// Prints whole trees. If any is refused, none is printed.
pub fn run_with_variations(file: &Path, format: Format, out: &mut impl Write) -> Result<()> {
    let read = input::read(file, |bytes| Ok(records::read_libraries(bytes)?))?;
    let count = read.len();
    let named = |(library, number): (Result<_, Refusal>, usize)| match count {
        1 => Ok(library?),
        _ => library.with_context(|| format!("game {number}")),
    };
    let libraries = read.into_iter().zip(1..).map(named).collect::<Result<Vec<_>>>()?;
    let mut out = BufWriter::new(out);
    for library in libraries {
        match format {
            Format::Pos => write_leaves(&library.tree, &mut out)?,
            Format::Sgf => writeln!(out, "{}", records::write_library(&library))?,
        }
    }
    Ok(out.flush()?)
}

fn write_leaves(tree: &Tree, out: &mut impl Write) -> Result<()> {
    let mut line = Line::new(&tree.setup, &[]);
    for (depth, node) in tree.walk() {
        line.steps.truncate(depth.saturating_sub(1));
        line.steps.extend(node.step());
        if node.children().next().is_none() {
            writeln!(out, "{line}")?;
        }
    }
    Ok(())
}
