//! 棋谱, 复盘, sharing, and practice from a position.

mod common;

use app::{
    game::{GameMsg, LobbyMsg, PlayOnDialog, PlayOnMsg},
    matches::Player,
    navigation::BadLink,
    records::{
        ImportMsg, ImportState, PictureFormat, RecordsScreen, SavePictureDialog, SavePictureMsg,
        ShareDialog, ShareFallback, ShareMsg, ShareStatus,
    },
    review::{ReviewMsg as Review, ReviewScreen, ReviewedGame},
    settings::FirstPlayer,
};
use common::*;
use records::Refusal;
use review::Verdict;
use rules::{Color, Level, Rule};
use serde_json::json;

/// White ignores a three at move 6.
const CARELESS: &str = "d4e5e4d5f4l12g4h4c4";
/// Black misses an open four at move 7, and White a five at move 10.
const MISSES: &str = "h8b2i8c3j8d4o15e5a1l12o11f6";

fn reviewed(tab: &Tab) -> &ReviewedGame {
    tab.model::<ReviewScreen>().reviewed.as_ref().unwrap()
}

fn review(device: &Device, moves: &str) -> Tab {
    device.open(&format!("#/review/freestyle/{moves}"))
}

fn play_on(tab: &mut Tab, count: usize, color: Color) {
    tab.input(Input::GoTo(count));
    tab.tell::<ReviewScreen>(Review::PlayOn);
    tab.tell::<PlayOnDialog>(PlayOnMsg::Color(color));
    tab.tell::<PlayOnDialog>(PlayOnMsg::Level(Level::EXPERT));
    tab.tell::<PlayOnDialog>(PlayOnMsg::Begin);
}

fn paste(tab: &mut Tab, text: &str) {
    tab.go("#/records");
    tab.import(ImportMsg::Paste(text.to_owned()));
}

#[test]
fn a_review_steps_and_other_moves_can_be_tried_and_taken_back() {
    let mut tab = review(&Device::new(), CARELESS);
    let shown = |tab: &Tab| (reviewed(tab).game().move_string(), reviewed(tab).tried());
    tab.input(Input::Step(1));
    assert_eq!(shown(&tab), (CARELESS.to_owned(), 0));
    tab.input(Input::GoTo(3));
    tab.input(Input::Step(-1));
    tab.tap("e4k11e4k12");
    assert_eq!(shown(&tab), ("d4e5e4k11k12".to_owned(), 3));
    tab.input(Input::Undo);
    assert_eq!(shown(&tab), ("d4e5e4k11".to_owned(), 2));
    tab.input(Input::Cancel);
    assert_eq!(shown(&tab), ("d4e5".to_owned(), 0));
    assert_eq!(reviewed(&tab).record.moves.to_string(), CARELESS);
}

#[test]
fn practice_has_a_place_of_its_own_either_colour_and_a_record() {
    let device = Device::new();
    device.start(&[], "a1a2");
    let mut tab = review(&device, CARELESS);
    play_on(&mut tab, 5, Color::Black);
    assert_eq!(tab.app.navigator.route, Route::PracticeGame);
    assert_eq!(tab.match_state().current().player(Color::White), Player::Computer(Level::EXPERT));
    tab.play("o1");
    assert!(!tab.match_state().can_undo());
    tab.play("g4o2");
    assert_eq!(
        [device.open("#/game").moves(), device.open("#/practice/game").moves()],
        ["d4e5e4d5f4o1g4o2"; 2]
    );
    tab.play("h4");
    assert_eq!((device.moves(GAMES), device.results()), (vec![tab.moves()], 0));
    tab.input(Input::Restart);
    assert_eq!((tab.moves().as_str(), tab.match_state().is_computers_turn()), ("d4e5e4d5f4", true));

    tab.go("#/");
    tab.tell::<LobbyScreen>(LobbyMsg::Continue);
    assert_eq!([tab.moves(), device.reload(tab).moves()], ["a1a2"; 2]);
}

#[test]
fn at_the_players_own_losing_move_playing_on_tries_it_again_and_back_returns() {
    let mut tab = Device::new().start(&[Setting::FirstPlayer(FirstPlayer::Computer)], CARELESS);
    tab.tell::<GameScreen>(GameMsg::Review);
    tab.analyse();
    assert_eq!(reviewed(&tab).summary.moments, [6, 4]);
    play_on(&mut tab, 6, Color::White);
    assert_eq!(tab.moves(), "d4e5e4d5f4");
    tab.back();
    assert_eq!(reviewed(&tab).verdict(reviewed(&tab).at), Some(Verdict::LosingMove));
    assert_eq!(tab.request, None);
    tab.tell::<ReviewScreen>(Review::ShowBetter(true));
    let better = reviewed(&tab).shown().unwrap().line[0];
    tab.tap("k11");
    assert_eq!(reviewed(&tab).game().move_string(), format!("d4e5e4d5f4{better}k11"));
}

#[test]
fn only_wins_that_the_player_missed_themselves_become_puzzles() {
    let computer = json!({"level": "easy", "first": "human", "color": "white"});
    for (fields, missed) in [
        (json!({"computer": computer}), vec!["missed/freestyle/h8b2i8c3j8d4"]),
        (json!({"computer": computer, "practice": true, "given": 8}), vec![]),
    ] {
        let device = Device::with(&[("current", &version_1(MISSES, fields))]);
        review(&device, MISSES).analyse();
        assert_eq!(device.keys("missed/").len(), 0, "a link may be anybody's game");
        let mut tab = device.open("#/game");
        tab.tell::<GameScreen>(GameMsg::Review);
        let mut tab = device.reload(tab);
        tab.analyse();
        assert_eq!([7, 10].map(|it| reviewed(&tab).verdict(it).unwrap()), [Verdict::MissedWin; 2]);
        assert_eq!(device.keys("missed/"), missed);
    }
}

#[test]
fn a_bad_link_is_refused_with_its_cause() {
    for (link, cause) in [
        ("renju/h8i9h8", "move 3, h8, is occupied"),
        ("renju/h8p3", "move 2, p3"),
        ("renju/", "no moves"),
    ] {
        let tab = Device::new().open(&format!("#/review/{link}"));
        let refusal = tab.model::<ReviewScreen>().reviewed.as_ref().err();
        assert!(
            matches!(refusal, Some(BadLink::Moves(why)) if why.to_string().contains(cause)),
            "{link}"
        );
    }
    let tab = Device::new().open("#/review/chess/h8");
    assert_eq!(tab.model::<ReviewScreen>().reviewed.as_ref().err(), Some(&BadLink::Rule));
}

#[test]
fn an_assumed_rule_can_be_changed_and_a_reload_keeps_the_record_and_the_place() {
    let device = Device::new();
    let mut tab = device.open("#/");
    paste(&mut tab, "(;PB[甲];B[hh];W[ig]C[小心];B[jf])");
    tab.tell::<ReviewScreen>(Review::Assume(Rule::Renju));
    tab.input(Input::Step(-1));
    assert_eq!(tab.history, [Route::Lobby, Route::Records, Route::read("#/review/renju/h8i9j10")]);
    let tab = device.reload(tab);
    let ReviewedGame { at, record, .. } = reviewed(&tab);
    assert_eq!(
        (*at, record.players[0].as_str(), &record.comments[..]),
        (2, "甲", &[(2, "小心".to_owned())][..])
    );
    assert!(reviewed(&tab).rule_is_assumed());

    let mut tab = device.open("#/");
    paste(&mut tab, "f8a1g8a3h6a5h7a7h8a9");
    tab.tell::<ReviewScreen>(Review::Assume(Rule::Renju));
    assert!(
        tab.model::<ReviewScreen>().refusal.is_some() && reviewed(&tab).rule() == Rule::Freestyle
    );
}

#[test]
fn an_imports_error_goes_with_the_next_import_with_typing_and_with_leaving() {
    let ways: [fn(&mut Tab); 3] = [
        |tab| tab.import(ImportMsg::Typed),
        |tab| tab.go("#/"),
        |tab| tab.import(ImportMsg::Paste("h8i9".to_owned())),
    ];
    for way in ways {
        let mut tab = Device::new().open("#/");
        paste(&mut tab, "h8 p3 i9");
        assert!(matches!(tab.model::<RecordsScreen>().import.state, ImportState::Refused(_)));
        way(&mut tab);
        tab.go("#/records");
        assert_eq!(tab.model::<RecordsScreen>().import.state, ImportState::Nothing);
    }
}

#[test]
fn a_dropped_file_of_several_games_is_listed_and_one_too_large_is_refused() {
    let mut tab = Device::new().start(FRIENDS, "h8");
    tab.send(AppMsg::Dropped(file(
        encoding_rs::GBK.encode("(;B[hh];W[hh])(;PB[黑方棋手];B[aa])").0,
    )));
    assert!(
        matches!(&tab.model::<RecordsScreen>().import.state, ImportState::Games(games, _) if games[0].is_err())
    );
    tab.import(ImportMsg::Open(1));
    assert_eq!(reviewed(&tab).record.players[0], "黑方棋手");
    tab.back();
    assert!(matches!(tab.model::<RecordsScreen>().import.state, ImportState::Games(..)));
    tab.import(ImportMsg::Pick(file("h8 ".repeat(3 << 20))));
    assert_eq!(
        tab.model::<RecordsScreen>().import.state,
        ImportState::Refused(Refusal::TooLarge(8))
    );
}

fn share(tab: &mut Tab, message: ShareMsg) -> String {
    tab.send(AppMsg::CloseDialog);
    tab.tell::<ReviewScreen>(Review::Share(["甲".to_owned(), String::new()]));
    tab.tell::<ShareDialog>(message);
    tab.handed_out.clone()
}

#[test]
fn a_game_is_shared_as_a_link_only_from_a_public_address_and_as_a_picture_of_the_move_on_screen() {
    let mut device = Device::new();
    let mut tab = review(&device, CARELESS);
    assert!(share(&mut tab, ShareMsg::CopyLink).ends_with(CARELESS));
    assert_eq!(tab.model::<ShareDialog>().instead, Some(ShareFallback::MovesForLink));
    assert!(share(&mut tab, ShareMsg::SaveSgf).contains("RU[freestyle]PB[甲]RE[B+];B[dl];W[ek]"));

    device.browser.public_address = Some("https://example.org/".to_owned());
    let mut tab = review(&device, CARELESS);
    tab.input(Input::GoTo(2));
    assert_eq!(
        share(&mut tab, ShareMsg::CopyLink),
        format!("https://example.org/#/review/freestyle/{CARELESS}")
    );
    share(&mut tab, ShareMsg::SavePicture);
    assert_eq!(format!("{:?}", tab.pictured()), "[(d4, Black, 1), (e5, White, 2)]");
    tab.tell::<SavePictureDialog>(SavePictureMsg::Save(PictureFormat::Png));
    assert_eq!(tab.model::<SavePictureDialog>().outcome, Some(ShareStatus::Saved));
}

#[test]
fn where_downloads_are_dropped_nothing_is_said_to_be_saved() {
    let mut device = Device::new();
    device.browser.drops_downloads = true;
    let mut tab = review(&device, CARELESS);
    share(&mut tab, ShareMsg::SavePicture);
    tab.tell::<SavePictureDialog>(SavePictureMsg::Save(PictureFormat::Png));
    assert!(matches!(
        tab.model::<SavePictureDialog>(),
        SavePictureDialog { to_hold: Some(_), outcome: None, .. }
    ));
    share(&mut tab, ShareMsg::SaveSgf);
    let ShareDialog { text, instead, outcome, .. } = tab.model::<ShareDialog>();
    assert_eq!(
        (&text[..2], *instead, *outcome),
        ("(;", Some(ShareFallback::TextForFile), Some(ShareStatus::Copied))
    );
}

#[test]
fn where_prose_was_skipped_the_game_is_shown_before_it_is_opened() {
    let mut tab = Device::new().open("#/");
    paste(&mut tab, "昨晚和老王下的一盘\nh8 i9 j10");
    let ImportState::Games(games, _) = &tab.model::<RecordsScreen>().import.state else { panic!() };
    let [Ok(records::Opened::Game(record))] = &games[..] else { panic!() };
    assert_eq!(record.skipped, [(1, "昨晚和老王下的一盘".to_owned())]);
    tab.import(ImportMsg::Open(0));
    assert_eq!(reviewed(&tab).record.moves.len(), 3);
}

#[test]
fn a_backup_that_is_taken_for_a_record_is_sent_on_to_be_restored() {
    let backup = Device::new().start(FRIENDS, "h8i9").back_up();
    let large = backup.clone() + &" ".repeat(records::MOST_TEXT_BYTES);
    for input in [
        ImportMsg::Pick(file(backup.clone())),
        ImportMsg::Pick(file(large)),
        ImportMsg::Paste(backup),
    ] {
        let device = Device::new();
        let mut tab = device.open("#/records");
        tab.import(input);
        assert_eq!(
            tab.model::<RecordsScreen>().import.state,
            ImportState::Refused(Refusal::Format(records::Format::Backup))
        );
        assert_eq!(device.entries(), Map::new());
        tab.import(ImportMsg::Restore);
        assert!(matches!(tab.model::<BackupDialog>().outcome, BackupStatus::Restored(_)));
        assert_eq!(device.moves("current"), ["h8i9"]);
    }
}

#[test]
fn copied_moves_open_as_the_same_game_on_another_device() {
    const ROUTE: &str = "#/review/renju/h8f7i8e6b3d5g9m2g10c4g7g8";
    let copied = share(&mut Device::new().open(ROUTE), ShareMsg::CopyMoves);
    let mut tab = Device::new().open("#/");
    paste(&mut tab, &copied);
    assert_eq!(
        (&tab.app.navigator.route, reviewed(&tab).rule_is_assumed()),
        (&Route::read(ROUTE), false)
    );
}
