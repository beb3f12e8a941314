//! Checks that a hint's reason and shapes are true of the position.

use std::collections::HashSet;

use engine::Engine;
use protocol::{Hint, HintReason};
use rules::{Board, Direction, Four, Game, IllegalMove, Outcome, Point};

use super::rulebook_checks::{
    SOLVER_BUDGET, fives, fork_on, has_open_three, has_vcf, is_shape, legal_moves, strength,
    with_turn,
};

pub fn holds(game: &Game, hint: &Hint) -> bool {
    let after = game.board().with(hint.point, game.turn());
    let board_of = |color| if color == game.turn() { &after } else { game.board() };
    reason_holds(game, hint.point, hint.reason)
        && hint.now.iter().all(|it| it.color == hint.now[0].color)
        && hint.now.iter().all(|it| is_shape(game.board(), game.rule(), it))
        && hint.then.iter().all(|it| is_shape(board_of(it.color), game.rule(), it))
}

fn reason_holds(game: &Game, point: Point, reason: HintReason) -> bool {
    let Ok(after) = game.followed_by(&[point]) else { return false };
    let (board, rule, us, them) = (game.board(), game.rule(), game.turn(), !game.turn());
    let (fours, threes) = (board.fours(rule, point, us), board.open_threes(rule, point, us));
    let (threats, our_fives) = (fives(game, them), fives(game, us));
    let is_safe = || fives(&after, them).is_empty();
    let was_calm = || threats.is_empty() && !has_open_three(game, them);
    match reason {
        HintReason::Five => after.outcome() == Some(Outcome::Win(us)),
        HintReason::OpenFour => game.is_vcf(&[point]) && fours.iter().any(Four::is_open),
        HintReason::DoubleFour => game.is_vcf(&[point]) && fours.len() > 1,
        HintReason::Trap => game.is_vcf(&[point]) && fives(&after, us).len() == 1,
        HintReason::FourThree => !threes.is_empty() && wins_by_fours(game, point, 1),
        HintReason::Vcf => wins_by_fours(game, point, usize::MAX),
        HintReason::UnstoppableFour => our_fives.is_empty() && threats.len() > 1,
        HintReason::ForbiddenBlock { point, foul } => {
            our_fives.is_empty()
                && threats == [point]
                && matches!(game.check(point), Err(IllegalMove::Forbidden(why)) if why.foul == foul)
        }
        HintReason::BlockFour => threats == [point] && is_safe(),
        HintReason::BlockThree => {
            has_open_three(game, them) && is_safe() && !has_open_three(&after, them)
        }
        HintReason::UnstoppableThree => {
            has_open_three(game, them)
                && legal_moves(game).all(|(_, next)| has_open_three(&next, them))
        }
        HintReason::StopVcf => {
            let passed = with_turn(game, them);
            fours.is_empty()
                && Engine::on(&passed)
                    .vcf(SOLVER_BUDGET)
                    .line()
                    .is_some_and(|it| passed.is_vcf(&it))
                && !has_vcf(&after, &mut HashSet::new())
        }
        HintReason::Four => is_safe() && !fours.is_empty(),
        HintReason::DoubleThree => was_calm() && threes.len() > 1,
        HintReason::OpenThree => was_calm() && threes.len() == 1,
        HintReason::Centre => *board == Board::default() && point == Point::CENTER,
        HintReason::StopFork(fork, at) => {
            fork_on(game, at, them) == Some(fork) && fork_on(&after, at, them).is_none()
        }
        HintReason::PrepareFork(fork, at) => {
            fork_on(game, at, us).is_none() && fork_on(&after, at, us) == Some(fork)
        }
        HintReason::Cut => was_calm() && strength(game, point, them) > 2,
        HintReason::Join => was_calm() && strength(game, point, us) == 2,
        HintReason::Hinder => was_calm() && strength(game, point, them) == 2,
        HintReason::Build => was_calm() && shares_a_five(game, point),
        HintReason::Best => was_calm(),
    }
}

/// Whether a four on `first`, its block and up to `more` fours win.
fn wins_by_fours(game: &Game, first: Point, more: usize) -> bool {
    let line = || {
        let start = [first, *fives(&game.followed_by(&[first]).ok()?, game.turn()).first()?];
        let mut engine = Engine::on(&game.followed_by(&start).ok()?);
        let rest = engine.shortest_vcf(SOLVER_BUDGET).line()?;
        (rest.len().div_ceil(2) <= more).then(|| [&start, &rest[..]].concat())
    };
    line().is_some_and(|line| game.is_vcf(&line))
}

fn shares_a_five(game: &Game, point: Point) -> bool {
    let us = game.turn();
    Direction::ALL.into_iter().any(|direction| {
        let [back, ahead] = [-1, 1].map(|sign| {
            let points = (1..5).map_while(|steps| point.step(direction, sign * steps));
            points.map(|it| game.board()[it]).take_while(|&it| it != Some(!us)).collect::<Vec<_>>()
        });
        back.len() + ahead.len() >= 4 && [back, ahead].concat().contains(&Some(us))
    })
}

#[cfg(test)]
mod tests {
    use rules::{Fork, Rule};

    use super::*;

    #[test]
    fn false_reasons_are_caught() {
        for (moves, point, reason) in [
            ("h8a1i8a3j8a5k8", "l8", HintReason::BlockFour),
            ("setup.c3d3e3k11l11m11..w.", "f3", HintReason::BlockThree),
            ("h8h9i8i9j8", "k8", HintReason::UnstoppableThree),
            ("e8d8f8a1g8a5h9a9h10", "o1", HintReason::StopVcf),
            ("h8g8i8a1j8a5", "k8", HintReason::Vcf),
            ("h8g8", "i8", HintReason::Join),
            ("h8a1i8", "g9", HintReason::Cut),
            ("h8a1i8", "j8", HintReason::StopFork(Fork::DoubleThree, Point::CENTER)),
            ("h8", "a2", HintReason::Hinder),
            ("h8g8", "f8", HintReason::Build),
        ] {
            let game = Game::read(Rule::Freestyle, moves).unwrap();
            assert!(!reason_holds(&game, point.parse().unwrap(), reason), "{reason:?}");
        }
    }
}
