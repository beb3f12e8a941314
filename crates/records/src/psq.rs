//! Piskvork's format: a header, then `x,y,ms` from 1, with y from the top.

use rules::Point;

use crate::{Record, Refusal, refusal::quote};

/// `None` if `text` is not in this format.
pub fn read(text: &str) -> Option<Result<Record, Refusal>> {
    let mut lines = text.split(['\r', '\n']).map(str::trim).filter(|line| !line.is_empty());
    let size = lines.find_map(|line| {
        let (name, rest) =
            line.trim_start_matches('\u{feff}').split_at_checked("piskvorky".len())?;
        name.eq_ignore_ascii_case("piskvorky").then(|| rest.split(',').next())?
    })?;
    let size: String = size.split_whitespace().collect();
    if !size.eq_ignore_ascii_case("15x15") {
        return Some(Err(Refusal::BoardSize(quote(&size))));
    }
    Some(read_moves(lines))
}

fn read_moves<'a>(lines: impl Iterator<Item = &'a str>) -> Result<Record, Refusal> {
    let mut record = Record::default();
    let mut end = None;
    for line in lines {
        match (coordinates(line), end) {
            (None, _) => end = end.or(Some(line)),
            (Some((x, y)), None) => record.add(Point::from_top(x - 1, y - 1), None, line)?,
            // Moves go on, so that line was a damaged move and not the start of the trailer.
            (Some(_), Some(damaged)) => {
                return Err(Refusal::Unreadable(record.next_number(), quote(damaged)));
            }
        }
    }
    Ok(record)
}

fn coordinates(line: &str) -> Option<(i32, i32)> {
    let mut fields = line.split(',').map(|field| field.trim().parse::<i16>().ok().map(i32::from));
    fields.next()?.zip(fields.next()?)
}
