mod common;

use common::*;
use messages::Level;
use play::{
    Event,
    settings::{Pace, Setting, Settings},
    stored::{Backup, BadBackup, CURRENT, SavedGame, Saving, UNREADABLE, Unreadable},
};
use rules::{Color, Rule};

const VERSION_1: &str = include_str!("fixtures/backup-v1.json");

#[test]
fn version_1_opens_whole() {
    let (backup, store, mut settings) =
        (Backup::read(VERSION_1).unwrap(), &mut Store::new(), Settings::default());
    restore(store, &backup);
    backup.settings().for_each(|setting| settings.set(setting));
    assert_eq!(
        (settings.level, settings.pace, settings.numbers),
        (Level::Expert, Pace::Brisk, true)
    );
    let current = SavedGame::read(&store[CURRENT]).unwrap();
    assert_eq!((current.game.rule(), current.used_ms), (Rule::Renju, 83_000));
    assert_eq!(current.computer.map(|it| (it.level, it.color)), Some((Level::Easy, Color::Black)));
    assert_eq!(
        Backup::new(&settings, store.clone().into_iter().collect()).write(),
        VERSION_1.trim()
    );
}

#[test]
fn each_default_setting_reads_back() {
    for setting in Settings::default().each() {
        assert_eq!(Setting::read(setting.written().0, setting.written().1), Some(setting));
    }
}

#[test]
fn damage_of_any_kind_is_told_from_a_newer_version() {
    let store = &mut Store::new();
    Tab::start(store, friends(), 1).play(store, "h8i9");
    let good = &store[CURRENT];
    let mut damaged: Vec<_> = (0..good.len()).map(|length| good[..length].to_owned()).collect();
    for (from, to) in [
        ("h8i9", "h8h8"),
        ("h8i9", "h8z9"),
        ("\"computer\"", "\"compuder\""),
        ("\"given\":null", "\"given\":9"),
        ("\"version\":1", "\"version\":0"),
        ("\"id\":\"", "\"id\":\"a/"),
    ] {
        damaged.push(good.replace(from, to));
    }
    for text in damaged {
        assert_eq!(SavedGame::read(&text), Err(Unreadable::Damaged), "{text}");
    }
    assert_eq!(SavedGame::read(r#"{"version":2,"anything":[]}"#), Err(Unreadable::Newer));
}

#[test]
fn saving_sets_damage_aside_and_leaves_newer_data_alone() {
    let store = &mut Store::from([(CURRENT.to_owned(), "{\"ver".to_owned())]);
    Tab::start(store, friends(), 1);
    assert_eq!(store[&keys(store, UNREADABLE)[0]], "{\"ver");

    let store = &mut Store::from([(CURRENT.to_owned(), r#"{"version":2}"#.to_owned())]);
    let mut tab = Tab::start(store, friends(), 1);
    tab.play(store, BLACK_WINS);
    assert_eq!(
        (&tab.last_saving, store[CURRENT].as_str(), results(store)),
        (&Saving::Blocked, r#"{"version":2}"#, 1)
    );
}

#[test]
fn a_tab_that_is_behind_overwrites_nothing() {
    let store = &mut Store::new();
    let mut first = Tab::start(store, friends(), 1);
    first.play(store, "h8a1i8a3j8a5k8a7");
    let mut second = Tab::resume(store, friends(), 2);
    first.play(store, "o15");
    second.play(store, "l8");
    assert!(
        matches!(&second.last_saving, Saving::Behind(other) if other.game == *first.game.game())
    );
    assert_eq!((current_moves(store), results(store)), (first.moves(), 0));

    // A game that was replaced meanwhile still keeps its result.
    first.send(store, Event::Undo);
    Tab::start(store, friends(), 3).play(store, "c3");
    first.play(store, "l8");
    assert_eq!((current_moves(store).as_str(), results(store)), ("c3", 1));
}

#[test]
fn a_bad_backup_is_refused_whole_but_stored_damage_does_not_make_one() {
    assert_eq!(Backup::read(&VERSION_1[..300]), Err(BadBackup::NotABackup));
    assert_eq!(Backup::read(r#"{"version":7}"#), Err(BadBackup::NotABackup));
    assert_eq!(
        Backup::read(&VERSION_1.replacen("\"version\":1", "\"version\":2", 1)),
        Err(BadBackup::Newer)
    );
    assert_eq!(
        Backup::read(&VERSION_1.replace("h8i9g9", "h8i9h8")),
        Err(BadBackup::Damaged(CURRENT.to_owned()))
    );
    let there = &mut Store::new();
    restore(there, &backup_of(&Store::from([("game/1".to_owned(), "junk".to_owned())])));
    assert_eq!(there[&keys(there, UNREADABLE)[0]], "junk");
}
