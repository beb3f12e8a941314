//! 入门课.

mod common;

use app::{
    game::Invitation,
    practice::{CourseMsg as Learn, CourseScreen, Unit},
    store::WebStorage,
};
use coach::Coach;
use common::*;
use protocol::{Answer, PuzzleReply, Question};
use puzzles::{Goal, Task};
use rules::{Moves, ShapeKind};

fn screen(tab: &Tab) -> &CourseScreen {
    tab.model()
}

/// The first moves that a step takes.
fn answers(unit: Unit, at: usize) -> Moves {
    let (step, mut coach) = (&unit.steps()[at], Coach::default());
    let (start, goal) = (unit.game(step), Goal { task: step.task.unwrap(), given: 0 });
    let is_taken = |&point: &_| {
        let question = Question::Defend { game: start.followed_by(&[point]).unwrap(), goal };
        matches!(
            coach.answer(&question, &|| 0, &|_| {}),
            Answer::PuzzleReply(PuzzleReply::Solved | PuzzleReply::Block(_))
        )
    };
    let is_near =
        |point: &rules::Point| start.board().stones().any(|(stone, _)| stone.distance(*point) <= 2);
    start.legal_points().filter(is_near).filter(is_taken).collect()
}

#[test]
fn the_hints_lead_through_every_unit_and_on_to_a_game_against_rung_1() {
    let device = Device::new();
    let mut tab = device.open("#/learn/1");
    while tab.shows::<CourseScreen>() {
        let game = screen(&tab).controller.attempt.game.clone();
        assert!(game.board().stones().count() <= 12);
        if !screen(&tab).has_task() {
            tab.tap("a1");
            assert!(!screen(&tab).is_done() && screen(&tab).controller.attempt.game == game);
            tab.input(Input::Tap(game.forbidden_points().next().unwrap()));
        }
        while !screen(&tab).is_done() {
            tab.input(Input::Hint);
            tab.think();
            tab.input(Input::Hint);
            let point = screen(&tab).controller.attempt.hinted_point();
            tab.attempt(&point.unwrap_or_else(|| panic!("{game:?}")).to_string());
            assert!(!screen(&tab).controller.attempt.is_stuck(), "{game:?}");
        }
        tab.tell::<CourseScreen>(Learn::Onwards);
    }
    assert_eq!(
        (device.keys("learnt/").len(), &tab.app.navigator.route),
        (Unit::ALL.len(), &Route::Game)
    );
    assert_eq!(tab.match_state().current().level(), Some(rules::Level::nearest(1)));
}

#[test]
fn what_a_step_outlines_is_what_its_words_name() {
    use ShapeKind::{ClosedThree, Four, OpenThree, OpenTwo, SplitThree};
    let outlined: [[&[ShapeKind]; 2]; 9] = [
        [&[Four], &[]],
        [&[Four], &[]],
        [&[OpenThree], &[OpenThree]],
        [&[SplitThree], &[SplitThree]],
        [&[OpenThree, OpenTwo], &[OpenThree]],
        [&[OpenTwo, OpenTwo], &[OpenTwo, OpenTwo]],
        [&[ClosedThree, OpenTwo], &[]],
        [&[ClosedThree, ShapeKind::Loose, OpenTwo], &[]],
        [&[OpenTwo, OpenTwo], &[ClosedThree]],
    ];
    for (unit, expected) in Unit::ALL.into_iter().zip(outlined) {
        let kinds = unit
            .steps()
            .map(|step| unit.shapes(&step).iter().map(|it| it.kind).collect::<Vec<_>>());
        assert_eq!(kinds, expected, "{unit:?}");
    }
}

#[test]
fn a_three_may_be_blocked_at_either_end_except_where_the_end_is_the_lesson() {
    assert_eq!(answers(Unit::OpenThree, 1).to_string(), "f6j10");
    assert_eq!(answers(Unit::SplitThree, 1).len(), 3);
    for at in 0..2 {
        let ([end], game) =
            (&answers(Unit::WhichEnd, at)[..], Unit::WhichEnd.game(&Unit::WhichEnd.steps()[at]))
        else {
            panic!("{at}")
        };
        // It is said to block two lines.
        assert!(game.passed().unwrap().board().shapes(game.rule(), *end, !game.turn()).len() >= 2);
    }
}

#[test]
fn four_after_four_takes_all_three() {
    for step in Unit::Vcf.steps() {
        let (game, goal) = (Unit::Vcf.game(&step), Goal { task: Task::VcfWithin(2), given: 0 });
        assert_eq!(
            Coach::default().answer(&Question::SolveFor { game, goal }, &|| 0, &|_| {}),
            Answer::Nothing
        );
    }
}

#[test]
fn the_lobby_leads_through_the_units_and_then_to_the_puzzle_of_the_day() {
    let device = Device::new();
    for unit in Unit::ALL {
        assert_eq!(
            Invitation::of(&device.open("#/").app.context),
            Invitation::Course(unit.number())
        );
        device.store.set(&format!("learnt/{}", unit.name()), "");
    }
    assert_eq!(Invitation::of(&device.open("#/").app.context), Invitation::Today);
}

#[test]
fn a_deep_search_proves_no_loss_after_any_block_that_a_step_takes() {
    for (unit, at) in Unit::ALL.into_iter().flat_map(|unit| [(unit, 0), (unit, 1)]) {
        let step = &unit.steps()[at];
        if let Some(Task::Hold(_)) = step.task {
            let blocks = answers(unit, at);
            assert!(!blocks.is_empty(), "{unit:?} {at}");
            for &block in blocks.iter() {
                let after = unit.game(step).followed_by(&[block]).unwrap();
                let analysis = Coach::default().analyse(&after, 1, &[], 1_000_000, &|_| {});
                assert_ne!(
                    analysis.lines[0].evaluation.winner,
                    Some(after.turn()),
                    "{unit:?} {block}"
                );
            }
        }
    }
}
