//! Simple, slow tests of a position, for checking what the coach says. They play moves out with
//! `rules`, and share no code with the coach or with the naming of shapes.

use std::collections::HashSet;

use rules::{Board, Color, Direction, Fork, Four, Game, Point, Rule, Setup, Shape, ShapeKind};

pub const SOLVER_BUDGET: u64 = 2_000_000;

pub fn fives(game: &Game, color: Color) -> Vec<Point> {
    game.board().five_points(game.rule(), color).collect()
}

/// The same stones with `color` to move.
pub fn with_turn(game: &Game, color: Color) -> Game {
    Game::from_setup(game.rule(), Setup::of(game.board(), color)).expect("nobody has won yet")
}

/// Each legal move, and the game after it.
pub fn legal_moves(game: &Game) -> impl Iterator<Item = (Point, Game)> {
    game.board().free_points().filter_map(|point| Some((point, game.followed_by(&[point]).ok()?)))
}

pub fn has_open_three(game: &Game, color: Color) -> bool {
    let game = with_turn(game, color);
    let opens =
        |&end: &Point| game.board().fours(game.rule(), end, color).iter().any(Four::is_open);
    game.board().free_points().filter(opens).any(|end| game.check(end).is_ok())
}

/// Tries every sequence of fours.
pub fn has_vcf(game: &Game, seen: &mut HashSet<Board>) -> bool {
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

/// 4, 3 or 2 if `color` legally makes a four, an open three, or an open two or a closed three on
/// `point`; else 0.
pub fn strength(game: &Game, point: Point, color: Color) -> u8 {
    let Ok(after) = with_turn(game, color).followed_by(&[point]) else { return 0 };
    let (board, rule) = (after.board(), game.rule());
    let threatens_with_it = |next| {
        board.open_threes(rule, next, color).iter().any(|it| it.stones.contains(&point))
            || board.fours(rule, next, color).iter().any(|it| it.stones.contains(&point))
    };
    if !board.fours(rule, point, color).is_empty() {
        4
    } else if !board.open_threes(rule, point, color).is_empty() {
        3
    } else if with_turn(&after, color).legal_points().any(threatens_with_it) {
        2
    } else {
        0
    }
}

/// In how many directions a legal stone of `color` on `point` would make a three or a four: some five
/// points in a row would hold three of its stones, and none of the opponent's.
pub fn lines_through(game: &Game, point: Point, color: Color) -> usize {
    let Ok(after) = with_turn(game, color).followed_by(&[point]) else { return 0 };
    let is_full = |direction, from: i32| {
        let row: Option<Vec<_>> =
            (from..from + 5).map(|it| Some(after.board()[point.step(direction, it)?])).collect();
        row.is_some_and(|row| !row.contains(&Some(!color)) && row.iter().flatten().count() > 2)
    };
    Direction::ALL.into_iter().filter(|&it| (-4..=0).any(|from| is_full(it, from))).count()
}

pub fn fork_on(game: &Game, point: Point, color: Color) -> Option<Fork> {
    with_turn(game, color).check(point).ok()?;
    let (board, rule) = (game.board(), game.rule());
    match (board.fours(rule, point, color).len(), board.open_threes(rule, point, color).len()) {
        (0, 0 | 1) | (1, 0) => None,
        (0, _) => Some(Fork::DoubleThree),
        (1, _) => Some(Fork::FourThree),
        _ => Some(Fork::DoubleFour),
    }
}

/// Whether the shape's stones are on the board, lie in one line, and really form its kind.
pub fn is_shape(board: &Board, rule: Rule, Shape { kind, color, stones }: &Shape) -> bool {
    let (color, first) = (*color, stones[0]);
    let holds_them = |others: &[Point]| stones.iter().all(|stone| others.contains(stone));
    let fours = |at| board.fours(rule, at, color).into_iter().filter(|it| holds_them(&it.stones));
    let is_three = |at| board.open_threes(rule, at, color).iter().any(|it| holds_them(&it.stones));
    let mut legal =
        board.free_points().filter(|&it| !rule.has_fouls(color) || board.forbidden(it).is_none());
    let along =
        |direction| (0..15).filter_map(|steps| first.step(direction, steps)).collect::<Vec<_>>();
    let span = first.distance(stones[stones.len() - 1]);
    stones.iter().all(|&stone| board[stone] == Some(color))
        && Direction::ALL.into_iter().any(|direction| holds_them(&along(direction)))
        && match (kind, stones.len()) {
            (ShapeKind::Loose, _) => true,
            (ShapeKind::OpenTwo, 2) => legal.any(is_three),
            (ShapeKind::ClosedThree, 3..) => {
                !is_three(first) && legal.any(|next| fours(next).next().is_some())
            }
            (ShapeKind::SplitThree, 3) => is_three(first) && span == 3,
            (ShapeKind::OpenThree, 3) => is_three(first) && span == 2,
            (ShapeKind::Four, 4..) => {
                stones.iter().flat_map(|&it| fours(it)).any(|four| !four.is_open())
            }
            (ShapeKind::OpenFour, 4) => fours(first).any(|four| four.is_open()),
            (ShapeKind::Five, 5..) => holds_them(&board.winning_stones(rule, first, color)),
            _ => false,
        }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn misnamed_shapes_are_caught() {
        let game = Game::read(Rule::Freestyle, "setup.f8g8h8h10h11c3d4f6.e8.b.").unwrap();
        for (stones, true_kind) in [
            ("f8g8h8", ShapeKind::ClosedThree),
            ("h8h10h11", ShapeKind::SplitThree),
            ("c3d4f6", ShapeKind::SplitThree),
            ("f6f8", ShapeKind::OpenTwo),
        ] {
            use ShapeKind::{ClosedThree, Four, OpenThree, OpenTwo, SplitThree};
            for kind in [OpenTwo, ClosedThree, SplitThree, OpenThree, Four] {
                let shape = Shape { kind, color: Color::Black, stones: stones.parse().unwrap() };
                assert_eq!(
                    is_shape(game.board(), game.rule(), &shape),
                    kind == true_kind,
                    "{shape:?}"
                );
            }
        }
    }
}
