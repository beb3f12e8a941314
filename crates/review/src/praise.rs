//! Picks one good move from a review, and says why it was good.

use rules::{Color, Fork, Game, Point, Shape};

use crate::{Judgement, Review};

/// A block was the only good one if every other move is worse by this many thousandths.
const ONLY_MOVE: u16 = 200;
/// The most that a good move may cost, in thousandths.
const HARMLESS: u16 = 50;

/// Why a move was good and not obvious, from the least to the most impressive. Each comment is
/// exactly what the variant claims.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Praise {
    /// The opponent could have made a fork on its point.
    TookFork(Fork),
    /// It blocks an open three, and the best other move seems far worse.
    RightEnd,
    /// It makes a fork, and is proven to win.
    Fork(Fork),
}

impl Praise {
    /// The shapes to show, where `point` was played in `game`: the opponent's before the move, or
    /// ours including it.
    pub fn shapes(self, game: &Game, point: Point) -> Vec<Shape> {
        let (board, rule, us) = (game.board(), game.rule(), game.turn());
        match self {
            Self::RightEnd => board.threats(rule, !us).into_iter().take(1).collect(),
            Self::TookFork(_) => {
                game.passed().map(|it| it.supporting_shapes(&[point])).unwrap_or_default()
            }
            Self::Fork(_) => {
                board.shapes(rule, point, us).into_iter().filter(|it| it.kind.is_threat()).collect()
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
            Some((praise, lead(judgement, mover), number))
        });
        praised.max().map(|(praise, _, number)| (number, praise))
    }
}

/// How much better the move is than the best other move, in thousandths.
fn lead(judgement: &Judgement, mover: Color) -> u16 {
    let other = judgement.other.as_ref().map_or(1000, |other| other.evaluation.chance_of(mover));
    judgement.after.chance_of(mover).saturating_sub(other)
}

fn praise(game: &Game, point: Point, judgement: &Judgement) -> Option<Praise> {
    let (board, rule, us) = (game.board(), game.rule(), game.turn());

    let threat = board.threats(rule, !us).first().map(|shape| shape.kind);
    let left = || board.with(point, us).threats(rule, !us).first().map(|shape| shape.kind);
    match (board.fork(rule, point, us), threat) {
        _ if judgement.fall(us) > HARMLESS || judgement.after.winner == Some(!us) => None,
        (Some(fork), _) if judgement.after.winner == Some(us) => Some(Praise::Fork(fork)),
        (_, Some(three)) if three.is_open_three() && left().is_none() => {
            (lead(judgement, us) >= ONLY_MOVE).then_some(Praise::RightEnd)
        }
        (_, Some(_)) => None,
        (_, None) => board.fork(rule, point, !us).map(Praise::TookFork),
    }
}
