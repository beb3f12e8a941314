//! Whether a hint's reason is true. This shares no code with the coach: it plays moves out in the
//! rulebook, and takes from the solver only lines that it then replays.

use std::collections::HashSet;

use engine::Engine;
use messages::{Hint, Reason};
use rules::{Board, Color, Direction, Four, Game, IllegalMove, Outcome, Point, Setup};

const SOLVER_BUDGET: u64 = 2_000_000;

pub fn holds(game: &Game, Hint { point, reason }: Hint) -> bool {
    let Ok(after) = game.followed_by(&[point]) else { return false };
    let (board, rule, us, them) = (game.board(), game.rule(), game.turn(), !game.turn());
    let (fours, threes) = (board.fours(rule, point, us), board.open_threes(rule, point, us));
    let (threats, our_fives) = (fives(game, them), fives(game, us));
    let is_safe = || fives(&after, them).is_empty();
    let was_calm = || threats.is_empty() && !has_open_three(game, them);
    match reason {
        Reason::Five => after.outcome() == Some(Outcome::Win(us)),
        Reason::OpenFour => game.is_vcf(&[point]) && fours.iter().any(Four::is_open),
        Reason::DoubleFour => game.is_vcf(&[point]) && fours.len() > 1,
        Reason::Trap => game.is_vcf(&[point]) && fives(&after, us).len() == 1,
        Reason::FourThree => !threes.is_empty() && wins_by_fours(game, point, 1),
        Reason::Vcf => wins_by_fours(game, point, usize::MAX),
        Reason::UnstoppableFour => our_fives.is_empty() && threats.len() > 1,
        Reason::ForbiddenBlock { point, foul } => {
            our_fives.is_empty()
                && threats == [point]
                && matches!(game.check(point), Err(IllegalMove::Forbidden(why)) if why.foul == foul)
        }
        Reason::BlockFour => threats == [point] && is_safe(),
        Reason::BlockThree => {
            has_open_three(game, them) && is_safe() && !has_open_three(&after, them)
        }
        Reason::UnstoppableThree => {
            has_open_three(game, them) && nexts(game).all(|(_, next)| has_open_three(&next, them))
        }
        Reason::StopVcf => {
            let passed = with_turn(game, them);
            fours.is_empty()
                && Engine::on(&passed)
                    .vcf(SOLVER_BUDGET)
                    .line()
                    .is_some_and(|it| passed.is_vcf(&it))
                && !has_vcf(&after, &mut HashSet::new())
        }
        Reason::Four => is_safe() && !fours.is_empty(),
        Reason::DoubleThree => was_calm() && threes.len() > 1,
        Reason::OpenThree => was_calm() && threes.len() == 1,
        Reason::Centre => *board == Board::default() && point == Point::CENTER,
        Reason::Hinder => was_calm() && strength(game, point, them) > strength(game, point, us),
        Reason::OpenTwo => was_calm() && strength(game, point, us) == 2,
        Reason::Build => was_calm() && shares_a_five(game, point),
        Reason::Best => was_calm(),
    }
}

fn fives(game: &Game, color: Color) -> Vec<Point> {
    game.board().five_points(game.rule(), color).collect()
}

/// The same stones with `color` to move.
fn with_turn(game: &Game, color: Color) -> Game {
    Game::from_setup(game.rule(), Setup::of(game.board(), color)).expect("nobody has won yet")
}

/// Each legal move, and the game after it.
fn nexts(game: &Game) -> impl Iterator<Item = (Point, Game)> {
    game.board().free_points().filter_map(|point| Some((point, game.followed_by(&[point]).ok()?)))
}

fn has_open_three(game: &Game, color: Color) -> bool {
    let game = with_turn(game, color);
    let opens =
        |&end: &Point| game.board().fours(game.rule(), end, color).iter().any(Four::is_open);
    game.board().free_points().filter(opens).any(|end| game.check(end).is_ok())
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

/// Tries every sequence of fours.
fn has_vcf(game: &Game, seen: &mut HashSet<Board>) -> bool {
    let (board, rule, us) = (game.board(), game.rule(), game.turn());
    if !fives(game, us).is_empty() {
        return true;
    }
    let mut wins = |point| {
        let Some(four) = board.fours(rule, point, us).pop() else { return false };
        let Ok(after) = game.followed_by(&[point]) else { return false };
        fives(&after, !us).is_empty()
            && after.followed_by(&four.five_points[..1]).map_or(true, |blocked| {
                seen.insert(blocked.board().clone()) && has_vcf(&blocked, seen)
            })
    };
    board.free_points().any(&mut wins)
}

/// 4, 3 or 2 if `color` legally makes a four, an open three or an open two on `point`; else 0.
fn strength(game: &Game, point: Point, color: Color) -> u8 {
    let Ok(after) = with_turn(game, color).followed_by(&[point]) else { return 0 };
    let (board, rule) = (after.board(), game.rule());
    let opens_with_it = |next| {
        board.open_threes(rule, next, color).iter().any(|three| three.stones.contains(&point))
    };
    if !board.fours(rule, point, color).is_empty() {
        4
    } else if !board.open_threes(rule, point, color).is_empty() {
        3
    } else if with_turn(&after, color).legal_points().any(opens_with_it) {
        2
    } else {
        0
    }
}

fn shares_a_five(game: &Game, point: Point) -> bool {
    let us = game.turn();
    Direction::ALL.into_iter().any(|way| {
        let [back, ahead] = [-1, 1].map(|sign| {
            let points = (1..5).map_while(|steps| point.step(way, sign * steps));
            points.map(|it| game.board()[it]).take_while(|&it| it != Some(!us)).collect::<Vec<_>>()
        });
        back.len() + ahead.len() >= 4 && [back, ahead].concat().contains(&Some(us))
    })
}

#[cfg(test)]
mod tests {
    use rules::Rule;

    use super::*;

    #[test]
    fn false_reasons_are_caught() {
        for (moves, point, reason) in [
            ("h8a1i8a3j8a5k8", "l8", Reason::BlockFour),
            ("setup.c3d3e3k11l11m11..w.", "f3", Reason::BlockThree),
            ("h8h9i8i9j8", "k8", Reason::UnstoppableThree),
            ("e8d8f8a1g8a5h9a9h10", "o1", Reason::StopVcf),
            ("h8g8i8a1j8a5", "k8", Reason::Vcf),
            ("h8g8", "i8", Reason::OpenTwo),
            ("h8", "a2", Reason::Hinder),
            ("h8g8", "f8", Reason::Build),
        ] {
            let game = Game::read(Rule::Freestyle, moves).unwrap();
            assert!(!holds(&game, Hint { point: point.parse().unwrap(), reason }), "{reason:?}");
        }
    }
}
