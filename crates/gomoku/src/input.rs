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
        Err(Refusal::Format(format @ (Format::RenLib | Format::Pos))) => {
            bail!("this is {format}, which only `gomoku convert --variations` reads")
        }
        other => Ok(other?),
    })
}

/// What `make` makes of the file's bytes; `-` is standard input.
pub fn read<T>(path: &Path, make: impl Fn(&[u8]) -> Result<T>) -> Result<T> {
    let read = || {
        let source: Box<dyn Read> = if path == Path::new("-") {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(path)?)
        };
        let mut bytes = Vec::new();
        // One byte over the limit is enough for a refusal.
        source.take(records::MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        make(&bytes)
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// Acts on every game in `text`. One that is refused, by the reader or by `check`, fails them all, so that none goes missing
/// unseen. The text is read twice, as a million short games would take far more memory than it.
pub fn for_each_game(
    text: &str,
    check: impl Fn(&Record) -> Result<()>,
    mut act: impl FnMut(Record) -> Result<()>,
) -> Result<()> {
    let (mut count, mut refused) = (0, None);
    records::read_each(text, |game| {
        count += 1;
        if refused.is_none() {
            refused =
                game.map_err(Into::into).and_then(|it| check(&it)).err().map(|it| (count, it));
        }
    })?;
    match refused {
        Some((_, refusal)) if count == 1 => return Err(refusal),
        Some((number, refusal)) => return Err(refusal).context(format!("game {number}")),
        None => {}
    }
    let mut outcome = Ok(());
    records::read_each(text, |game| {
        if let (Ok(()), Ok(record)) = (&outcome, game) {
            outcome = act(record);
        }
    })?;
    outcome
}
