use rules::{Point, SwapChoice};

/// What the player wants of the screen that is shown, whether by tap, button or key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// It previews first if the settings say so.
    Tap(Point),
    /// The keyboard's cursor came to a point.
    Select(Point),
    Confirm,
    Cancel,
    /// In a fair start.
    Choose(SwapChoice),
    Undo,
    Redo,
    Restart,
    Hint,
    /// Through a game, by this many moves.
    Step(isize),
    /// To a later or earlier variation.
    Branch(isize),
    /// To the position after this many moves, or the last.
    GoTo(usize),
}
