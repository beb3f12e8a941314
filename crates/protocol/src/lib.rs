//! The messages between the page and its workers, as plain data. Internal to this workspace.

mod hint;
mod puzzle;
mod read_request;

use puzzles::{Goal, Task};
use review::{EvaluatedLine, ReviewJob, ReviewJobResult};
use rules::{Game, Level, Moves, OpeningAction, OpeningState, Point};
use serde::{Deserialize, Serialize};

pub use self::{
    hint::{Hint, HintReason},
    puzzle::{Examination, FailureReason, OtherWin, PuzzleReply, Solution},
    read_request::{PictureReply, ReadRequest},
};

/// Serialises a request or a reply, in postcard's format.
pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).unwrap_or_default()
}

pub fn decode<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}

/// A question with the id that its replies will carry.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request<Q> {
    pub id: u32,
    pub question: Q,
}

/// A request gets any number of progress replies, and then a last one. Decoding a `Reply<()>` reads
/// only `id` and `is_last`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reply<A> {
    pub id: u32,
    pub is_last: bool,
    pub answer: A,
}

impl<A> Reply<A> {
    pub fn last(id: u32, answer: A) -> Self {
        Self { id, is_last: true, answer }
    }
}

/// A question always carries its whole position, so the worker can be replaced at any time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    Move {
        game: Game,
        level: Level,
        seed: u32,
    },
    Hint(Game),
    Review(ReviewJob),
    /// Answer the player's last move in a puzzle.
    Defend {
        game: Game,
        goal: Goal,
    },
    /// Search the benchmark's positions to this depth.
    Benchmark(i32),
    /// The shortest solution of a puzzle from this position, as an [`Answer::Solution`]. The player
    /// is to move.
    SolveFor {
        game: Game,
        goal: Goal,
    },
    /// The best `lines` moves and those that the player has `picked`, within about `nodes` nodes in all. Every reply is an
    /// [`Answer::Analysis`].
    Analyse {
        game: Game,
        lines: u8,
        #[serde(default)]
        picked: Moves,
        nodes: u64,
    },
    /// The computer's next step under an opening rule, such as Swap2.
    Step {
        game: Game,
        opening_state: OpeningState,
        level: Level,
        seed: u32,
    },
    /// Whether a short search proves that the side to move loses.
    IsLost(Game),
    /// Up to `most` right first moves for `task` in this position, or without one for the plainest
    /// task that has any. The answer is an [`Answer::Examined`], unless no task has.
    Examine {
        game: Game,
        task: Option<Task>,
        most: u8,
    },
}

impl Question {
    /// `None` for the benchmark, which has games of its own.
    pub fn game(&self) -> Option<&Game> {
        match self {
            Self::Move { game, .. }
            | Self::Hint(game)
            | Self::Defend { game, .. }
            | Self::Analyse { game, .. }
            | Self::Step { game, .. }
            | Self::IsLost(game)
            | Self::Examine { game, .. }
            | Self::SolveFor { game, .. } => Some(game),
            Self::Review(job) => Some(job.game()),
            Self::Benchmark(_) => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Move(Point),
    Hint(Hint),
    Review(ReviewJobResult),
    PuzzleReply(PuzzleReply),
    Benchmark {
        moves: Moves,
        nodes: u32,
    },
    /// The question has no answer in this position: there is no legal move, or no solution.
    Nothing,
    /// Progress towards a move or a hint: the best point once this depth is searched.
    Searching {
        depth: u8,
        best: Point,
    },
    Analysis(Analysis),
    OpeningActions(Vec<OpeningAction>),
    IsLost(bool),
    Solution(Solution),
    Examined(Examination),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Analysis {
    /// The best lines, best first, each with a different first move. Empty if the game is over.
    pub lines: Vec<EvaluatedLine>,
    /// The number of nodes searched so far.
    pub nodes: u64,
}
