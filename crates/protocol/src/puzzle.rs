//! 练习: what a puzzle asks, and what the defender says to a move.

use rules::{Moves, Point, Shape};
use serde::{Deserialize, Serialize};

/// It stays the same for a whole attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Goal {
    pub task: Task,
    /// The number of moves in the puzzle's own position.
    pub given: usize,
}

/// An attack ends with the first move that cannot be stopped. Up to [`Task::Trap`], every move must
/// be a four or a five.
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
    /// Any moves, each of which is proven to win within the coach's budget.
    Threats,
    /// The same, where the first is a double three.
    DoubleThree,
    /// The same, where the first is no four and no open three.
    QuietWin,
    /// One move that keeps the opponent from such a win. A four must leave none threatened once it
    /// is blocked.
    Hold(ThreatLevel),
    /// One move other than that `played`: the `better` one, or any after which the chance between
    /// engines seems to be at `least` so many thousandths.
    Improve { played: Point, better: Point, least: u16 },
}

impl Task {
    pub fn is_by_fours(self) -> bool {
        !self.is_by_threats() && !matches!(self, Self::Hold(_) | Self::Improve { .. })
    }

    pub fn is_by_threats(self) -> bool {
        matches!(self, Self::Threats | Self::DoubleThree | Self::QuietWin)
    }
}

/// Ways for the opponent to win. Each includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum ThreatLevel {
    Five,
    /// That there is no VCF is proven.
    Fours,
    /// A double three that a short search proves to win.
    Fork,
    /// Any win that is proven within the coach's budget.
    Threats,
}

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
