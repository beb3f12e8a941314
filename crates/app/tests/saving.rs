//! Saving: beside other tabs, over damage, and when storage fails.

mod common;

use app::{
    game::LobbyMsg,
    practice::PracticeScreen,
    records::{RecordsMsg, RecordsScreen},
    runtime::StoredItem,
    store::{Opponent, WebStorage},
};
use common::*;
use puzzles::{Group, Puzzle};
use rules::Rule;

const ALMOST: &str = "h8a1i8a3j8a5k8a7";

fn friends_tally(tab: &Tab) -> [u32; 3] {
    tab.app.context.store.tally().row(Opponent::Friend)
}

#[test]
fn a_result_is_counted_once_however_often_it_is_reopened() {
    let device = Device::new();
    let mut tab = device.start(FRIENDS, BLACK_WINS);
    for _ in 0..3 {
        assert_eq!((friends_tally(&tab), tab.moves().as_str()), ([1, 0, 0], BLACK_WINS));
        tab = device.reload(tab);
    }
}

#[test]
fn a_tab_that_is_behind_overwrites_nothing_and_catches_up() {
    let device = Device::new();
    let mut first = device.start(FRIENDS, ALMOST);
    let mut second = device.open("#/game");
    first.play("o15");
    second.play("l8");
    assert_eq!((second.moves(), second.notices()), (first.moves(), vec![Notice::CaughtUp]));
    assert_eq!((device.moves("current"), friends_tally(&second)), (vec![first.moves()], [0; 3]));
    second.wait(5000);
    assert_eq!(second.notices(), []);

    // A game that was replaced meanwhile still keeps its result.
    first.input(Input::Undo);
    device.start(FRIENDS, "c3");
    first.play("l8");
    assert_eq!((device.moves("current"), device.results()), (vec!["c3".to_owned()], 1));
}

#[test]
fn every_screen_of_a_second_tab_catches_up() {
    let device = Device::new();
    let mut first = device.start(FRIENDS, "h8");
    let [mut lobby, mut screen, mut path] =
        ["#/", "#/records", "#/practice"].map(|it| device.open(it));
    first.wait(30_000);
    first.go("#/");
    lobby.tell::<LobbyScreen>(LobbyMsg::Continue);
    assert_eq!(lobby.used_ms(), 30_000);
    lobby.play(&BLACK_WINS[2..]);
    let puzzle = Puzzle::listed().next().unwrap();
    device.store.set(&format!("solved/{}", puzzle.position), "");
    // One hears of it, and one was frozen meanwhile.
    first.send(AppMsg::StoredElsewhere);
    screen.send(AppMsg::StoredElsewhere);
    path.send(AppMsg::Visible(true));
    assert_eq!((friends_tally(&first), screen.games().stored()), ([1, 0, 0], 1));
    assert_eq!(
        path.model::<PracticeScreen>().progress.as_ref().unwrap().next_in(Group::Five, None),
        2
    );
}

#[test]
fn moves_made_while_the_store_is_slow_are_neither_lost_nor_taken_for_another_tabs() {
    let device = Device::new();
    let mut tab = device.start(FRIENDS, "");
    tab.holds_jobs = true;
    for (index, moves) in ["h8", "a1i8a3", "j8", "a5k8", "a7l8"].into_iter().enumerate() {
        tab.send(AppMsg::StoredElsewhere);
        tab.play(moves);
        (0..index % 3).for_each(|_| assert!(tab.finish_job()));
    }
    tab.input(Input::Restart);
    tab.play("c3");
    while tab.finish_job() {}
    assert_eq!((tab.moves().as_str(), tab.notices()), ("c3", vec![]));
    assert_eq!([device.moves("current"), device.moves(GAMES)], [["c3"], [BLACK_WINS]]);
    assert_eq!(friends_tally(&tab), [1, 0, 0]);
}

#[test]
fn damage_of_any_kind_is_noticed() {
    let device = Device::new();
    device.start(&[], "h8i9");
    let good = &device.entries()["current"];
    let mut damaged: Vec<_> = (0..good.len()).map(|length| good[..length].to_owned()).collect();
    for (from, to) in [
        ("h8i9", "h8h8"),
        ("h8i9", "h8z9"),
        ("\"computer\"", "\"compuder\""),
        ("\"white\"", "\"black\""),
        ("\"given\":null", "\"given\":9"),
        ("\"id\":\"", "\"id\":\"a/"),
    ] {
        damaged.push(good.replace(from, to));
    }
    for text in damaged {
        assert_eq!(read_game(&text), None, "{text}");
    }
}

#[test]
fn damage_is_set_aside_and_spoils_nothing_else() {
    let sound = version_1(BLACK_WINS, ().into());
    let device =
        Device::with(&[("current", "{\"ver"), ("game/1", "{"), ("game/1797000000000-1", &sound)]);
    device.local.set("gomoku.v1.level", "hard?");
    device.local.set("gomoku.v1.rule", "renju");
    let tab = device.open("#/records");
    assert_eq!(
        tab.notices(),
        [StoredItem::Setting, StoredItem::SavedGame, StoredItem::Record].map(Notice::Damaged)
    );
    assert_eq!((tab.games().stored(), tab.app.context.settings.rule), (1, Rule::Renju));
    let aside: Vec<_> = device.store.under("unreadable/").into_iter().map(|(_, raw)| raw).collect();
    assert_eq!(aside, ["{\"ver", "{", "hard?"]);
    assert_eq!(device.reload(tab).notices(), []);
}

#[test]
fn a_newer_versions_store_is_left_alone_and_the_game_is_playable() {
    let device = Device::with(&[("current", "of version 4")]);
    device.store.health.set(Health::Newer);
    let tab = device.start(FRIENDS, BLACK_WINS);
    assert_eq!((tab.notices(), tab.moves().as_str()), (vec![Notice::NewerData], BLACK_WINS));
    assert_eq!(device.store.under(""), [("current".to_owned(), "of version 4".to_owned())]);
}

#[test]
fn what_a_closing_tab_had_stored_after_all_is_not_applied_again() {
    let device = Device::new();
    let mut other = device.open("#/records");
    let mut closing = device.start(FRIENDS, ALMOST);
    closing.holds_jobs = true;
    closing.play("l8");
    closing.close_during_job();
    other.send(AppMsg::StoredElsewhere);
    other.tell::<RecordsScreen>(RecordsMsg::Delete(device.keys(GAMES).remove(0)));
    assert_eq!(device.local.under("gomoku.v3.unsaved").len(), 1);
    device.open("#/");
    assert_eq!((device.keys(GAMES), device.local.under("gomoku.v3.unsaved")), (vec![], vec![]));
}

#[test]
fn what_storage_refuses_is_listed_backed_up_and_stored_after_any_write_that_works() {
    for health in [Health::Full, Health::Lost] {
        let device = Device::new();
        let mut tab = device.start(FRIENDS, "h8");
        device.store.health.set(health);
        tab.play("a1");
        assert_eq!(tab.notices(), [Notice::CannotSave]);
        tab.send(AppMsg::Dismiss(Notice::CannotSave));
        tab.play(&BLACK_WINS[4..]);
        tab.input(Input::Restart);
        tab.play("c3");
        tab.go("#/records");
        assert_eq!((tab.notices(), tab.games().stored()), (vec![], 1));
        assert_eq!(
            tab.run_backup_action(BackupAction::BackUp),
            BackupStatus::Saved { is_whole: health == Health::Full }
        );
        let other = Device::new();
        other.open("#/").restore(&tab.handed_out);

        device.store.health.set(Health::Sound);
        tab.send(AppMsg::Choose(Setting::Sound(false)));
        for device in [device, other] {
            assert_eq!([device.moves("current"), device.moves(GAMES)], [["c3"], [BLACK_WINS]]);
            assert_eq!(device.results(), 1);
        }
    }
}

#[test]
fn a_record_can_be_deleted_to_make_room() {
    let device = Device::new();
    let mut tab = device.start(FRIENDS, BLACK_WINS);
    device.store.health.set(Health::Full);
    tab.input(Input::Restart);
    tab.go("#/records");
    tab.tell::<RecordsScreen>(RecordsMsg::AskToDelete(device.keys(GAMES).remove(0)));
    tab.agree();
    assert_eq!((device.keys(GAMES).len(), device.results()), (0, 1));
}

#[test]
fn games_and_results_outlast_a_page_that_lost_its_database() {
    let device = Device::new();
    let mut tab = device.start(FRIENDS, "h8");
    device.store.health.set(Health::Lost);
    tab.play(&BLACK_WINS[2..]);
    tab.input(Input::Restart);
    tab.play("c3d4");
    // Without a word of closing, and once into a page that fares no better.
    drop(tab);
    device.open("#/game").play("e5");
    device.store.health.set(Health::Sound);
    let tab = device.open("#/game");
    assert_eq!((tab.moves().as_str(), friends_tally(&tab)), ("c3d4e5", [1, 0, 0]));
    assert_eq!([device.moves("current"), device.moves(GAMES)], [["c3d4e5"], [BLACK_WINS]]);
    assert_eq!(device.local.under("gomoku.v3.unsaved"), []);
}

#[test]
fn a_tab_whose_unsaved_moves_another_has_stored_plays_on() {
    let device = Device::new();
    let mut tab = device.start(FRIENDS, "h8");
    device.store.health.set(Health::Lost);
    tab.play("a1i8");
    device.store.health.set(Health::Sound);
    assert_eq!(device.open("#/game").moves(), "h8a1i8");
    tab.play("a3");
    assert_eq!(
        (device.moves("current"), device.moves(GAMES)),
        (vec!["h8a1i8a3".to_owned()], vec![])
    );
}

#[test]
fn moves_in_full_storage_outlast_another_tabs_save_and_count_once() {
    for moves in ["h8a1o1a2", "h8a1o1a2o3a3o5a4o7a5"] {
        let device = Device::new();
        let mut tab = device.start(FRIENDS, "h8a1");
        let mut other = device.open("#/game");
        device.store.health.set(Health::Full);
        tab.play(&moves[4..]);
        device.store.health.set(Health::Sound);
        other.play(&BLACK_WINS[4..]);
        tab.send(AppMsg::StoredElsewhere);
        assert_eq!((tab.moves().as_str(), device.results()), (BLACK_WINS, 1));
        assert_eq!(device.moves(GAMES), [BLACK_WINS, moves]);
    }
}

#[test]
fn the_question_before_a_restart_goes_when_another_tab_changes_the_game() {
    let device = Device::new();
    let mut first = device.start(FRIENDS, ALMOST);
    let mut second = device.open("#/game");
    second.input(Input::Restart);
    second.send(AppMsg::StoredElsewhere);
    assert!(second.shows::<ConfirmDialog>());
    first.play("l8");
    second.send(AppMsg::StoredElsewhere);
    assert!(!second.shows::<ConfirmDialog>());
}
