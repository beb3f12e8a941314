//! Piskvork's format: a header, then `x,y,ms` from 1, with y from the top, then a trailer.

use rules::Point;

use crate::{
    lines::lines,
    record::{Record, Sink},
    refusal::{MoveError, Refusal, quote},
};

pub fn is_psq(text: &str) -> bool {
    lines(text).any(|(_, line)| board_size(line).is_some())
}

/// Each header starts a game.
pub fn read(text: &str, sink: Sink) {
    let mut lines = lines(text).map(|(number, line)| (number, line.trim())).peekable();
    while let Some(size) = lines.find_map(|(_, line)| board_size(line)) {
        let body = std::iter::from_fn(|| lines.next_if(|(_, line)| board_size(line).is_none()));
        let size: String = size.split_whitespace().collect();
        sink(if size.eq_ignore_ascii_case("15x15") {
            read_moves(body.filter(|(_, line)| !line.trim_matches(',').is_empty()))
        } else {
            Err(Refusal::BoardSize(quote(&size)))
        });
    }
}

fn board_size(header: &str) -> Option<&str> {
    let header = header.trim_start_matches(|c: char| c == '\u{feff}' || c.is_whitespace());
    let (name, rest) = header.split_at_checked("piskvorky".len())?;
    name.eq_ignore_ascii_case("piskvorky").then(|| rest.split(',').next())?
}

fn read_moves<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> Result<Record, Refusal> {
    let mut record = Record::default();
    let (mut trailer, mut has_times) = (None, false);
    for (number, line) in lines {
        let next = record.next_number();
        let refuse = |error: MoveError| error.at(Some(number), next, line);
        let has_time = line.split(',').nth(2).is_some();
        match (coordinates(line), &trailer) {
            // Moves go on, so that line was a damaged move and not the start of the trailer.
            (Some(_), Some(damaged)) => return Err(Refusal::clone(damaged)),
            // `9,1` may be the start of `9,12,350`.
            (Some(_), None) if has_times && !has_time => return Err(refuse(MoveError::Unreadable)),
            (Some((x, y)), None) => {
                record.add(Point::from_top(x - 1, y - 1), None).map_err(refuse)?
            }
            (None, None) if is_damaged_move(line) => return Err(refuse(MoveError::Unreadable)),
            (None, None) => trailer = Some(refuse(MoveError::Unreadable)),
            (None, Some(_)) => {}
        }
        has_times |= has_time;
    }
    Ok(record)
}

fn coordinates(line: &str) -> Option<(i32, i32)> {
    let mut fields = line.split(',').map(|field| field.trim().parse::<i16>().ok().map(i32::from));
    fields.next()?.zip(fields.next()?)
}

/// A trailer starts with a player's name, or with the code 0 or -1.
fn is_damaged_move(line: &str) -> bool {
    let is_numeric = line.starts_with(char::is_numeric) || line.contains([',', '，', ';']);
    let letters = line.chars().filter(|c| c.is_alphabetic()).count();
    is_numeric && letters < 3 && !matches!(line.trim_end_matches(','), "0" | "-1")
}
