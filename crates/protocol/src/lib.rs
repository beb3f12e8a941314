//! What the page and the worker say to each other, and how a review is put together from the
//! answers. Internal to this workspace.

mod hint;
mod judge;
mod judgement;
mod lesson;
mod level;
mod moments;
mod praise;
mod puzzle;
mod read_request;
mod review;
mod search;

use rules::{Game, Moves, OpeningAction, OpeningState, Point};
use serde::{Deserialize, Serialize};

pub use self::{
    hint::{Hint, HintReason},
    judge::judge,
    judgement::{Evaluation, Judgement, Verdict},
    lesson::{Lesson, LessonRequest, MistakeKind},
    level::Level,
    moments::MOST_MOMENTS,
    praise::Praise,
    puzzle::{FailureReason, Goal, OtherWin, PuzzleReply, Solution, Task, ThreatLevel},
    read_request::ReadRequest,
    review::Review,
    search::{Analysis, Effort, EvaluatedLine, LINE_LENGTH, SearchRequest},
};

/// A request or reply as it travels.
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

/// A request yields any number of replies that tell its progress, and then the last one.
/// Decoding a `Reply<()>` reads only the head.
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

/// The first variant of a [`Question`] or an [`Answer`], which is a move. It travels alike, and
/// spares a first game's worker the code for all the others.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Only<T> {
    Move(T),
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
    /// One search of a review.
    Search(SearchRequest),
    /// The shortest VCF for the side to move.
    Solve(Game),
    /// Answer the player's last move in a puzzle.
    Defend {
        game: Game,
        goal: Goal,
    },
    /// Search the benchmark's positions to this depth.
    Benchmark(i32),
    /// The shortest way on to a puzzle's goal, as an [`Answer::Solution`]. The player is to move.
    SolveFor {
        game: Game,
        goal: Goal,
    },
    /// The best moves, within about so many nodes in all. Progress and the end are each an
    /// [`Answer::Analysis`].
    Analyse {
        game: Game,
        lines: u8,
        nodes: u64,
    },
    /// The computer's next step in a fair start.
    Step {
        game: Game,
        opening_state: OpeningState,
        seed: u32,
    },
    /// Whether a short search proves that the side to move loses.
    IsLost(Game),
    /// The lesson of a move in a review, if it has one.
    Lesson(Box<LessonRequest>),
}

impl Question {
    /// `None` for the benchmark, which has games of its own.
    pub fn game(&self) -> Option<&Game> {
        match self {
            Self::Move { game, .. }
            | Self::Hint(game)
            | Self::Search(SearchRequest { game, .. })
            | Self::Solve(game)
            | Self::Defend { game, .. }
            | Self::Analyse { game, .. }
            | Self::Step { game, .. }
            | Self::IsLost(game)
            | Self::SolveFor { game, .. } => Some(game),
            Self::Lesson(request) => Some(&request.game),
            Self::Benchmark(_) => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Move(Point),
    Hint(Hint),
    Line(EvaluatedLine),
    Vcf(Moves),
    PuzzleReply(PuzzleReply),
    Benchmark {
        moves: Moves,
        nodes: u32,
    },
    /// The position has no such thing: no legal move, or no VCF.
    Nothing,
    /// Progress towards a move or a hint: the best point once this depth is searched.
    Searching {
        depth: u8,
        best: Point,
    },
    Analysis(Analysis),
    OpeningActions(Vec<OpeningAction>),
    IsLost(bool),
    Lesson(Lesson),
    Solution(Solution),
}
