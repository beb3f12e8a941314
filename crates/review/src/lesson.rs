//! A lesson: the kind of a move's mistake, the better move, and the shapes that show it.

use puzzles::Task;
use rules::{Fork, Game, Moves, Point, Shape, ShapeKind};
use serde::{Deserialize, Serialize};

use crate::{
    Judgement, MistakeKind,
    crossing::{gained_by_block, lines_through},
};

/// The most moves of a line that a beginner can follow.
const SHORT: usize = 9;

/// The least fall in chance, in thousandths, that makes a four wasted, and that makes another move
/// slow.
const WASTED: u16 = 80;
pub(crate) const SLOW: u16 = 150;

/// Asks for the lesson of a move that has been judged.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LessonRequest {
    pub game: Game,
    /// The move that was played. It may be a forbidden move that ended the game.
    pub point: Point,
    pub judgement: Judgement,
}

impl LessonRequest {
    pub fn is_four(&self) -> bool {
        self.game.makes_four(self.point)
    }

    /// Whether the move lost enough to get a lesson, even if it overlooked no particular shape.
    pub fn lost_ground(&self) -> bool {
        let least = if self.is_four() { WASTED } else { SLOW };
        self.judgement.verdict.is_some() || self.judgement.fall(self.game.turn()) >= least
    }
}

/// What went wrong with a move. A line that is proven to win is played out to its five.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lesson {
    pub mistake: MistakeKind,
    /// Whether the move was a forbidden one, which ended the game.
    pub is_foul: bool,
    /// The fork that the mistake is about, if it is about one.
    pub fork: Option<Fork>,
    /// Where the opponent's lines cross, for [`MistakeKind::KeyPoint`].
    pub key_point: Option<Point>,
    /// The better move and its continuation, from the position before the move. Never empty.
    pub line: Moves,
    /// How the opponent takes advantage, from the position after the move. Empty after a forbidden
    /// move.
    pub refutation: Moves,
    /// What 再试一次 asks for. The better move does it, and the one that was played does not.
    pub task: Task,
}

/// What a better move does, in shapes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    /// The opponent's lines of two stones or more that it stands in the way of.
    pub blocks: Vec<Shape>,
    pub makes: Vec<Shape>,
}

impl Lesson {
    /// Whether it names a shape, and takes few moves to show.
    pub fn is_short(&self) -> bool {
        let kind = self.mistake.general();
        kind != MistakeKind::Slow
            && kind != MistakeKind::WastedFour
            && self.main_line().len() <= SHORT
    }

    /// Whether it is short, or one picture shows it.
    pub fn is_plain(&self) -> bool {
        self.is_short()
            || matches!(self.mistake, MistakeKind::KeyPoint | MistakeKind::HelpedOpponent)
    }

    /// Whether the better move only prolongs a game that was lost already.
    pub fn is_lost_anyway(&self) -> bool {
        matches!(self.task, Task::Delay(_))
    }

    /// Why the better move is better, where it is played in `game`.
    pub fn reason(&self, game: &Game) -> Reason {
        let (board, rule, us) = (game.board(), game.rule(), game.turn());
        let blocks = lines_through(board, rule, self.line[0], !us);
        Reason { blocks, makes: board.shapes(rule, self.line[0], us) }
    }

    /// The empty point that the page marks with the opponent's stone, if there is one.
    pub fn marked_point(&self) -> Option<Point> {
        let shows_reply =
            self.mistake.is_positional() || self.mistake == MistakeKind::HelpedOpponent;
        self.key_point.or(self.refutation.first().copied().filter(|_| shows_reply))
    }

    /// The line that the mistake is about: the win that was missed, or else the opponent's reply.
    pub fn main_line(&self) -> &Moves {
        if self.mistake.is_miss() { &self.line } else { &self.refutation }
    }

    /// The shapes that the page outlines and names, where `point` was played in `game`.
    pub fn outlined(&self, game: &Game, point: Point) -> Vec<Shape> {
        if self.mistake.is_positional() && !self.is_foul {
            self.reply_makes(game, point)
        } else if self.mistake == MistakeKind::HelpedOpponent
            && let Ok(next) = game.followed_by(&[point])
        {
            gained_by_block(&next, &self.refutation)
        } else {
            self.shapes(game, point)
        }
    }

    /// The shapes that the opponent's best reply makes after `point` is played in `game`, strongest
    /// first.
    pub fn reply_makes(&self, game: &Game, point: Point) -> Vec<Shape> {
        let (board, them) = (game.board().with(point, game.turn()), !game.turn());
        self.refutation.first().map(|&it| board.shapes(game.rule(), it, them)).unwrap_or_default()
    }

    /// The shapes that the mistake is about, where `point` was played in `game`. Those of a missed
    /// win are on the board before the move, and all others after it.
    pub fn shapes(&self, game: &Game, point: Point) -> Vec<Shape> {
        let (rule, us) = (game.rule(), game.turn());
        let made = game.board().shapes(rule, point, us);
        let shapes = match game.followed_by(&[point]) {
            _ if self.mistake.is_miss() => game.supporting_shapes(&self.line),
            Ok(_) if self.mistake == MistakeKind::WastedFour => made.into_iter().take(1).collect(),
            Ok(next) if let Some(at) = self.key_point => lines_through(next.board(), rule, at, !us),
            Ok(next) => match self.mistake.general() {
                MistakeKind::IgnoredThree => next.board().threats(rule, !us),
                MistakeKind::AllowedFork => {
                    let (index, _) = next.forced_fork(&self.refutation).unzip();
                    next.supporting_shapes(&self.refutation[..=index.unwrap_or(0)])
                }
                MistakeKind::IgnoredFour => next.supporting_shapes(&self.refutation[..1]),
                MistakeKind::HelpedOpponent => {
                    let gained = gained_by_block(&next, &self.refutation);
                    gained.iter().filter_map(|it| next.board().part_of(rule, it)).collect()
                }
                _ => next.supporting_shapes(&self.refutation),
            },
            Err(_) => made.into_iter().filter(|shape| shape.kind.is_threat()).collect(),
        };
        if !shapes.is_empty() {
            return shapes;
        }
        vec![Shape { kind: ShapeKind::Loose, color: us, stones: Moves(vec![point]) }]
    }
}
