//! Picks one good move from a review, and says why it was good.

use rules::{Color, Fork, Game, Point, Shape, ShapeKind};

use crate::{Judgement, Review};

/// A block was the only good one if every other move is worse by this many thousandths.
const ONLY_MOVE: u16 = 200;
/// The most that a good move may cost, in thousandths.
const HARMLESS: u16 = 50;

/// Why a move was good, from the least to the most impressive. Each comment is exactly what the
/// variant claims.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Praise {
    /// It makes an open two.
    OpenTwo,
    /// The opponent had one way to five, and now has none.
    BlockedFour,
    /// It makes an open three, and the opponent had no threat.
    OpenThree,
    /// The opponent could have made a fork on its point.
    TookFork(Fork),
    /// The opponent had an open three, and now has none.
    BlockedThree,
    /// It blocks an open three, and the best other move seems far worse.
    RightEnd,
    /// It makes an open four, and wins.
    OpenFour,
    /// It makes a fork, and is proven to win.
    Fork(Fork),
}

impl Praise {
    /// The shapes to show, where `point` was played in `game`: the opponent's before the move, or
    /// ours including it.
    pub fn shapes(self, game: &Game, point: Point) -> Vec<Shape> {
        let (board, rule, us) = (game.board(), game.rule(), game.turn());
        match self {
            Self::BlockedFour | Self::BlockedThree | Self::RightEnd => {
                board.threats(rule, !us).into_iter().take(1).collect()
            }
            Self::TookFork(_) => {
                game.passed().map(|it| it.supporting_shapes(&[point])).unwrap_or_default()
            }
            _ => {
                let least =
                    if self == Self::OpenTwo { ShapeKind::OpenTwo } else { ShapeKind::SplitThree };
                board.shapes(rule, point, us).into_iter().filter(|it| it.kind >= least).collect()
            }
        }
    }
}

impl Review {
    /// The number and praise of the best move for which `counts` is true. `None` until the review
    /// is finished.
    pub fn good_move(&self, counts: impl Fn(usize) -> bool) -> Option<(usize, Praise)> {
        let numbers =
            (1..=self.game().moves().len()).filter(|&it| self.is_finished() && counts(it));
        let praised = numbers.filter(|&it| self.lesson(it).is_none()).filter_map(|number| {
            let (judgement, mover) = (self.judgement(number)?, self.color_of(number));
            let game = self.game().rewound_to(number - 1);
            let praise = praise(&game, self.moves()[number - 1], judgement)?;
            // Prefer any move that was played before the game was proven lost.
            let is_lost = judgement.after.winner == Some(!mover);
            Some((!is_lost, praise, lead(judgement, mover), number))
        });
        praised.max().map(|(_, praise, _, number)| (number, praise))
    }
}

/// How much better the move is than the best other move, in thousandths.
fn lead(judgement: &Judgement, mover: Color) -> u16 {
    let other = judgement.other.as_ref().map_or(1000, |other| other.evaluation.chance_of(mover));
    judgement.after.chance_of(mover).saturating_sub(other)
}

fn praise(game: &Game, point: Point, judgement: &Judgement) -> Option<Praise> {
    let (board, rule, us) = (game.board(), game.rule(), game.turn());
    let made = board.shapes(rule, point, us).first().map(|shape| shape.kind);
    let threat = board.threats(rule, !us).first().map(|shape| shape.kind);
    let left = || board.with(point, us).threats(rule, !us).first().map(|shape| shape.kind);
    let wins = judgement.after.winner == Some(us);
    Some(match (made, board.fork(rule, point, us), threat) {
        _ if judgement.fall(us) > HARMLESS => return None,
        (Some(ShapeKind::OpenFour), ..) if wins => Praise::OpenFour,
        (_, Some(fork), _) if wins => Praise::Fork(fork),
        (.., Some(ShapeKind::Four)) if left() < threat => Praise::BlockedFour,
        (.., Some(three)) if three.is_open_three() && left().is_none() => {
            if lead(judgement, us) >= ONLY_MOVE { Praise::RightEnd } else { Praise::BlockedThree }
        }
        (.., Some(_)) => return None,
        _ if let Some(fork) = board.fork(rule, point, !us) => Praise::TookFork(fork),
        (Some(three), ..) if three.is_open_three() => Praise::OpenThree,
        (Some(ShapeKind::OpenTwo), ..) => Praise::OpenTwo,
        _ => return None,
    })
}
