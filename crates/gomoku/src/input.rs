//! Reading the `FILE` of a command.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use anyhow::{Context, Result, bail};
use records::{Format, Record, Refusal};

/// The file's text, in whatever encoding.
pub fn text(path: &Path) -> Result<String> {
    read(path, |bytes| match records::decode(bytes) {
        Err(Refusal::Format(format @ (Format::RenLib | Format::Pos | Format::Picture))) => {
            bail!("this is {format}, which only `gomoku convert` reads")
        }
        other => Ok(other?.into_owned()),
    })
}

/// What `make` makes of the file's bytes; `-` is standard input.
pub fn read<T>(path: &Path, make: impl FnOnce(&[u8]) -> Result<T>) -> Result<T> {
    let read = || {
        let mut source: Box<dyn Read> = if path == Path::new("-") {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(path)?)
        };
        // The file's start tells its limit, and one byte over that is enough for a refusal.
        let mut bytes = Vec::new();
        source.by_ref().take(records::MOST_TEXT_BYTES as u64).read_to_end(&mut bytes)?;
        if bytes.len() == records::MOST_TEXT_BYTES {
            let more = records::size_limit(&bytes) + 1 - bytes.len();
            source.take(more as u64).read_to_end(&mut bytes)?;
        }
        make(&bytes)
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// Counts a file's games and keeps the first refusal. That fails them all, so that no game goes
/// missing unseen.
#[derive(Default)]
pub struct FirstRefusal {
    games: usize,
    /// With its game's number.
    first: Option<(usize, Refusal)>,
}

impl FirstRefusal {
    pub fn note<T>(&mut self, game: Result<T, Refusal>) -> Option<T> {
        self.games += 1;
        game.map_err(|refusal| self.first.get_or_insert((self.games, refusal))).ok()
    }

    pub fn check(self) -> Result<()> {
        match self.first {
            None => Ok(()),
            Some((_, refusal)) if self.games == 1 => Err(refusal.into()),
            Some((number, refusal)) => Err(refusal).context(format!("game {number}")),
        }
    }
}

/// Acts on every game in `text`, unless any is refused. The text is read twice, as a million short
/// games would take far more memory than it.
pub fn for_each_game(text: &str, mut act: impl FnMut(Record) -> Result<()>) -> Result<()> {
    let mut refused = FirstRefusal::default();
    records::read_each(text, |game| drop(refused.note(game)))?;
    refused.check()?;
    let mut outcome = Ok(());
    records::read_each(text, |game| {
        if let (Ok(()), Ok(record)) = (&outcome, game) {
            outcome = act(record);
        }
    })?;
    outcome
}
