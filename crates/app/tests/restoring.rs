//! 备份 and 恢复.

mod common;

use app::{
    dialogs::BackupMsg,
    input::PickedFile,
    settings::Pace,
    store::{BadBackup, MergeOutcome},
};
use common::*;
use serde_json::json;

const BACKUP_1: &str = include_str!("fixtures/backup-v1.json");
const BACKUP_2: &str = include_str!("fixtures/backup-v2.json");

/// Black wins by l8, or White by o15a5.
const EITHER_WAY: &str = "h8a1i8a2j8a3k8a4";

#[test]
fn a_bad_backup_is_refused_whole_but_stored_damage_does_not_make_one() {
    let device = Device::new();
    for (text, why) in [
        (BACKUP_1[..300].to_owned(), BadBackup::NotABackup),
        (r#"{"version":7}"#.to_owned(), BadBackup::NotABackup),
        (BACKUP_2.replacen("\"version\":2", "\"version\":4", 1), BadBackup::Newer),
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
    let mut clean = Device::new().open("#/");
    assert_eq!(clean.restore(BACKUP_2).records, 2);
    let expected = clean.back_up();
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
        assert_eq!(tab.back_up(), expected);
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
