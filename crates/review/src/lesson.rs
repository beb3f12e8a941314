//! What a move can teach.

use puzzles::Task;
use rules::{Fork, Game, Moves, Point, Shape, ShapeKind};
use serde::{Deserialize, Serialize};

use crate::{Judgement, MistakeKind};

/// The least that a four must cost to be wasted, and another move to be slow, in thousandths.
const WASTED: u16 = 80;
const SLOW: u16 = 150;

/// A judged move, to be looked at for a lesson.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LessonRequest {
    pub game: Game,
    /// Forbidden, if it ended the game so.
    pub point: Point,
    pub judgement: Judgement,
}

impl LessonRequest {
    pub fn is_four(&self) -> bool {
        self.game.makes_four(self.point)
    }

    /// Whether the move has a lesson, though it may have overlooked nothing that has a name.
    pub fn lost_ground(&self) -> bool {
        let least = if self.is_four() { WASTED } else { SLOW };
        self.judgement.verdict.is_some() || self.judgement.fall(self.game.turn()) >= least
    }
}

/// A line that is proven to win goes on to its five.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lesson {
    pub mistake: MistakeKind,
    /// Whether the move was a forbidden one, which ended the game.
    pub is_foul: bool,
    /// The fork that the mistake is about, if it is about one.
    pub fork: Option<Fork>,
    /// From the position before the move; never empty, and starts with the better move.
    pub line: Moves,
    /// From the position after the move: how the opponent takes advantage. Empty after a foul.
    pub refutation: Moves,
    /// What 再试一次 asks for. The better move does it, and the one that was played does not.
    pub task: Task,
}

impl Lesson {
    /// The line that the mistake is about: the win that was missed, or else the opponent's reply.
    pub fn main_line(&self) -> &Moves {
        if self.mistake.is_miss() { &self.line } else { &self.refutation }
    }

    /// The shapes that the page outlines and names, where `point` was played in `game`.
    pub fn outlined(&self, game: &Game, point: Point) -> Vec<Shape> {
        if self.mistake.is_positional() && !self.is_foul {
            self.reply_makes(game, point)
        } else {
            self.shapes(game, point)
        }
    }

    /// Where `point` was played in `game`: what the opponent's best reply makes, the strongest first.
    pub fn reply_makes(&self, game: &Game, point: Point) -> Vec<Shape> {
        let (board, them) = (game.board().with(point, game.turn()), !game.turn());
        self.refutation.first().map(|&it| board.shapes(game.rule(), it, them)).unwrap_or_default()
    }

    /// What it is about, where `point` was played in `game`. A missed win's are on the board before
    /// the move, and the others' after it.
    pub fn shapes(&self, game: &Game, point: Point) -> Vec<Shape> {
        let (rule, us) = (game.rule(), game.turn());
        let made = game.board().shapes(rule, point, us);
        let shapes = match game.followed_by(&[point]) {
            _ if self.mistake.is_miss() => game.supporting_shapes(&self.line),
            Ok(_) if self.mistake == MistakeKind::WastedFour => made.into_iter().take(1).collect(),
            Ok(next) => match self.mistake.general() {
                MistakeKind::IgnoredThree => next.board().threats(rule, !us),
                MistakeKind::AllowedFork => {
                    let (index, _) = next.forced_fork(&self.refutation).unzip();
                    next.supporting_shapes(&self.refutation[..=index.unwrap_or(0)])
                }
                MistakeKind::IgnoredFour => next.supporting_shapes(&self.refutation[..1]),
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
