//! What a move can teach.

use rules::{Game, Moves, Point, Shape, ShapeKind};
use serde::{Deserialize, Serialize};

use crate::{Judgement, Task};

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
        !self.game.board().fours(self.game.rule(), self.point, self.game.turn()).is_empty()
    }

    /// Whether the move has a lesson, though it may have overlooked nothing that has a name.
    pub fn gave_ground(&self) -> bool {
        let least = if self.is_four() { WASTED } else { SLOW };
        self.judgement.verdict.is_some() || self.judgement.fall(self.game.turn()) >= least
    }
}

/// Each is a claim about the move. A side *has an open three* while it could legally make an open
/// four, and the better move of a defence is one after which that fault's win is not there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum MistakeKind {
    /// A five was there.
    MissedFive,
    /// The opponent had one way to five, which could be blocked and was not.
    IgnoredFour,
    /// The opponent had an open three, and still has. The move is no four.
    IgnoredThree,
    /// A win by fours was there, and the move is no step in one.
    MissedVcf,
    /// It blocks an open three and is proven to lose. No loss is proven after another block.
    WrongEnd,
    /// The opponent now wins by a fork, which it makes at once or reaches by fours and open threes.
    AllowedFork,
    /// The opponent now wins by fours.
    AllowedVcf,
    /// White now wins by fours, the last of which Black is forbidden to block.
    FoulTrap,
    /// It is a four, after whose block no fours win, and the chances seem to fall.
    WastedFour,
    /// A win was there that needs threes, and none is proven after the move.
    MissedThreats,
    /// The chances seem to fall.
    Slow,
}

impl MistakeKind {
    pub const ALL: [Self; 11] = [
        Self::MissedFive,
        Self::IgnoredFour,
        Self::IgnoredThree,
        Self::MissedVcf,
        Self::WrongEnd,
        Self::AllowedFork,
        Self::AllowedVcf,
        Self::FoulTrap,
        Self::WastedFour,
        Self::MissedThreats,
        Self::Slow,
    ];

    /// As the command line and the stored formats write it.
    pub fn name(self) -> &'static str {
        match self {
            Self::MissedFive => "missed-five",
            Self::IgnoredFour => "ignored-four",
            Self::IgnoredThree => "ignored-three",
            Self::MissedVcf => "missed-vcf",
            Self::WrongEnd => "wrong-end",
            Self::AllowedFork => "allowed-fork",
            Self::AllowedVcf => "allowed-vcf",
            Self::FoulTrap => "foul-trap",
            Self::WastedFour => "wasted-four",
            Self::MissedThreats => "missed-threats",
            Self::Slow => "slow",
        }
    }

    /// Whether it is about a win of the player's own, rather than the opponent's reply.
    pub fn is_miss(self) -> bool {
        matches!(self, Self::MissedFive | Self::MissedVcf | Self::MissedThreats)
    }
}

/// A line that is proven to win goes on to its five.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lesson {
    pub mistake: MistakeKind,
    /// From the position before the move; never empty, and starts with the better move.
    pub line: Moves,
    /// From the position after the move: how the opponent takes advantage. Empty after a foul.
    pub refutation: Moves,
    /// What 再试一次 asks for. The better move does it, and the one that was played does not.
    pub task: Task,
}

impl Lesson {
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
            Ok(next) => match self.mistake {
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
