//! Explains a hinted move when the opponent threatens nothing. The reason is the first of these
//! that is true: the move makes a four or an open three, stops a fork, prepares one, takes the
//! point of the opponent's three or four, makes a two or a closed three, or takes the point of one.

use protocol::{Hint, HintReason};
use rules::{Board, Color, Direction, Fork, Game, Moves, Point, Rule, Shape, ShapeKind};

use crate::threats::{made, threats_made};

pub fn explain(game: &Game, point: Point) -> Hint {
    let (board, rule, us) = (game.board(), game.rule(), game.turn());
    let after = board.with(point, us);
    let hint =
        |reason, then: Vec<Shape>| Hint { point, reason, now: parts(board, rule, &then), then };
    let against = |reason, theirs: &[Shape]| hint(reason, parts(board, rule, theirs));
    let ours = made(board, rule, point, us, ShapeKind::OpenTwo);
    let theirs = made(board, rule, point, !us, ShapeKind::OpenTwo);
    let forked = |board, at, color| made(board, rule, at, color, ShapeKind::SplitThree);

    match &threats_made(game, point)[..] {
        [] => {}
        all @ [first, ..] if !first.kind.is_open_three() => {
            return hint(HintReason::Four, all.to_vec());
        }
        all @ [_] => return hint(HintReason::OpenThree, all.to_vec()),
        all => return hint(HintReason::DoubleThree, all.to_vec()),
    }
    if board.stones().next().is_none() {
        return hint(HintReason::Centre, Vec::new());
    }
    let is_stopped = |at| at == point || after.fork(rule, at, !us).is_none();
    if let Some((fork, at)) = forks(board, rule, !us).filter(|&(_, at)| is_stopped(at)).max() {
        return against(HintReason::StopFork(fork, at), &forked(board, at, !us));
    }
    let is_new = |at| board.fork(rule, at, us).is_none();
    if let Some((fork, at)) = forks(&after, rule, us).filter(|&(_, at)| is_new(at)).max() {
        return hint(
            HintReason::PrepareFork(fork, at),
            parts(&after, rule, &forked(&after, at, us)),
        );
    }
    let cut: Vec<_> = theirs.iter().filter(|shape| shape.kind.is_threat()).cloned().collect();
    let linked = Moves(linked_stones(board, point, us));
    if !cut.is_empty() {
        against(HintReason::Cut, &cut)
    } else if !ours.is_empty() {
        hint(HintReason::Join, ours)
    } else if !theirs.is_empty() {
        against(HintReason::Hinder, &theirs)
    } else if !linked.is_empty() {
        hint(HintReason::Build, vec![Shape { kind: ShapeKind::Loose, color: us, stones: linked }])
    } else {
        hint(HintReason::Best, Vec::new())
    }
}

fn parts(board: &Board, rule: Rule, wholes: &[Shape]) -> Vec<Shape> {
    wholes.iter().filter_map(|whole| board.part_of(rule, whole)).collect()
}

fn forks(board: &Board, rule: Rule, color: Color) -> impl Iterator<Item = (Fork, Point)> {
    board.free_points().filter_map(move |at| Some((board.fork(rule, at, color)?, at)))
}

/// The most stones of `color` that could be part of one five together with `point`.
fn linked_stones(board: &Board, point: Point, color: Color) -> Vec<Point> {
    let in_room = |direction, first: i32| {
        let row: Vec<_> =
            (first..first + 5).map(|it| point.step(direction, it)).collect::<Option<_>>()?;
        let own: Vec<_> = row.iter().copied().filter(|&it| board[it] == Some(color)).collect();
        row.iter().all(|&it| board[it] != Some(!color)).then_some(own)
    };
    let rows = Direction::ALL
        .into_iter()
        .flat_map(|direction| (-4..=0).map(move |first| (direction, first)));
    rows.filter_map(|(direction, first)| in_room(direction, first))
        .max_by_key(Vec::len)
        .unwrap_or_default()
}
