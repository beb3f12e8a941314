//! What the computer answers in a puzzle.

use puzzles::Task;
use rules::{Moves, Point, Shape};
use serde::{Deserialize, Serialize};

/// A puzzle's solution, and the shapes to show as a first hint.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solution {
    pub line: Moves,
    /// The shapes on the board that the first move builds on, or the opponent's threat.
    pub shapes: Vec<Shape>,
}

/// What a position is as a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Examination {
    pub task: Task,
    /// Moves that the judge accepts. There may be more. Empty if no solution was found.
    pub first_moves: Moves,
    /// The solution that starts with the first of them.
    pub line: Moves,
}

/// The computer's answer to a move in a puzzle. Each variant's comment is exactly what it claims.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PuzzleReply {
    /// The task is done.
    Solved,
    /// The move is on the way to a solution, and this reply resists longest. The task can still be
    /// done, unless the solver's budget was too small to tell.
    Block(Point),
    /// The move is proven to win, but not in the way that the task asks. There is no reply.
    StillWins(OtherWin),
    /// The move fails the task and no win was found after it. This is the reason, and the reply.
    Refute(FailureReason, Point),
    /// The move stops the threat that the task is about, but neither it nor any other move that was
    /// found saves the game.
    StillLoses,
    /// The move left the defender no legal move, which draws the game.
    Draw,
    /// The opponent is proven to win, and this is how.
    Punish(Moves),
}

/// How a winning move differs from what the task asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum OtherWin {
    /// It passed up a five, or its win by fours takes more moves than the task allows.
    Slower,
    /// It wins, but not with the open four, fork or trap that is asked for.
    OtherShape,
    /// The move is not a four.
    NotAFour,
}

/// Why a move fails the task.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FailureReason {
    /// The defender makes five first.
    OwnFive,
    /// The move leaves no four on the board, so the defender may play anywhere. The attacker may
    /// still have a win.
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
