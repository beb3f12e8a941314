//! Checks the incrementally updated position against a recomputed one and against `rules`.

use std::collections::HashMap;

use proptest::{
    prelude::*,
    sample::select,
    test_runner::{RngSeed, TestRunner},
};
use rules::{Color, Game, Point, Rule, Setup};

use super::{shape::shape_table, *};
use crate::vcf::VcfSolver;

/// Stones crowded into a small square, where shapes of every kind arise.
fn crowded_game() -> impl Strategy<Value = Game> {
    let points = prop::collection::vec((0..9, 0..9), 0..70);
    (select(Rule::ALL), 0..7, 0..7, points).prop_map(|(rule, left, bottom, points)| {
        let mut game = Game::new(rule);
        for (column, row) in points {
            game.play(Point::new(left + column, bottom + row).unwrap()).ok();
            if game.outcome().is_some() {
                game.undo();
            }
        }
        game
    })
}

fn position_of(game: &Game) -> Position {
    let mut position = Position::new(game.rule());
    position.set(game);
    position
}

/// Checks 400 cases, and adds up how many things of interest `check` met in them.
fn met<S: Strategy>(cases: S, check: impl Fn(S::Value) -> Result<usize, TestCaseError>) -> usize {
    let config = ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    };
    let total = std::cell::Cell::new(0);
    TestRunner::new(config)
        .run(&cases, |case| check(case).map(|more| total.update(|sum| sum + more)))
        .unwrap();
    total.get()
}

#[test]
fn incremental_state_equals_fresh_state() {
    let moves = met((crowded_game(), prop::collection::vec(0..4_usize, 70)), |(game, undos)| {
        let mut position = Position::new(game.rule());
        for (count, undos) in (1..=game.moves().len()).zip(undos) {
            position.play(game.moves()[count - 1].into());
            let back = undos.min(count);
            (0..back).for_each(|_| position.undo());
            for color in Color::BOTH {
                prop_assert!(*position.shape_map(color) == position.fresh_shape_map(color));
            }
            prop_assert_eq!(position.key(), position_of(&game.rewound_to(count - back)).key());
            game.moves()[count - back..count].iter().for_each(|&point| position.play(point.into()));
        }
        Ok(game.moves().len())
    });
    assert!(moves >= 8000, "{moves}");
}

#[test]
fn a_set_up_gives_the_position_that_moves_would() {
    let with_both = met((crowded_game(), 0..70_usize, any::<bool>()), |(game, given, passes)| {
        let (start, mut expected) = (game.rewound_to(given), position_of(&game));
        let mut setup = Setup::of(start.board(), start.turn());
        let moves = &game.moves()[start.moves().len()..];
        if passes && moves.is_empty() {
            setup.turn = !setup.turn;
            expected.pass();
        }
        let same = Game::from_setup(game.rule(), setup)?.followed_by(moves)?;
        let position = position_of(&same);
        prop_assert_eq!((position.key(), position.turn()), (expected.key(), same.turn()));
        prop_assert!(
            Color::BOTH.iter().all(|&color| position.shape_map(color) == expected.shape_map(color))
        );
        Ok(usize::from(given > 0 && !moves.is_empty()))
    });
    assert!(with_both >= 100, "{with_both}");
}

#[test]
fn forbidden_points_equal_the_rulebook() {
    let forbidden = met(crowded_game(), |game| {
        let mut position = position_of(&game);
        for point in game.board().free_points() {
            prop_assert_eq!(
                position.is_legal(point.into()),
                game.check(point).is_ok(),
                "{}",
                point
            );
        }
        Ok(game.forbidden_points().count())
    });
    assert!(forbidden >= 50, "{forbidden}");
}

#[test]
fn fives_and_fours_equal_the_rulebook() {
    let fours_met = met(crowded_game(), |game| {
        let (position, board, rule) = (position_of(&game), game.board(), game.rule());
        let mut fours_met = 0;
        for (point, color) in
            board.free_points().flat_map(|point| Color::BOTH.map(|it| (point, it)))
        {
            let shapes = position.shapes(point.into(), color);
            prop_assert_eq!(
                shapes.contains(&LineShape::Five),
                board.makes_five(rule, point, color)
            );
            if shapes.iter().all(|&shape| shape < LineShape::Overline) {
                let fours = board.fours(rule, point, color);
                let ways_to_five: usize = fours.iter().map(|four| four.five_points.len()).sum();
                let ways = |&shape| {
                    usize::from(shape >= LineShape::Four) + usize::from(shape > LineShape::Four)
                };
                prop_assert_eq!(shapes.iter().map(ways).sum::<usize>(), ways_to_five, "{}", point);
                fours_met += fours.len();
            }
        }
        Ok(fours_met)
    });
    assert!(fours_met >= 3000, "{fours_met}");
}

/// A move missing from the list would turn into a false proof.
#[test]
fn every_move_left_out_of_the_defences_loses_to_fours() {
    let left_out = met(crowded_game(), |game| {
        let (mut position, mut solver, mut left_out) =
            (position_of(&game), VcfSolver::default(), 0);
        if position.forced() != Forced::Free {
            return Ok(0);
        }
        for cell in position.free() - position.defences().1 {
            if let Ok(after) = game.followed_by(&[cell.into()]) {
                position.play(cell);
                let line = solver.solve_within(&mut position, 2, 10_000).line();
                position.undo();
                prop_assert!(line.is_some_and(|line| after.is_vcf(&line)), "{}", Point::from(cell));
                left_out += 1;
            }
        }
        Ok(left_out)
    });
    assert!(left_out >= 10_000, "{left_out}");
}

/// The same for a threatened VCF, whose defences are derived from a single winning line.
#[test]
fn every_move_left_out_of_the_defences_to_a_threatened_vcf_loses_to_fours() {
    let by_rule = std::cell::RefCell::new(HashMap::<_, usize>::new());
    met((crowded_game(), 0..6_usize), |(whole, back)| {
        let mut solver = VcfSolver::default();
        for count in (0..=whole.moves().len()).rev().skip(back).step_by(6) {
            let game = whole.rewound_to(count);
            let mut position = position_of(&game);
            if position.forced() != Forced::Free || position.defences().0 != Danger::None {
                continue;
            }
            let Some(threat) = solver.threatened_vcf(&mut position, 200) else { continue };
            for cell in position.free() - threat.defences {
                let Ok(after) = game.followed_by(&[cell.into()]) else { continue };
                position.play(cell);
                let fours = (threat.end - count) / 2 - 1;
                let line = solver.solve_within(&mut position, fours, 1_000_000).line();
                position.undo();
                prop_assert!(line.is_some_and(|line| after.is_vcf(&line)), "{}", Point::from(cell));
                *by_rule.borrow_mut().entry((game.rule(), game.turn() as u8)).or_default() += 1;
            }
        }
        Ok(0)
    });
    let by_rule = by_rule.take();
    assert!(by_rule.len() == 6 && by_rule.values().all(|&count| count >= 500), "{by_rule:?}");
}

#[test]
fn an_overline_is_a_five_a_foul_or_nothing() {
    // The gap in `XXX.XX..`.
    let sixth = |exact, fouls| LineShape::unpack(shape_table(exact, fouls)[0b1_0011_0111], 3);
    assert_eq!(
        [sixth(false, false), sixth(true, true), sixth(true, false)],
        [LineShape::Five, LineShape::Overline, LineShape::Dead]
    );
}

#[test]
fn the_listed_forbidden_points_are_found() {
    let rows = include_str!("../../../rules/tests/data/forbidden.tsv").lines();
    let rows = rows.filter(|row| !row.starts_with('#'));
    assert_eq!(rows.clone().count(), 586);
    let mut position = Position::new(Rule::Renju);
    for row in rows {
        let fields: Vec<_> = row.split('\t').collect();
        position.set_moves(&fields[0].parse::<rules::Moves>().unwrap());
        let listed: rules::Moves = fields[1].replace([' ', ',', '-'], "").parse().unwrap();
        let found: Cells = position.free().filter(|&cell| !position.is_legal(cell)).collect();
        assert_eq!(found, listed.iter().map(|&point| point.into()).collect(), "{row}");
    }
}
