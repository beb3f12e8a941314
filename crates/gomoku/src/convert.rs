//! The `convert` command.

use std::{
    io::{BufWriter, Write},
    path::Path,
};

use anyhow::Result;
use records::{Library, Opened};
use rules::{Line, Tree};

use crate::{input, picture};

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum Format {
    /// A move string for each game, or for each leaf
    #[default]
    Pos,
    Sgf,
}

/// Prints the main line of each game or tree. If any is refused, none is printed.
pub fn run(file: &Path, format: Format, out: &mut impl Write) -> Result<()> {
    // The text of a million short games takes far less memory than the games do.
    let (mut printed, mut refused) = (String::new(), input::FirstRefusal::default());
    input::read(file, |bytes| {
        if records::is_picture(bytes) {
            printed = main_line(Opened::Library(picture::read(bytes)?), format) + "\n";
            return Ok(());
        }
        Ok(records::open_each(bytes, |opened| {
            if let Some(opened) = refused.note(opened) {
                printed.extend([&main_line(opened, format), "\n"]);
            }
        })?)
    })?;
    refused.check()?;
    out.write_all(printed.as_bytes())?;
    Ok(out.flush()?)
}

fn main_line(opened: Opened, format: Format) -> String {
    match (opened, format) {
        (Opened::Game(record) | Opened::MainLine(record, _), Format::Sgf) => {
            records::write_sgf(&record)
        }
        (other, Format::Sgf) => {
            let library = other.into_library();
            records::write_library(&Library { tree: library.tree.without_variations(), ..library })
        }
        (other, Format::Pos) => {
            let tree = other.into_library().tree;
            tree.line(&tree.end_from(&[])).to_string()
        }
    }
}

/// Prints whole trees. If any is refused, none is printed.
pub fn run_with_variations(file: &Path, format: Format, out: &mut impl Write) -> Result<()> {
    let read = input::read(file, |bytes| {
        if records::is_picture(bytes) {
            return Ok(vec![Ok(picture::read(bytes)?)]);
        }
        Ok(records::read_libraries(bytes)?)
    })?;
    let mut refused = input::FirstRefusal::default();
    let libraries: Vec<_> = read.into_iter().filter_map(|library| refused.note(library)).collect();
    refused.check()?;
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
