use rules::{Point, ShapeKind};

use super::scene::Spot;

/// The board knows no language, and is handed all that it says.
#[derive(Clone, Copy)]
pub struct BoardWords {
    /// The board's own name.
    pub board: &'static str,
    /// For a screen reader.
    pub point: fn(Point, &Spot) -> String,
    pub shape: fn(ShapeKind) -> &'static str,
}

/// The board's name differs between languages, so a row is redrawn when the language changes.
impl PartialEq for BoardWords {
    fn eq(&self, other: &Self) -> bool {
        self.board == other.board
    }
}
