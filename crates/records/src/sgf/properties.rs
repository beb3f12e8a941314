//! What SGF's property names mean, as far as the readers and the writer share it.

use rules::{BadSetup, Color, Mark, Node, POINTS, Setup};

use super::{
    escape::unescape,
    points::{area, color_named, letters},
};
use crate::refusal::{MoveError, Refusal, quote};

/// One value of a property, as the file has it.
#[derive(Clone)]
pub struct Property<'a> {
    /// In capitals.
    pub name: std::borrow::Cow<'a, str>,
    /// With its escapes.
    pub value: &'a str,
}

/// These describe the file, so each file that is written has its own.
pub const FILE_FORMAT: [&str; 4] = ["FF", "GM", "CA", "SZ"];

/// These describe a whole game or its file, and not one position.
pub const GAME_INFORMATION: [&str; 25] = [
    "AN", "AP", "BR", "BT", "CP", "DT", "EV", "GC", "GN", "HA", "KM", "ON", "OT", "PB", "PC", "PW",
    "RE", "RO", "RU", "SO", "ST", "TM", "US", "WR", "WT",
];

pub fn name_of_mark(mark: Mark) -> &'static str {
    ["TR", "CR", "SQ", "MA"][mark as usize]
}

pub fn is_move(name: &str) -> bool {
    matches!(name, "B" | "W")
}

/// Whether it adds or removes stones without a move.
pub fn is_set_up(name: &str, value: &str) -> bool {
    matches!(name, "AB" | "AW" | "AE") && !value.trim().is_empty()
}

/// Applies `AB`, `AW` or `AE`.
pub fn set_up(setup: &mut Setup, name: &str, value: &str) -> Result<(), Refusal> {
    let points = area(value).ok_or_else(|| Refusal::SetUpPoint(quote(value)))?;
    let (color, mut is_named) = (color_named(&name[1..]), [false; POINTS]);
    points.iter().for_each(|point| is_named[point.index()] = true);
    for (own, stones) in Color::BOTH.into_iter().zip([&mut setup.black, &mut setup.white]) {
        if let Some(&taken) = stones.iter().find(|it| color == Some(!own) && is_named[it.index()]) {
            return Err(BadSetup::UsedTwice(taken).into());
        }
        stones.retain(|stone| !is_named[stone.index()]);
        stones.extend(points.iter().filter(|_| color == Some(own)));
    }
    Ok(())
}

/// Refuses another size of board, and what may be a damaged move number `number`.
pub fn check(name: &str, value: &str, number: usize) -> Result<(), Refusal> {
    let is_damaged_move = match name {
        "SZ" if !value.split(':').all(|size| size.trim() == "15") => {
            let (columns, rows) = value.split_once(':').unwrap_or((value, value));
            return Err(Refusal::BoardSize(format!("{}x{}", quote(columns), quote(rows))));
        }
        // The one-letter properties that SGF has had, and whose values may be two letters.
        "B" | "W" | "C" | "N" | "L" | "M" => false,
        // A point under no name, or under a mistyped one, is a move that has lost its colour.
        "" | "BB" | "WW" => true,
        _ => name.len() == 1 && letters(value).is_some(),
    };
    let written = if value.is_empty() { "[]" } else { value };
    if is_damaged_move { Err(MoveError::Unreadable.at(None, number, written)) } else { Ok(()) }
}

/// The text of a property that `node` only carries, such as `N` (its name) or `GC` (a remark on
/// the game).
pub fn property_text(node: Node, name: &str) -> Option<String> {
    let values = node.properties().filter(|it| it.0 == name).map(|it| unescape(it.1));
    Some(values.collect::<Vec<_>>().join("\n")).filter(|text| !text.is_empty())
}
