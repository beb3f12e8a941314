//! The rule `standard` in the page: its reviews, practice and puzzles, and how those are stored.

mod common;

use app::{
    attempt::AttemptState,
    game::{GameMsg, PlayOnDialog, PlayOnMsg, threatening_stones},
    practice::{PracticeScreen, PuzzleMsg as Solve, PuzzleScreen},
    records::ImportMsg,
    review::{ReviewMsg as Review, ReviewScreen, ReviewedGame},
};
use common::*;
use puzzles::Group;
use review::Verdict;
use rules::{Color, Game, Level, Outcome, Rule};

/// Black's d1 would make six.
const START: &str = "a1h8b1j9c1l12e1h13f1o5";
const MISSED: &str = "missed/standard/h8a1i8a3j8a5k8a7";

fn reviewed(tab: &Tab) -> &ReviewedGame {
    tab.model::<ReviewScreen>().reviewed.as_ref().unwrap()
}

fn practise(device: &Device, moves: &str) -> Tab {
    let mut tab = device.open(&format!("#/review/standard/{moves}"));
    tab.tell::<ReviewScreen>(Review::PlayOn);
    tab.tell::<PlayOnDialog>(PlayOnMsg::Level(Level::EASY));
    tab.tell::<PlayOnDialog>(PlayOnMsg::Begin);
    tab
}

#[test]
fn practice_goes_on_past_six_and_is_stored() {
    let device = Device::new();
    device.start(FRIENDS, "h8");
    let mut tab = practise(&device, START);
    tab.play("d1o7");
    let mut tab = device.reload(tab);
    assert_eq!(
        (tab.match_state().game().rule(), tab.match_state().game().outcome()),
        (Rule::Standard, None)
    );
    tab.play("a2o9a3o11a4o13a5");
    assert_eq!(tab.match_state().game().outcome(), Some(Outcome::Win(Color::Black)));
    tab.input(Input::Restart);
    let (entries, record) = (device.entries(), &device.keys(GAMES)[0]);
    let other = Device::new();
    other.open("#/").restore(&tab.back_up());
    assert_eq!(other.entries()[record], entries[record]);
}

#[test]
fn what_storage_refused_is_stored_later() {
    let device = Device::new();
    device.store.health.set(Health::Full);
    practise(&device, START).play("d1");

    device.store.health.set(Health::Sound);
    device.open("#/");
    assert_eq!(device.moves("practice"), [format!("{START}d1")]);
}

#[test]
fn a_missed_win_is_a_puzzle() {
    let device = Device::new();
    let mut tab = practise(&device, "a8a3b8b3c8c3d8d3");
    tab.play("o15e3");
    tab.tell::<GameScreen>(GameMsg::Review);
    tab.analyse();
    assert_eq!(reviewed(&tab).verdict(9).unwrap(), Verdict::MissedWin);
    assert!(device.keys("missed/").contains(&"missed/standard/a8a3b8b3c8c3d8d3".to_owned()));
}

#[test]
fn such_a_puzzle_is_solved_and_removed_beside_those_of_other_rules() {
    let device = Device::with(&[(MISSED, ""), ("missed/renju/h8a1i8a3j8a5k8a7", "")]);
    let mut tab = device.open("#/practice/missed/2");
    let backup = tab.back_up();
    tab.tap("l8");
    tab.wait(320);
    tab.analyse();
    let attempt = tab.model::<PuzzleScreen>().attempt().unwrap();
    assert_eq!((attempt.game.rule(), attempt.state), (Rule::Standard, AttemptState::Solved));
    let PuzzleScreen { progress: Some(progress), open: Some((puzzle, _)), .. } = tab.model() else {
        panic!()
    };
    assert!(progress.is_solved(puzzle));
    tab.tell::<PuzzleScreen>(Solve::AskToRemove);
    tab.agree();
    assert_eq!(
        [device.keys("removed/"), device.keys("solved/")].concat(),
        ["removed", "solved"].map(|it| MISSED.replace("missed", it))
    );
    assert_eq!(tab.restore(&backup).puzzles, 0);
    tab.go("#/practice");
    assert_eq!(
        tab.model::<PracticeScreen>().progress.as_ref().unwrap().puzzles(Group::Missed).count(),
        1
    );
}

#[test]
fn a_record_without_a_rule_is_taken_to_have_it_while_it_is_chosen() {
    let mut tab = Device::new().open("#/records");
    tab.send(AppMsg::Choose(Setting::Rule(Rule::Standard)));
    tab.import(ImportMsg::Paste("h8i9j10".to_owned()));
    assert_eq!((reviewed(&tab).rule(), reviewed(&tab).rule_is_assumed()), (Rule::Standard, true));
}

#[test]
fn an_imported_record_is_reviewed_under_it_by_name_by_choice_or_by_going_on_past_six() {
    let import = |text: String| {
        let mut tab = Device::new().open("#/records");
        tab.import(ImportMsg::Paste(text));
        tab
    };
    for text in [format!("恰好五连\n{START}d1"), format!("{START}d1o7")] {
        let tab = import(text);
        assert_eq!(
            (reviewed(&tab).rule(), reviewed(&tab).replay.outcome()),
            (Rule::Standard, None)
        );
    }
    let mut tab = import(format!("{START}d1"));
    assert_eq!(reviewed(&tab).replay.outcome(), Some(Outcome::Win(Color::Black)));
    tab.tell::<ReviewScreen>(Review::Assume(Rule::Standard));
    assert_eq!(tab.app.navigator.route, Route::read(&format!("#/review/standard/{START}d1")));
    assert_eq!(reviewed(&tab).replay.outcome(), None);
}

#[test]
fn a_row_that_can_only_become_six_is_no_threat() {
    let outlined = |rule| threatening_stones(&Game::read(rule, START).unwrap(), Color::Black).len();
    assert_eq!([Rule::Freestyle, Rule::Standard].map(outlined), [5, 0]);
}
