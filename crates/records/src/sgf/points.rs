//! The values that name points and colours. A point is its column and then its row from the top,
//! as letters.

use rules::{Color, Point, Step};

use crate::refusal::MoveError;

pub fn step(written: &str) -> Result<Step, MoveError> {
    if written.is_empty() || written.eq_ignore_ascii_case("tt") {
        return Ok(Step::Pass);
    }
    let [x, y] = letters(written).ok_or(MoveError::Unreadable)?;
    Point::from_top(x, y).map(Step::Stone).ok_or(MoveError::OffBoard)
}

pub fn color_named(letter: &str) -> Option<Color> {
    match letter {
        "B" | "b" | "1" => Some(Color::Black),
        "W" | "w" | "2" => Some(Color::White),
        _ => None,
    }
}

/// One point, or the rectangle between two, as in `aa:cc`.
pub fn area(written: &str) -> Option<Vec<Point>> {
    let (from, to) = written.split_once(':').unwrap_or((written, written));
    let ([left, top], [right, bottom]) = (letters(from)?, letters(to)?);
    let points = (top..=bottom).flat_map(|y| (left..=right).map(move |x| Point::from_top(x, y)));
    points.collect::<Option<Vec<_>>>().filter(|points| !points.is_empty())
}

/// Two letters' places in the alphabet.
pub fn letters(written: &str) -> Option<[i32; 2]> {
    let pair: [u8; 2] = written.as_bytes().try_into().ok()?;
    let place = |letter: u8| i32::from(letter.to_ascii_lowercase() - b'a');
    pair.iter().all(u8::is_ascii_alphabetic).then(|| pair.map(place))
}

pub fn write(sgf: &mut String, point: Point) {
    sgf.push(char::from(b'a' + point.column() as u8));
    sgf.push(char::from(b'a' + point.row_from_top() as u8));
}

/// The value of an arrow or a line.
pub fn point_pair(from: Point, to: Point) -> String {
    let mut value = String::new();
    write(&mut value, from);
    value.push(':');
    write(&mut value, to);
    value
}
