//! The list of the player's games.

mod common;

use app::{
    records::{Ending, Filter, OpponentFilter, RecordsMsg as Records, RecordsScreen},
    review::ReviewScreen,
    runtime::StoredItem,
};
use common::*;
use rules::{Color, Level};
use serde_json::json;

const WHITE_WINS: &str = "a1h8a3i8a5j8a7k8a9l8";

fn key(index: usize) -> String {
    format!("game/{}-1", 1_797_000_000_000 + index)
}

/// By turns: a win and a loss against 入门, Black's win between friends, and an unfinished game
/// against 高手.
fn device(count: usize) -> Device {
    let device = Device::new();
    for index in 0..count {
        let (moves, level) = [
            (BLACK_WINS, Some("easy")),
            (WHITE_WINS, Some("easy")),
            (BLACK_WINS, None),
            ("h8i9", Some("expert")),
        ][index % 4];
        let computer = level.map(|it| json!({"level": it, "first": "human", "color": "white"}));
        let fields = json!({"id": key(index)["game/".len()..], "computer": computer});
        device.store.entries.borrow_mut().insert(key(index), version_1(moves, fields));
    }
    device
}

fn shown(tab: &Tab) -> Vec<String> {
    tab.games().shown.iter().map(|it| it.0.clone()).collect()
}

#[test]
fn only_the_rows_in_sight_are_held_newest_first_and_they_are_the_same_after_a_review() {
    let mut tab = device(1000).open("#/records");
    assert_eq!((tab.games().passing(), shown(&tab).len(), &shown(&tab)[0]), (1000, 40, &key(999)));
    tab.tell::<RecordsScreen>(Records::InSight(990..1020));
    assert_eq!((tab.games().first, shown(&tab)), (970, (0..30).rev().map(key).collect()));
    tab.tell::<RecordsScreen>(Records::Open(key(5)));
    assert!(tab.model::<ReviewScreen>().reviewed.as_ref().unwrap().own.is_some());
    tab.back();
    assert_eq!((tab.games().first, shown(&tab).len()), (970, 30));
}

#[test]
fn a_filter_finds_each_game_by_its_opponent_and_result_without_holding_the_page() {
    let mut tab = device(800).open("#/records");
    let easy = Some(OpponentFilter::Named(Level::EASY));
    tab.tell::<RecordsScreen>(Records::Filter(Filter { against: easy, ending: None }));
    assert!(tab.games().is_filtering() && shown(&tab).len() == 40);
    for (against, ending, count, newest) in [
        (easy, None, 400, Some(797)),
        (easy, Some(Ending::Won), 200, Some(796)),
        (None, Some(Ending::Lost), 200, Some(797)),
        (None, Some(Ending::Unfinished), 200, Some(799)),
        (Some(OpponentFilter::Friend), Some(Ending::WonBy(Color::Black)), 200, Some(798)),
        (Some(OpponentFilter::Friend), Some(Ending::WonBy(Color::White)), 0, None),
        // Between friends nobody is "you", so that result is let go.
        (Some(OpponentFilter::Friend), Some(Ending::Lost), 200, Some(798)),
        (Some(OpponentFilter::Adaptive), None, 0, None),
        (None, None, 800, Some(799)),
    ] {
        tab.tell::<RecordsScreen>(Records::Filter(Filter { against, ending }));
        tab.wait(1);
        let found = (tab.games().passing(), shown(&tab).first().cloned());
        assert_eq!(found, (count, newest.map(key)), "{against:?} {ending:?}");
    }
}

#[test]
fn a_damaged_game_far_down_the_list_is_set_aside_when_it_comes_into_sight() {
    let device = device(100);
    device.store.entries.borrow_mut().insert(key(3), "{".to_owned());
    let mut tab = device.open("#/records");
    assert_eq!(tab.notices(), []);
    tab.tell::<RecordsScreen>(Records::InSight(70..100));
    assert_eq!(
        (tab.notices(), tab.games().stored()),
        (vec![Notice::Damaged(StoredItem::Record)], 99)
    );
    assert_eq!((shown(&tab).len(), device.keys("unreadable/").len()), (30, 1));
}
