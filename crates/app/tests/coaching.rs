//! Hints, a review's summary and lessons, and the practice that comes of them.

mod common;

use app::{
    attempt::AttemptState,
    practice::{PracticeMsg, PracticeScreen, PuzzleMsg, PuzzleScreen, Sequence, Suggestion},
    review::{ReviewMsg as Review, ReviewScreen, ReviewedGame},
    store::WebStorage,
};
use common::*;
use puzzles::{Group, Task, ThreatLevel};
use review::MistakeKind;
use rules::{Color, Outcome, ShapeKind};
use serde_json::json;

/// White leaves a split three at move 6.
const SPLIT: &str = "d4e5e4d5g4l12f4h4c4";
/// White leaves a solid one.
const SOLID: &str = "d4e5e4d5f4l12g4h4c4";

fn reviewed(tab: &Tab) -> &ReviewedGame {
    tab.model::<ReviewScreen>().reviewed.as_ref().unwrap()
}

fn set_of(tab: &Tab) -> &[puzzles::Puzzle] {
    let Sequence::Set(set) = &tab.model::<PuzzleScreen>().sequence else { panic!("no set") };
    set
}

fn navigator(tab: &Tab) -> AttemptState {
    tab.model::<ReviewScreen>().retry.as_ref().unwrap().attempt.state
}

/// With these finished games, which the player had as White.
fn device_with(games: &[&str]) -> Device {
    let device = Device::new();
    for (index, moves) in games.iter().enumerate() {
        let id = format!("179700000000{index}-1");
        let computer = json!({"level": "easy", "first": "computer", "color": "black"});
        device
            .store
            .set(&format!("game/{id}"), &version_1(moves, json!({"id": id, "computer": computer})));
    }
    device
}

fn analysed(moves: &str) -> Tab {
    let mut tab = Device::new().open(&format!("#/review/freestyle/{moves}"));
    tab.analyse();
    tab
}

#[test]
fn a_hint_shows_the_threat_first_and_the_move_on_a_second_press_and_counts_once() {
    let mut tab = Device::new().start(FRIENDS, "d4e5e4d5g4");
    tab.input(Input::Hint);
    tab.think();
    let now = &tab.match_state().hint().unwrap().now;
    assert_eq!(
        (now[0].kind, now[0].stones.to_string()),
        (ShapeKind::SplitThree, "d4e4g4".to_owned())
    );
    assert!(!tab.match_state().tells_move());
    tab.input(Input::Hint);
    assert!(tab.match_state().tells_move() && tab.request.is_none());
    assert_eq!(tab.match_state().current().aids.as_ref().unwrap().hints, 1);
    tab.play("f4");
    tab.input(Input::Hint);
    tab.think();
    assert!(!tab.match_state().tells_move());
}

#[test]
fn a_review_opens_on_its_summary_and_speaks_to_the_colour_that_is_chosen() {
    let device = Device::new();
    let mut tab = device.open(&format!("#/review/freestyle/{SOLID}"));
    assert!(reviewed(&tab).summarises && reviewed(&tab).summary.moments.is_empty());
    tab.analyse();
    assert_eq!(
        (reviewed(&tab).summary.moments[0], reviewed(&tab).audience.point_of_view()),
        (6, Color::Black)
    );
    tab.tell::<ReviewScreen>(Review::SpeakTo(Some(Color::Black)));
    assert!(reviewed(&tab).summary.moments.iter().all(|number| number % 2 == 1));
    tab.tell::<ReviewScreen>(Review::SpeakTo(Some(Color::White)));
    let mut tab = device.reload(tab);
    tab.analyse();
    assert_eq!(
        (&reviewed(&tab).summary.moments[..], reviewed(&tab).audience.point_of_view()),
        (&[6, 4][..], Color::White)
    );
}

#[test]
fn a_refutation_is_stepped_through_to_its_five_and_back_to_the_move() {
    let mut tab = analysed(SPLIT);
    tab.input(Input::GoTo(6));
    tab.tell::<ReviewScreen>(Review::ShowBetter(false));
    assert_eq!(reviewed(&tab).game().move_string(), "d4e5e4d5g4l12f4");
    (0..5).for_each(|_| tab.input(Input::Step(1)));
    assert_eq!(
        (reviewed(&tab).at, reviewed(&tab).game().outcome()),
        (6, Some(Outcome::Win(Color::Black)))
    );
    (0..3).for_each(|_| tab.input(Input::Step(-1)));
    assert_eq!(reviewed(&tab).game().move_string(), "d4e5e4d5g4l12");
}

#[test]
fn trying_again_takes_every_block_and_answers_any_other_move_on_the_board() {
    let mut tab = analysed(SPLIT);
    tab.input(Input::GoTo(6));
    tab.tell::<ReviewScreen>(Review::Retry);
    for block in ["c4", "f4", "h4"] {
        tab.attempt(block);
        assert_eq!(navigator(&tab), AttemptState::Solved, "{block}");
        tab.input(Input::Restart);
    }
    tab.attempt("b4");
    tab.wait(5000);
    let game = &tab.model::<ReviewScreen>().retry.as_ref().unwrap().attempt.game;
    assert_eq!(
        (navigator(&tab), game.outcome()),
        (AttemptState::Punished(5), Some(Outcome::Win(Color::Black)))
    );
    tab.input(Input::Undo);
    assert_eq!(navigator(&tab), AttemptState::Playing);
    tab.input(Input::Cancel);
    assert!(tab.model::<ReviewScreen>().retry.is_none() && reviewed(&tab).at == 6);
}

#[test]
fn practice_reviews_the_last_games_once_and_suggests_a_set_for_what_they_show() {
    let device = device_with(&[SPLIT, SOLID, "k4j5j4k5h4c12i4g4l4"]);
    let mut tab = device.open("#/practice");
    assert!(tab.model::<PracticeScreen>().suggestion.is_none());
    tab.analyse();
    let reason = Suggestion { mistake: MistakeKind::IgnoredThree, of: 3, games: 3 };
    assert_eq!(tab.model::<PracticeScreen>().suggestion, Some(reason));

    let mut tab = device.open("#/practice");
    assert_eq!(tab.request, None);
    tab.tell::<PracticeScreen>(PracticeMsg::TakeSuggestion);
    let set = set_of(&tab);
    let groups =
        [Group::Missed, Group::Missed, Group::BlockThree, Group::BlockThree, Group::BlockThree];
    assert_eq!(set.iter().map(|it| it.group).collect::<Vec<_>>(), groups);
    assert!(set.iter().all(|it| it.task == Task::Hold(ThreatLevel::Fours)));
    tab.tell::<PuzzleScreen>(PuzzleMsg::Go(3));
    assert_eq!(
        (tab.model::<PuzzleScreen>().place(), &tab.app.navigator.route),
        ((3, 5), &Route::Puzzle(puzzles::Group::BlockThree, 1))
    );
}

#[test]
fn no_set_is_offered_without_the_players_own_position_however_slow_or_full_the_store_is() {
    for health in [Health::Sound, Health::Full] {
        let mut tab = device_with(&[SPLIT]).open("#/practice");
        tab.store.health.set(health);
        tab.holds_jobs = true;
        tab.analyse();
        while tab.model::<PracticeScreen>().suggestion.is_none() {
            assert!(tab.finish_job());
            assert_eq!(tab.request, None, "the game is reviewed again");
        }
        tab.tell::<PracticeScreen>(PracticeMsg::TakeSuggestion);
        assert_eq!(tab.model::<PuzzleScreen>().group, Group::Missed);
    }
}

#[test]
fn split_threes_get_a_set_of_split_threes() {
    let mut tab = device_with(&[SPLIT]).open("#/practice");
    tab.analyse();
    let suggestion = tab.model::<PracticeScreen>().suggestion.unwrap();
    assert_eq!(suggestion, Suggestion { mistake: MistakeKind::IgnoredSplitThree, of: 1, games: 1 });
    tab.tell::<PracticeScreen>(PracticeMsg::TakeSuggestion);
    for game in set_of(&tab).iter().map(|it| it.game().unwrap()) {
        assert_eq!(game.board().threats(game.rule(), !game.turn())[0].kind, ShapeKind::SplitThree);
    }
}

#[test]
fn no_game_is_reviewed_once_practice_is_left() {
    let mut tab = device_with(&[SPLIT]).open("#/practice");
    assert!(tab.request.is_some());
    tab.go("#/");
    assert_eq!((&tab.request, &tab.second_request), (&None, &None));
}

#[test]
fn exercises_lessons_and_the_course_are_in_the_backup() {
    let device = device_with(&[SPLIT]);
    let mut tab = device.open("#/practice");
    tab.analyse();
    tab.go("#/practice/missed/1");
    tab.attempt("b4");
    device.store.set("learnt/five", "");
    let other = Device::new();
    other.open("#/").restore(&tab.back_up());
    for prefix in ["exercise/", "failed/", "lessons/", "learnt/"] {
        assert_eq!(
            (other.store.under(prefix), other.keys(prefix).len()),
            (device.store.under(prefix), 1),
            "{prefix}"
        );
    }
}

#[test]
fn back_ends_a_second_try_and_stays_in_the_review() {
    let mut tab = analysed(SPLIT);
    tab.input(Input::GoTo(6));
    tab.tell::<ReviewScreen>(Review::Retry);
    tab.send(AppMsg::Back);
    assert!(tab.model::<ReviewScreen>().retry.is_none() && reviewed(&tab).at == 6);
}

#[test]
fn moves_tried_from_a_better_line_end_at_the_move_that_was_open() {
    let mut tab = analysed(SPLIT);
    tab.input(Input::GoTo(6));
    tab.tell::<ReviewScreen>(Review::ShowBetter(true));
    tab.tap("a1");
    tab.input(Input::Cancel);
    assert_eq!((reviewed(&tab).at, reviewed(&tab).tried()), (6, 0));
}

#[test]
fn every_loss_leaves_a_puzzle_and_shows_its_losing_move() {
    for moves in [SPLIT, "h8f10g7i9h6f8h7h9h5h4i7f7f9j7g5f4g8g6i6j5e10"] {
        let device = device_with(&[moves]);
        let mut tab = device.open("#/practice");
        tab.analyse();
        assert_ne!(device.keys("exercise/").len() + device.keys("missed/").len(), 0, "{moves}");
        let tab = analysed(moves);
        let losing_move = reviewed(&tab).review.losing_move().unwrap();
        assert!(reviewed(&tab).summary.moments.contains(&losing_move), "{moves}");
    }
}
