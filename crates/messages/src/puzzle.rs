//! 练习: what a puzzle asks, and what the defender says to a move.

use rules::Point;
use serde::{Deserialize, Serialize};

/// It stays the same for a whole attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Goal {
    pub task: Task,
    /// The number of moves in the puzzle's own position.
    pub given: usize,
}

/// Every move must be a four or a five, and the last is the first that cannot be stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    /// Five, at once.
    Five,
    /// An open four, at once.
    OpenFour,
    /// A four and an open three in one move, and the win with the next.
    FourThree,
    /// A win by fours in at most this many moves of the attacker.
    VcfWithin(u8),
    /// A win by any number of fours.
    Vcf,
    /// Any number of fours, the last of which has one block, forbidden to Black.
    Trap,
}

/// What the defender says to a move. Each is a claim about the position, and claims nothing more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Defence {
    /// The task is done: five is made, or cannot be stopped.
    Resign,
    /// The move keeps to the task, and this is the forced block. The task can still be done, unless
    /// the solver's budget was too small to tell.
    Block(Point),
    /// The move is proven to win, but the task is not done by it or after it. There is no reply.
    StillWins(Detour),
    /// The task is not done by the move or after it, no win was found, and this is the reply.
    Refute(Escape, Point),
    /// The move left the defender no legal one, which draws the game.
    Draw,
}

/// How a move that wins strays from the task.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Detour {
    /// It passed up a five, or its win by fours takes more moves than the task allows.
    Slower,
    /// It wins by fours, but not with the open four, four-three or trap that is asked for.
    OtherShape,
    /// It is no four.
    NotAFour,
}

/// What the defender's reply achieves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Escape {
    /// The defender makes five first.
    OwnFive,
    /// The move is no four and leaves none standing, so the defender is free to choose. The
    /// attacker may yet have a win.
    NotAFour,
    /// The block makes a four that the attacker cannot answer with a four, and no fours win.
    CounterFour,
    /// After the block it is proven that no sequence of fours wins. Threes might.
    FoursRunOut,
    /// After the block the task cannot be done. Whether fours win in another way is not known.
    OutOfReach,
}
