//! What the computer answers in a puzzle.

use rules::{Moves, Point, Shape};
use serde::{Deserialize, Serialize};

/// A solution, and what to look at first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solution {
    pub line: Moves,
    /// On the board: what the first move builds on, or the opponent's threat.
    pub shapes: Vec<Shape>,
}

/// What the defender says to a move. Each is a claim about the position, and claims nothing more.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PuzzleReply {
    /// The task is done.
    Solved,
    /// The move keeps to the task, and this is the most stubborn reply. The task can still be done,
    /// unless the solver's budget was too small to tell.
    Block(Point),
    /// The move is proven to win, but the task is not done by it or after it. There is no reply.
    StillWins(OtherWin),
    /// The task is not done by the move or after it, no win was found, and this is the reply.
    Refute(FailureReason, Point),
    /// The move left the defender no legal one, which draws the game.
    Draw,
    /// The opponent is proven to win, and this is how.
    Punish(Moves),
}

/// How a move that wins strays from the task.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum OtherWin {
    /// It passed up a five, or its win by fours takes more moves than the task allows.
    Slower,
    /// It wins, but not with the open four, fork or trap that is asked for.
    OtherShape,
    /// It is no four.
    NotAFour,
}

/// What the defender's reply achieves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FailureReason {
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
    /// No win is proven within the budget. There may be one all the same.
    NoWinFound,
    /// The move is a four, and after this block the opponent still threatens to win.
    PutOff,
    /// The solver could not tell whether the move holds.
    Unclear,
    /// The move seems to give up too much.
    NoBetter,
}
