//! 练习.

mod common;

use app::{
    attempt::{Attempt, AttemptMsg, AttemptState},
    practice::{PracticeMsg, PracticeScreen, PuzzleMsg as Solve, PuzzleScreen},
    store::{PuzzleProgress, PuzzleState},
};
use common::*;
use protocol::{FailureReason, OtherWin};
use puzzles::{Group, Puzzle};
use rules::Moves;

/// Black wins by f3, f6 and then either end of the three.
const VCF: &str = "missed/freestyle/c3b3d3a15e3d15f4o15g6o12e6o9f7f8";

fn attempt(tab: &Tab) -> &Attempt {
    tab.model::<PuzzleScreen>().attempt().unwrap()
}

fn progress(tab: &mut Tab) -> PuzzleProgress {
    tab.go("#/practice");
    tab.model::<PracticeScreen>().progress.clone().unwrap()
}

fn own_puzzle() -> (Device, Tab) {
    let device = Device::with(&[(VCF, "")]);
    let tab = device.open("#/practice/missed/1");
    (device, tab)
}

#[test]
fn following_the_hints_solves_every_puzzle() {
    let device = Device::new();
    let (mut tab, mut solved) = (device.open("#/"), 0);
    for group in Group::LISTED {
        // The miner has played every win by threats through, and each takes a search.
        let step = if group.task().is_by_threats() { 12 } else { 1 };
        for number in (1..=Puzzle::listed().filter(|it| it.group == group).count()).step_by(step) {
            tab.send(AppMsg::Go(Route::Puzzle(group, number)));
            while attempt(&tab).state == AttemptState::Playing {
                tab.input(Input::Hint);
                tab.think();
                let shows_shapes = !attempt(&tab).hinted_shapes().is_empty();
                assert_eq!(attempt(&tab).hinted_point().is_none(), shows_shapes);
                assert!(shows_shapes || attempt(&tab).can_take_back(), "{group:?} {number}");
                tab.input(Input::Hint);
                let point = attempt(&tab).hinted_point().unwrap();
                tab.attempt(&point.to_string());
            }
            assert_eq!(attempt(&tab).state, AttemptState::Solved, "{group:?} {number}");
            solved += device.store.entries.take().len();
        }
    }
    assert!(solved >= 880, "{solved}");
}

#[test]
fn a_failed_puzzle_comes_back_after_some_days_until_it_is_solved_at_once() {
    const DAY: u64 = 24 * 3_600_000;
    let (device, mut tab) = own_puzzle();
    let state = |tab: &mut Tab| {
        let progress = progress(tab);
        progress.state(progress.puzzles(Group::Missed).next().unwrap(), tab.now.unix)
    };
    tab.attempt("g3");
    assert_eq!(state(&mut tab), PuzzleState::Waiting);
    tab.wait(2 * DAY);
    assert_eq!(state(&mut tab), PuzzleState::Waiting);
    tab.wait(DAY);
    assert_eq!(state(&mut tab), PuzzleState::Due);
    tab.go("#/practice/next");
    tab.attempt("g3");
    tab.input(Input::Undo);
    tab.attempt("f3f6d6");
    assert_eq!(state(&mut tab), PuzzleState::Solved);
    tab.wait(3 * DAY);
    tab.go("#/practice/next");
    tab.attempt("f3f6d6");
    tab.wait(30 * DAY);
    assert_eq!((state(&mut tab), device.keys("failed/").len()), (PuzzleState::Solved, 0));
}

#[test]
fn any_winning_sequence_is_accepted() {
    for end in ["d6", "h6"] {
        let (device, mut tab) = own_puzzle();
        tab.attempt(&format!("f3f6{end}"));
        assert_eq!((attempt(&tab).state, device.keys("solved/").len()), (AttemptState::Solved, 1));
    }
}

#[test]
fn a_move_that_does_not_do_the_task_is_answered_and_taken_back() {
    let (_, mut tab) = own_puzzle();
    let (refuted, strayed) = (
        AttemptState::Refuted(FailureReason::FoursRunOut),
        AttemptState::Strayed(OtherWin::NotAFour),
    );
    for (point, navigator, stones) in [("g3", refuted, 16), ("k11", strayed, 15)] {
        tab.attempt(point);
        assert_eq!((attempt(&tab).state, attempt(&tab).game.moves().len()), (navigator, stones));
        tab.input(Input::Undo);
    }
    // Taken back before the defence has come.
    tab.tap("f3");
    tab.input(Input::Undo);
    tab.wait(1000);
    assert_eq!((attempt(&tab).game.moves().len(), tab.request), (14, None));
}

#[test]
fn a_puzzle_whose_solution_was_shown_is_not_solved_by_repeating_it() {
    for (way_back, from) in [(Input::Undo, 4), (Input::Restart, 0)] {
        let (device, mut tab) = own_puzzle();
        tab.tell::<PuzzleScreen>(AttemptMsg::ShowSolution.into());
        tab.think();
        tab.wait(5 * 650);
        assert_eq!(
            (attempt(&tab).state, attempt(&tab).game.moves().len()),
            (AttemptState::Shown, 19)
        );
        let again: Moves =
            attempt(&tab).game.moves()[14 + from..].iter().step_by(2).copied().collect();
        tab.input(way_back);
        tab.attempt(&again.to_string());
        assert_eq!((attempt(&tab).state, device.keys("solved/").len()), (AttemptState::Solved, 0));
    }
}

#[test]
fn a_puzzle_solved_in_full_storage_counts_and_is_stored_with_the_next_one() {
    let (device, mut tab) = own_puzzle();
    device.store.health.set(Health::Full);
    tab.attempt("f3f6d6");
    let progress = progress(&mut tab);
    assert!(progress.is_solved(progress.puzzles(Group::Missed).next().unwrap()));
    device.store.health.set(Health::Sound);
    tab.go("#/practice/five/1");
    let game = attempt(&tab).game.clone();
    tab.attempt(&game.board().five_points(game.rule(), game.turn()).next().unwrap().to_string());
    assert_eq!((device.keys("solved/").len(), tab.notices()), (2, vec![]));
}

#[test]
fn a_missed_win_can_be_removed_and_a_restore_does_not_bring_it_back() {
    let (_, mut tab) = own_puzzle();
    let backup = tab.back_up();
    tab.tell::<PuzzleScreen>(Solve::AskToRemove);
    tab.agree();
    assert!(tab.shows::<PracticeScreen>());
    assert_eq!(tab.restore(&backup).puzzles, 0);
    assert_eq!(progress(&mut tab).puzzles(Group::Missed).count(), 0);
}

#[test]
fn a_puzzle_that_is_not_there_is_not_opened() {
    for hash in
        ["#/practice/five/999", "#/practice/five/0", "#/practice/five/x", "#/practice/missed/1"]
    {
        assert!(
            Device::with(&[("missed/chess/e4", "")])
                .open(hash)
                .model::<PuzzleScreen>()
                .open
                .is_none(),
            "{hash}"
        );
    }
}

#[test]
fn a_slower_win_is_told_apart_from_a_wrong_move_and_solves_nothing() {
    let mut fives = Puzzle::listed().filter(|it| it.group == Group::Five);
    let number = fives
        .position(|it| it.position.ends_with("/i6h9l7j7k6j5j6l6h6g6i5i7k7l8j4g7k3g8"))
        .unwrap()
        + 1;
    let device = Device::new();
    let mut tab = device.open(&format!("#/practice/five/{number}"));
    tab.attempt("k4");
    assert_eq!(
        (attempt(&tab).state, device.entries()),
        (AttemptState::Strayed(OtherWin::Slower), Map::new())
    );
    tab.input(Input::Hint);
    assert_eq!(
        (attempt(&tab).state, attempt(&tab).can_take_back()),
        (AttemptState::Playing, false)
    );
}

#[test]
fn the_solution_after_a_clean_solve_is_no_failure() {
    let (device, mut tab) = own_puzzle();
    tab.attempt("f3f6d6");
    tab.tell::<PuzzleScreen>(AttemptMsg::ShowSolution.into());
    assert_eq!((device.keys("solved/").len(), device.keys("failed/").len()), (1, 0));
}

#[test]
fn a_solution_that_was_seen_is_forgotten_the_next_day() {
    for (hours, solved) in [(1, 0), (25, 1)] {
        let (device, mut tab) = own_puzzle();
        tab.tell::<PuzzleScreen>(AttemptMsg::ShowSolution.into());
        tab.go("#/practice");
        tab.wait(hours * 3_600_000);
        tab.go("#/practice/missed/1");
        tab.attempt("f3f6d6");
        assert_eq!(device.keys("solved/").len(), solved);
    }
}

#[test]
fn a_set_outlasts_the_study_board_and_a_reload() {
    let game = version_1(BLACK_WINS, serde_json::json!({}));
    let device = Device::with(&[
        ("game/1797000000000-1", &game),
        ("lessons/1797000000000-1", "missed-five"),
    ]);
    let mut tab = device.open("#/practice");
    tab.tell::<PracticeScreen>(PracticeMsg::TakeSuggestion);
    tab.tell::<PuzzleScreen>(Solve::Go(2));
    tab.tell::<PuzzleScreen>(Solve::Study);
    tab.back();
    assert_eq!(tab.model::<PuzzleScreen>().place(), (2, 5));
    let mut tab = device.reload(tab);
    assert_eq!(tab.model::<PuzzleScreen>().place(), (2, 5));
    tab.go("#/practice");
    tab.go("#/practice/five/2");
    assert!(tab.model::<PuzzleScreen>().place().1 > 5);
}

#[test]
fn a_missed_five_asks_for_five() {
    let tab =
        Device::with(&[("missed/freestyle/h8g8i8a1j8a3k8a5", "")]).open("#/practice/missed/1");
    assert_eq!(attempt(&tab).task, puzzles::Task::Five);
}

#[test]
fn a_block_in_a_lost_game_is_not_called_a_solution() {
    let lost = [("exercise/freestyle/h8a1i8a15h10o15i10o1j8", "stop-fours")];
    let mut tab = Device::with(&lost).open("#/practice/missed/1");
    tab.attempt("k8");
    assert_eq!((attempt(&tab).state, attempt(&tab).is_lost_anyway), (AttemptState::Solved, true));
}
