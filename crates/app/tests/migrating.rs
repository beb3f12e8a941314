//! What each release stored opens whole, from the browser's storage and from a backup.

mod common;

use app::{
    matches::{Aids, Player},
    practice::{PracticeScreen, PuzzleScreen},
    sets::SetsScreen,
    settings::{FirstPlayer, Pace, Strength},
    store::{Opponent, WebStorage, write_game},
};
use common::*;
use puzzles::Group;
use rules::{Color, Level, Rule};
use serde_json::json;

const VERSION_1: &str = include_str!("fixtures/backup-v1.json");
const VERSION_2: &str = include_str!("fixtures/backup-v2.json");
const VERSION_2_STARTS: &str = include_str!("fixtures/backup-v2-starts.json");

const VERSION_2_STUDIES: &str = include_str!("fixtures/backup-v2-studies.json");

const VERSION_3: &str = include_str!("fixtures/backup-v3.json");

/// A device on which that release left the fixture, and one that restored it.
fn devices(fixture: &str) -> [Device; 2] {
    let (stored, restored) = (Device::new(), Device::new());
    stored.store.entries.borrow_mut().extend(pairs(fixture, "entries"));
    for (name, word) in pairs(fixture, "settings") {
        stored.local.set(&format!("gomoku.v1.{name}"), &word);
    }
    restored.open("#/").restore(fixture);
    [stored, restored]
}

/// Each key of the fixture is still there, and unless it is a game's or a study's, with the same value.
#[track_caller]
fn assert_holds(device: &Device, fixture: &str) {
    let entries = device.entries();
    for (key, value) in pairs(fixture, "entries") {
        assert!(
            entries[&key] == value
                || key.starts_with("study/")
                || read_game(&entries[&key]).is_some(),
            "{key}"
        );
    }
    assert_eq!(device.local.under("gomoku.v1."), []);
}

#[test]
fn version_1_opens_whole() {
    for device in devices(VERSION_1) {
        device.local.set("gomoku.v1.clock", "31 90000");
        let mut tab = device.open("#/game");
        let (settings, match_) = (tab.app.context.settings, tab.match_state().current());
        assert_eq!(
            (settings.level, settings.pace, settings.numbers),
            (Strength::Fixed(Level::EXPERT), Pace::Brisk, true)
        );
        assert_eq!(
            (match_.game.rule(), tab.moves().as_str(), tab.used_ms()),
            (Rule::Renju, "h8i9g9", 90_000)
        );
        assert_eq!(
            (match_.player(Color::Black), match_.first, match_.aids),
            (Player::Computer(Level::EASY), FirstPlayer::Random, None)
        );
        let tally = tab.app.context.store.tally();
        assert_eq!(
            [Opponent::fixed(Level::EXPERT), Opponent::Friend].map(|it| tally.row(it)),
            [[0, 1, 0], [1, 0, 0]]
        );
        assert_holds(&device, VERSION_1);
        tab.play("c3");
        assert_eq!([device.moves("current"), device.moves(GAMES)], [["h8i9g9c3"], [BLACK_WINS]]);
        assert_eq!(tab.notices(), []);
    }
}

#[test]
fn version_2_opens_whole() {
    for device in devices(VERSION_2) {
        let tab = device.open("#/records");
        let [game, practice] = Slot::BOTH.map(|it| tab.app.context.store.game(it).unwrap());
        assert_eq!(
            (game.seats[1].name.as_str(), game.aids),
            ("小红", Some(Aids { hints: 1, undos: 2 }))
        );
        assert_eq!((game.game.setup().black.len(), game.game.turn()), (2, Color::White));
        assert_eq!((practice.given, practice.seats[0].color), (Some(2), Color::White));
        assert_eq!((tab.games().stored(), tab.notices()), (2, vec![]));
        assert_holds(&device, VERSION_2);
    }
}

#[test]
fn version_2_opens_whole_with_rungs_and_starts() {
    for device in devices(VERSION_2_STARTS) {
        let tab = device.open("#/records");
        let (store, settings) = (&tab.app.context.store, tab.app.context.settings);
        let match_ = store.game(Slot::Game).unwrap();
        assert_eq!((match_.phase(), match_.adaptive), (rules::OpeningPhase::Keep, true));
        assert_eq!(store.rating().opponent(Rule::Renju, None).rung(), 8);
        assert_eq!(store.tally().picked_rungs(), [0, 1, 0]);
        assert_eq!(
            (settings.level, settings.rule, settings.start, settings.names()[0].as_str()),
            (Strength::Adaptive, Rule::Renju, rules::OpeningRule::TwoFifths, "小明")
        );
        assert_eq!((tab.games().stored(), tab.notices()), (2, vec![]));
        assert_holds(&device, VERSION_2_STARTS);
    }
}

#[test]
fn version_2s_stand_in_settings_inverted_keys_and_score_take_their_places() {
    let game = pairs(VERSION_2_STARTS, "entries").remove(2).1;
    let fixture = json!({
        "format": "gomoku-backup", "version": 2,
        "settings": [["level", "easy"], ["opponent", "9"], ["rule", "renju"], ["exact", "on"]],
        "entries": [["current", game], ["standard/missed/h8a1i8a3j8a5k8a7", ""]],
    });
    for device in devices(&fixture.to_string()) {
        let tab = device.open("#/practice");
        let (store, settings) = (&tab.app.context.store, tab.app.context.settings);
        assert_eq!(
            (settings.picked_rung(), settings.rule),
            (Some(Level::nearest(9)), Rule::Standard)
        );
        assert_eq!(store.score().of(["小明", ""]), Some([2, 1]));
        let progress = tab.model::<PracticeScreen>().progress.as_ref().unwrap();
        let own: Vec<_> = progress.puzzles(Group::Missed).map(|it| it.position.as_str()).collect();
        assert_eq!(own, ["standard/h8a1i8a3j8a5k8a7"]);
    }
}

#[test]
fn what_version_2_left_in_local_storage_is_taken_over() {
    let game: serde_json::Value = serde_json::from_str(&pairs(VERSION_2, "entries")[0].1).unwrap();
    let unsaved = json!({"version": 2, "changes": [
        {"save": {"game": game, "follows": [], "overdue": true}}, {"put": ["standard/solved/h8", ""]},
    ]});
    let device = Device::new();
    device.local.set("gomoku.v2.unsaved.7", &unsaved.to_string());
    device.local.set("gomoku.v2.no-analysis", "");
    device.local.set("gomoku.v2.offered.result/easy/win/", "");
    let tab = device.open("#/game");
    assert_eq!(
        (tab.moves().as_str(), tab.app.context.settings.analysis),
        ("setup.h8j10..w.i9g9", false)
    );
    assert_eq!(device.keys(""), ["current", "solved/standard/h8"]);
    assert_eq!(
        device.local.keys(),
        ["analysis", "confirm", "offered.result/easy/win/"].map(|it| format!("gomoku.v3.{it}"))
    );
}

#[test]
fn version_1s_practice_moves_to_its_own_slot_and_displaces_nothing() {
    let computer = json!({"level": "easy", "first": "human", "color": "white"});
    let practice =
        |moves| version_1(moves, json!({"practice": true, "given": 2, "computer": computer}));
    let device = Device::with(&[("current", &practice("h8a1i8a3"))]);
    let mut tab = device.open("#/game");
    assert_eq!((tab.moves().as_str(), tab.app.context.store.game(Slot::Game)), ("h8a1i8a3", None));
    tab.play("c3d4");
    assert_eq!(device.keys(""), ["latest", "practice"]);

    let both = [("current", &*practice(BLACK_WINS)), ("practice", &device.entries()["practice"])];
    let device = Device::with(&both);
    device.open("#/");
    assert_eq!(device.moves("practice"), [BLACK_WINS]);
    assert_eq!(device.moves(GAMES), ["h8a1i8a3c3d4", BLACK_WINS]);
}

#[test]
fn on_a_full_disk_the_old_entries_stay_and_open_until_they_can_be_migrated() {
    let [device, _] = devices(VERSION_1);
    let before = device.entries();
    device.store.health.set(Health::Full);
    let mut tab = device.open("#/game");
    tab.play("c3");
    assert_eq!((tab.moves().as_str(), device.entries()), ("h8i9g9c3", before));
    device.store.health.set(Health::Sound);
    tab.send(AppMsg::Visible(true));
    assert_eq!([device.moves("current"), device.moves(GAMES)], [["h8i9g9c3"], [BLACK_WINS]]);
}

#[test]
fn version_2_opens_whole_with_studies_and_lessons() {
    for device in devices(VERSION_2_STUDIES) {
        for address in ["#/study", "#/study/renju/setup.h8i8.j9.w.g7"] {
            assert_eq!(device.open(address).tree(), r"(;W[gi])(;W[hg];B[]C[[注\]]LB[hh:A]))");
        }
        let mut tab = device.open("#/study");
        assert_eq!((tab.study().info.name.as_str(), tab.study().rule()), ("书上的题", Rule::Renju));
        assert_eq!(tab.line(), "setup.h8i8.j9.w.h9 pass");
        assert_holds(&device, VERSION_2_STUDIES);
        tab.go("#/practice/missed/1");
        assert!(tab.model::<PuzzleScreen>().attempt().is_some() && tab.notices().is_empty());
    }
}

#[test]
fn two_trees_of_one_version_2_study_stay_two_however_often_they_are_carried() {
    let [home, _] = devices(VERSION_2_STUDIES);
    let [phone, _] = devices(&VERSION_2_STUDIES.replace("LB[hh:A]", "LB[hh:B]"));
    let mut tabs = [home.open("#/"), phone.open("#/")];
    for added in [1, 1, 0, 0] {
        let backup = tabs[0].back_up();
        assert_eq!((tabs[1].restore(&backup).studies, tabs[1].studies().len()), (added, 2));
        tabs.swap(0, 1);
    }
}

#[test]
fn version_2s_draft_is_listed_and_its_unsaved_tree_overwrites_nothing() {
    let draft = VERSION_2_STUDIES
        .replace(r#"\"name\":\"书上的题\",\"note\":\"[注]\""#, r#"\"name\":\"\",\"note\":\"\""#);
    assert_ne!(draft, VERSION_2_STUDIES);
    let ([device, _], entries) = (devices(&draft), pairs(&draft, "entries"));
    let [.., info, (key, _)] = &entries[..] else { panic!() };
    let unsaved = json!({"version": 2, "changes": [{"put": [key, "(;B[aa])"]}, {"put": info}, {"delete": key}]});
    device.local.set("gomoku.v2.unsaved.7", &unsaved.to_string());
    assert_eq!((device.open("#/").studies().len(), device.keys("tree/").len()), (2, 2));
    assert_holds(&device, &draft);
}

#[test]
fn version_3_opens_whole_and_is_written_back_as_it_is() {
    let device = Device::new();
    let mut tab = device.open("#/");
    tab.restore(VERSION_3);
    assert_eq!(tab.back_up(), VERSION_3.trim());
    let store = &tab.app.context.store;
    assert_eq!(store.score().of(["小明", ""]), Some([1, 0]));
    let stored = &device.entries()["current"];
    assert_eq!(write_game(store.game(Slot::Game).unwrap()), *stored);
    // Its study has an edit of every kind.
    tab.go("#/study");
    assert_eq!(
        records::write_library(tab.study().library()),
        "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[freestyle]AB[oa]AW[no](;B[ig]C[好棋];W[]LB[hh:A])(;B[hh]TE[1];W[gg]))"
    );
    // So has its own set.
    tab.go("#/sets");
    let Some([own, received]) = tab.model::<SetsScreen>().sets.as_deref() else { panic!() };
    let words: Vec<_> = own.set.puzzles.iter().map(|it| (&*it.title, &*it.note)).collect();
    assert_eq!((&*own.set.name, words), ("周六班", vec![("", "挡哪头？"), ("第三手", "")]));
    assert_eq!(own.set.puzzles[1].variations.main_line(None).to_string(), "i7");
    assert_eq!((received.is_received(), received.score()), (true, [1, 1]));
}
