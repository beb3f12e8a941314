//! The incremental position against fresh state and against the rulebook.

use proptest::{prelude::*, sample::select, test_runner::RngSeed};
use rules::{Color, Game, Point, Rule};

use super::*;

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
    let mut position = Position::new(game.rule(), Model::built_in());
    position.set(game);
    position
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn incremental_state_equals_fresh_state(game in crowded_game(), undos in prop::collection::vec(0..4_usize, 70)) {
        let mut position = Position::new(game.rule(), Model::built_in());
        for (count, undos) in (1..=game.moves().len()).zip(undos) {
            position.play(game.moves()[count - 1].into());
            let back = undos.min(count);
            (0..back).for_each(|_| position.undo());
            for color in Color::BOTH {
                prop_assert!(*position.view(color) == position.fresh_view(color));
            }
            prop_assert_eq!(position.key(), position_of(&game.rewound_to(count - back)).key());
            game.moves()[count - back..count].iter().for_each(|&point| position.play(point.into()));
        }
    }

    #[test]
    fn shapes_and_forbidden_points_equal_the_rulebook(game in crowded_game()) {
        let (mut position, board, rule) = (position_of(&game), game.board(), game.rule());
        for point in board.free_points() {
            prop_assert_eq!(position.is_legal(point.into()), game.check(point).is_ok(), "{}", point);
            for color in Color::BOTH {
                let shapes = position.shapes(point.into(), color);
                prop_assert_eq!(shapes.contains(&Shape::Five), board.makes_five(rule, point, color));
                if shapes.iter().all(|&shape| shape < Shape::Overline) {
                    let ways_to_five: usize = board.fours(rule, point, color).iter().map(|f| f.five_points.len()).sum();
                    let counted = shapes.iter().map(|&s| usize::from(s >= Shape::Four) + usize::from(s > Shape::Four));
                    prop_assert_eq!(counted.sum::<usize>(), ways_to_five, "{}", point);
                }
            }
        }
    }

    /// A move missing from the list would turn into a false proof.
    #[test]
    fn every_move_left_out_of_the_defences_loses_to_fours(game in crowded_game()) {
        let mut position = position_of(&game);
        let mut solver = crate::Solver::default();
        if position.forced() == Forced::Free {
            for cell in position.free() - position.defences().1 {
                if let Ok(after) = game.followed_by(&[cell.into()]) {
                    position.play(cell);
                    let line = solver.solve_within(&mut position, 2, 10_000).line();
                    position.undo();
                    prop_assert!(line.is_some_and(|line| after.is_vcf(&line)), "{}", Point::from(cell));
                }
            }
        }
    }
}

#[test]
fn the_listed_forbidden_points_are_found() {
    let rows = include_str!("../../../rules/tests/data/forbidden.tsv").lines();
    let mut position = Position::new(Rule::Renju, Model::built_in());
    for row in rows.filter(|row| !row.starts_with('#')) {
        let fields: Vec<_> = row.split('\t').collect();
        position.set_moves(&fields[0].parse::<rules::Moves>().unwrap());
        let listed: rules::Moves = fields[1].replace([' ', ',', '-'], "").parse().unwrap();
        let found: Cells = position.free().filter(|&cell| !position.is_legal(cell)).collect();
        assert_eq!(found, listed.iter().map(|&point| point.into()).collect(), "{row}");
    }
}
