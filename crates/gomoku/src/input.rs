//! Reading the `FILE` of a command.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use anyhow::{Context, Result};
use records::Record;

/// The file's text, in whatever encoding; `-` is standard input.
pub fn text(path: &Path) -> Result<String> {
    let read = || {
        let source: Box<dyn Read> = if path == Path::new("-") {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(path)?)
        };
        let mut bytes = Vec::new();
        // One byte over the limit is enough for a refusal.
        source.take(records::MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        anyhow::Ok(records::decode(&bytes)?)
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// Every game in the file. One that is refused fails them all, so that none goes missing unseen.
pub fn games(path: &Path) -> Result<Vec<Record>> {
    let games = records::read(&text(path)?)?;
    let several = games.len() > 1;
    let named = |(index, game): (usize, Result<Record, _>)| {
        if several { game.with_context(|| format!("game {}", index + 1)) } else { Ok(game?) }
    };
    games.into_iter().enumerate().map(named).collect()
}
