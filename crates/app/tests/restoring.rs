//! 备份 and 恢复, and what earlier releases stored.

mod common;

use app::{
    dialogs::BackupMsg,
    input::PickedFile,
    matches::{Aids, Player},
    settings::{FirstPlayer, Pace},
    store::{BadBackup, MergeOutcome, Opponent, WebStorage},
};
use common::*;
use rules::{Color, Level, Rule};
use serde_json::json;

const BACKUP_1: &str = include_str!("fixtures/backup-v1.json");
const BACKUP_2: &str = include_str!("fixtures/backup-v2.json");
const BACKUP_2_STARTS: &str = include_str!("fixtures/backup-v2-starts.json");
/// Black wins by l8, or White by o15a5.
const EITHER_WAY: &str = "h8a1i8a2j8a3k8a4";

fn pairs(backup: &str, field: &str) -> Vec<(String, String)> {
    serde_json::from_value(serde_json::from_str::<serde_json::Value>(backup).unwrap()[field].take())
        .unwrap()
}

/// `backup` has the entries of `original`, and its settings among others.
#[track_caller]
fn assert_holds(backup: &str, original: &str) {
    assert!(backup.starts_with(r#"{"format":"gomoku-backup","version":2,"#));
    assert_eq!(pairs(backup, "entries"), pairs(original, "entries"));
    assert!(pairs(original, "settings").iter().all(|it| pairs(backup, "settings").contains(it)));
}

#[test]
fn version_1_opens_whole_as_a_database_and_as_a_backup() {
    let (stored, restored) = (Device::new(), Device::new());
    stored.store.entries.borrow_mut().extend(pairs(BACKUP_1, "entries"));
    for (name, word) in pairs(BACKUP_1, "settings") {
        stored.local.set(&format!("gomoku.v1.{name}"), &word);
    }
    restored.open("#/").restore(BACKUP_1);
    for device in [stored, restored] {
        device.local.set("gomoku.v1.clock", "31 90000");
        let mut tab = device.open("#/game");
        let (settings, match_) = (tab.app.context.settings, tab.match_state().current());
        assert_eq!(
            (settings.level, settings.pace, settings.numbers),
            (Level::EXPERT, Pace::Brisk, true)
        );
        assert_eq!(
            (match_.game.rule(), tab.moves().as_str(), tab.used_ms()),
            (Rule::Renju, "h8i9g9", 90_000)
        );
        assert_eq!(
            (match_.player(Color::Black), match_.first),
            (Player::Computer(Level::EASY), FirstPlayer::Random)
        );
        let tally = tab.app.context.store.tally();
        assert_eq!(
            [Opponent::fixed(Level::EXPERT), Opponent::Friend].map(|it| tally.row(it)),
            [[0, 1, 0], [1, 0, 0]]
        );
        assert_holds(&tab.back_up(), BACKUP_1);

        tab.play("c3");
        let match_ = read_game(&device.entries()["current"]).unwrap();
        assert!(device.entries()["current"].starts_with(r#"{"version":2,"id":"1798000200000-7""#));
        assert_eq!((match_.used_ms, match_.aids), (90_000, None));
        tab.go("#/records");
        assert_eq!((tab.games().stored(), tab.notices()), (1, vec![]));
    }
}

#[test]
fn version_2_opens_whole_with_what_later_releases_may_add() {
    let mut tab = Device::new().open("#/");
    let merged = tab.restore(BACKUP_2);
    assert_eq!((merged.records, merged.results, merged.puzzles), (2, 2, 2));
    let store = &tab.app.context.store;
    let (game, practice) = (store.game(Slot::Game).unwrap(), store.game(Slot::Practice).unwrap());
    assert_eq!(
        (game.seats[1].name.as_str(), game.aids),
        ("小红", Some(Aids { hints: 1, undos: 2 }))
    );
    assert_eq!((game.game.setup().black.len(), game.game.turn()), (2, Color::White));
    assert_eq!((practice.given, practice.seats[0].color), (Some(2), Color::White));
    assert_holds(&tab.back_up(), BACKUP_2);
    let stored = &pairs(BACKUP_2, "entries")[0].1;
    assert!(read_game(stored).unwrap().write().starts_with(&stored[..stored.len() - 1]));
}

#[test]
fn version_2_opens_whole_with_rungs_and_starts() {
    let mut tab = Device::new().open("#/");
    tab.restore(BACKUP_2_STARTS);
    assert_eq!(tab.back_up(), BACKUP_2_STARTS.trim());
    let store = &tab.app.context.store;
    let match_ = store.game(Slot::Game).unwrap();
    assert_eq!((match_.phase(), match_.adaptive), (rules::OpeningPhase::Keep, true));
    assert_eq!(store.rating().opponent(Rule::Renju, None).rung(), 8);
    assert_eq!(store.tally().picked_rungs(), [0, 1, 0]);
    let matches = pairs(BACKUP_2_STARTS, "entries").into_iter().filter(|it| it.1.starts_with('{'));
    matches.for_each(|(_, raw)| assert_eq!(read_game(&raw).unwrap().write(), raw));
}

#[test]
fn version_1s_practice_moves_to_its_own_slot_also_while_its_tab_plays_on() {
    let practice = |moves, revision: u32| {
        let computer = json!({"level": "easy", "first": "human", "color": "white"});
        version_1(
            moves,
            json!({"practice": true, "given": 2, "revision": revision, "computer": computer}),
        )
    };
    let device = Device::with(&[("current", &practice("h8a1i8a3", 1))]);
    let mut tab = device.open("#/game");
    assert_eq!((tab.moves().as_str(), tab.app.context.store.game(Slot::Game)), ("h8a1i8a3", None));
    tab.play("c3d4");
    assert_eq!(device.keys(""), ["latest", "practice"]);

    device.store.set("current", &practice(BLACK_WINS, 2));
    device.start(FRIENDS, "o1");
    assert_eq!([device.moves("current"), device.moves("practice")], [["o1"], [BLACK_WINS]]);
    assert_eq!(
        (device.moves(GAMES), device.results()),
        (vec!["h8a1i8a3c3d4".to_owned(), BLACK_WINS.to_owned()], 0)
    );
}

#[test]
fn a_bad_backup_is_refused_whole_but_stored_damage_does_not_make_one() {
    let device = Device::new();
    for (text, why) in [
        (BACKUP_1[..300].to_owned(), BadBackup::NotABackup),
        (r#"{"version":7}"#.to_owned(), BadBackup::NotABackup),
        (BACKUP_2.replacen("\"version\":2", "\"version\":3", 1), BadBackup::Newer),
        (BACKUP_1.replace("h8i9g9", "h8i9h8"), BadBackup::Damaged("current".to_owned())),
        (BACKUP_1.replace("brisk", "brusk"), BadBackup::Damaged("pace".to_owned())),
    ] {
        assert_eq!(
            device.open("#/").run_backup_action(BackupAction::Restore(file(text))),
            BackupStatus::Refused(why)
        );
    }
    let huge = PickedFile { size: 1 << 30, ..file("") };
    assert_eq!(
        device.open("#/").run_backup_action(BackupAction::Restore(huge)),
        BackupStatus::Refused(BadBackup::TooLarge)
    );
    device.store.health.set(Health::Full);
    let mut tab = device.open("#/");
    assert_eq!(
        tab.run_backup_action(BackupAction::Restore(file(BACKUP_1))),
        BackupStatus::NotRestored
    );
    assert_eq!((device.entries(), tab.app.context.settings.pace), (Map::new(), Pace::Instant));

    let there = Device::new();
    there.open("#/").restore(&Device::with(&[("game/1", "junk")]).open("#/").back_up());
    assert_eq!(there.store.under("unreadable/game/1")[0].1, "junk");
}

#[test]
fn a_backup_restores_however_it_was_saved_or_pasted() {
    let pretty =
        serde_json::to_string_pretty(&serde_json::from_str::<serde_json::Value>(BACKUP_2).unwrap())
            .unwrap();
    let marked = format!("\u{feff}{BACKUP_2}");
    for action in [
        BackupAction::Restore(file(marked.clone())),
        BackupAction::Restore(file(
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
        )),
        BackupAction::Restore(file(
            BACKUP_2.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>(),
        )),
        BackupAction::Restore(file(encoding_rs::GBK.encode(BACKUP_2).0)),
        BackupAction::Restore(file(pretty.replace('\n', "\r\n"))),
        BackupAction::RestoreText(format!("\u{3000}\n{BACKUP_2} ")),
    ] {
        let mut tab = Device::new().open("#/");
        tab.run_backup_action(action);
        assert_holds(&tab.back_up(), BACKUP_2);
    }
}

#[test]
fn where_downloads_are_dropped_a_backup_is_text_to_copy() {
    let mut device = Device::new();
    device.browser.drops_downloads = true;
    let mut tab = device.start(FRIENDS, "h8i9");
    let BackupStatus::Text { text, .. } = tab.run_backup_action(BackupAction::BackUp) else {
        panic!()
    };
    assert_eq!(tab.handed_out, "");
    let there = Device::new();
    there.open("#/").run_backup_action(BackupAction::RestoreText(text));
    assert_eq!(there.moves("current"), ["h8i9"]);
}

#[test]
fn a_dialog_that_is_closed_during_a_restore_comes_back_with_the_outcome() {
    let mut tab = Device::new().open("#/");
    tab.send(AppMsg::OpenSettings);
    tab.tell::<SettingsDialog>(BackupAction::Paste);
    tab.holds_jobs = true;
    tab.tell::<BackupDialog>(BackupMsg::Run(BackupAction::RestoreText(BACKUP_1.to_owned())));
    tab.send(AppMsg::CloseDialog);
    while tab.finish_job() {}
    assert!(matches!(tab.model::<BackupDialog>().outcome, BackupStatus::Restored(_)));
    assert_eq!(tab.app.context.settings.pace, Pace::Brisk);
}

/// Restores, and sees that doing so again changes nothing. Returns what the player is told.
fn carry(from: &Device, to: &Device) -> Vec<(MergeOutcome, String)> {
    let (backup, mut tab) = (from.open("#/").back_up(), to.open("#/"));
    let (merged, once) = (tab.restore(&backup), to.entries());
    let again = tab.restore(&backup);
    assert_eq!((to.entries(), again.records + again.results), (once, 0));
    merged.games.iter().map(|(outcome, match_)| (*outcome, match_.game.move_string())).collect()
}

fn told(fates: &[(MergeOutcome, &str)]) -> Vec<(MergeOutcome, String)> {
    fates.iter().map(|&(outcome, moves)| (outcome, moves.to_owned())).collect()
}

/// Two devices that began one game with `shared`, and went on with `ours` and `theirs`.
fn parted(shared: &str, ours: &str, theirs: &str) -> (Device, Device) {
    let (here, there) = (Device::new(), Device::new());
    let mut tab = here.start(FRIENDS, shared);
    assert_eq!(carry(&here, &there), told(&[(MergeOutcome::Resumed, shared)]));
    tab.play(ours);
    there.open("#/game").play(theirs);
    (here, there)
}

#[test]
fn both_unfinished_games_are_kept_and_a_later_backup_brings_the_later_moves() {
    let (here, there) = (Device::new(), Device::new());
    here.start(FRIENDS, "h8");
    let mut tab = there.start(FRIENDS, "");
    for more in ["c3d4", "e5"] {
        tab.play(more);
        assert_eq!(
            carry(&there, &here),
            told(&[(MergeOutcome::Recorded, &tab.moves()), (MergeOutcome::Stays, "h8")])
        );
        assert_eq!([here.moves("current"), here.moves(GAMES)], [["h8".to_owned()], [tab.moves()]]);
    }
}

#[test]
fn a_game_that_went_further_on_one_device_is_not_doubled() {
    let (here, there) = parted("h8a1", "", "c3");
    assert_eq!(carry(&here, &there), told(&[(MergeOutcome::Known, "h8a1")]));
    assert_eq!(carry(&there, &here), told(&[(MergeOutcome::Resumed, "h8a1c3")]));
    for device in [here, there] {
        assert_eq!(
            (device.moves("current"), device.keys(GAMES)),
            (vec!["h8a1c3".to_owned()], vec![])
        );
    }
}

#[test]
fn a_game_that_was_finished_elsewhere_is_no_longer_under_way() {
    let (here, there) = parted("h8a1", "", &BLACK_WINS[4..]);
    assert_eq!(carry(&here, &there), told(&[(MergeOutcome::Known, "h8a1")]));
    let mut tab = here.open("#/game");
    let merged = tab.restore(&there.open("#/").back_up());
    assert_eq!((merged.games[0].0, merged.records, merged.results), (MergeOutcome::Finished, 1, 1));
    assert_eq!((tab.moves().as_str(), tab.notices()), (BLACK_WINS, vec![]));
    assert_eq!(
        (tab.app.context.store.under_way(Slot::Game), here.keys(GAMES)),
        (None, there.keys(GAMES))
    );

    // Taking the end back makes it practice, which that end does not finish again.
    tab.input(Input::Undo);
    assert_eq!(carry(&there, &here), []);
    assert_eq!(here.moves("current"), [&BLACK_WINS[..16]]);
}

#[test]
fn a_game_that_went_on_differently_is_kept_both_ways() {
    let (here, there) = parted("h8a1", "c3", "d4e5");
    carry(&there, &here);
    carry(&here, &there);
    there.open("#/game").play("f6");
    carry(&there, &here);
    assert_eq!([here.moves("current"), here.moves(GAMES)], [["h8a1c3"], ["h8a1d4e5f6"]]);
    assert_eq!(there.moves(GAMES), ["h8a1c3"]);
}

#[test]
fn a_game_that_ended_differently_has_two_records_and_one_result() {
    let endings = [format!("{EITHER_WAY}l8"), format!("{EITHER_WAY}o15a5")];
    let (here, there) = parted(EITHER_WAY, "l8", "o15a5");
    carry(&there, &here);
    carry(&here, &there);
    carry(&there, &here);
    // Also where it ends here only after the other ending has come.
    let (late, other) = parted(EITHER_WAY, "o15", "l8");
    carry(&other, &late);
    late.open("#/game").play("a5");
    for device in [here, there, late] {
        assert_eq!((device.moves(GAMES), device.results()), (endings.to_vec(), 1));
    }
}

#[test]
fn in_any_order_of_play_and_restores_no_move_is_lost_and_no_game_counts_twice() {
    let mut checked = 0;
    for seed in 0..120 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let (mut devices, mut begun) = (<[Device; 2]>::from(parted(EITHER_WAY, "", "")), 1);
        for _ in 0..20 {
            devices.swap(0, rng.usize(..2));
            let [device, other] = &devices;
            match rng.u8(..8) {
                0 => (_, begun) = (device.start(FRIENDS, EITHER_WAY), begun + 1),
                1 => device.open("#/game").input(Input::Undo),
                2..5 => device.open("#/game").play(["l8", "o15", "a5", "c9"][rng.usize(..4)]),
                _ => {
                    let all =
                        |device: &Device| [device.moves(GAMES), device.moves("current")].concat();
                    let before = [all(device), all(other)].concat();
                    carry(other, device);
                    let after = all(device);
                    for moves in before {
                        assert!(
                            after.iter().any(|kept| kept.starts_with(&moves)),
                            "{seed}: {moves}"
                        );
                        checked += 1;
                    }
                    assert!(device.results() <= begun, "{seed}");
                }
            }
        }
    }
    assert!(checked > 1000, "{checked}");
}

#[test]
fn what_a_tab_of_version_1_backs_up_as_damaged_is_recovered() {
    [BACKUP_2, BACKUP_2_STARTS].into_iter().for_each(recover_from_version_1);
}

fn recover_from_version_1(backup: &str) {
    let mut entries = pairs(backup, "entries");
    entries.push(("latest".to_owned(), String::new()));
    for (key, _) in &mut entries {
        if ["practice", "removed/", "latest", "adaptive/", "result/9/"]
            .iter()
            .any(|it| key.starts_with(it))
        {
            *key = format!("unreadable/{key}/123");
        }
    }
    let settings = pairs(backup, "settings");
    let old =
        json!({"format": "gomoku-backup", "version": 1, "settings": settings, "entries": entries});
    let mut tab = Device::new().open("#/");
    tab.restore(&old.to_string());
    assert_holds(&tab.back_up(), backup);
}

#[test]
fn finished_practice_is_under_way_again_only_if_it_was_taken_back() {
    let given = version_1("h8a1i8a3j8a5k8a7", json!({"practice": true, "given": 2}));
    let there = Device::with(&[("current", &given)]);
    let mut tab = there.open("#/game");
    let before_the_end = tab.back_up();
    tab.play("l8");
    let here = Device::new();
    carry(&there, &here);
    assert_eq!(here.open("#/").restore(&before_the_end).games[0].0, MergeOutcome::Known);
    tab.input(Input::Undo);
    assert_eq!(carry(&there, &here), told(&[(MergeOutcome::Resumed, &tab.moves())]));
}
