//! Keys, double taps, routes and dialogs.

mod common;

use app::{
    dialogs::{HelpDialog, HelpMsg},
    game::LobbyMsg,
    input::{Focus, Key, Tap, Taps},
    navigation::{HelpTopic, RuleCard, ScreenKind},
    records::RecordsScreen,
    runtime::BrowserInfo,
};
use common::*;
use rules::{Foul, Point};

fn press(tab: &mut Tab, key: Key, focus: Focus) -> bool {
    tab.app.meaning(key, focus).map(|input| tab.input(input)).is_some()
}

#[test]
fn keys_are_read_in_either_case_and_under_an_input_method() {
    for (key, code) in
        [("z", "KeyY"), ("Z", "KeyZ"), ("Process", "KeyZ"), ("Unidentified", "KeyZ"), ("я", "KeyZ")]
    {
        assert_eq!(Key::read(key, code), Some(Key::Letter('z')), "{key}");
    }
    assert_eq!([Key::read("Process", "Space"), Key::read("F5", "F5")], [Some(Key::Enter), None]);
}

#[test]
fn a_clicked_button_does_not_get_the_next_enter_but_one_reached_by_tab_does() {
    let mut tab = Device::new().start(FRIENDS, "h8i9");
    tab.send(AppMsg::Pointer { is_mouse: true });
    tab.input(Input::Undo);
    assert!(press(&mut tab, Key::Enter, Focus::Button), "the browser would click it again");
    assert_eq!(tab.moves(), "h8");
    tab.go("#/records");
    assert!(press(&mut tab, Key::Enter, Focus::Button));
    assert!(!press(&mut tab, Key::Enter, Focus::Field));
    tab.send(AppMsg::KeysUsed);
    assert!(!press(&mut tab, Key::Enter, Focus::Button));
}

#[test]
fn arrows_move_the_preview_and_stop_at_the_edge() {
    let mut tab = Device::new().start(FRIENDS, "");
    press(&mut tab, Key::Arrow(1, 0), Focus::Nothing);
    assert_eq!(tab.match_state().selection().preview(), Some(Point::CENTER));
    for _ in 0..9 {
        let cursor = tab.app.context.keyboard.cursor;
        press(&mut tab, Key::Arrow(1, 0), Focus::Point(cursor));
    }
    press(&mut tab, Key::Enter, Focus::Nothing);
    assert_eq!(tab.moves(), "o8");
}

#[test]
fn under_a_dialog_keys_are_the_browsers_and_back_closes_only_that() {
    let mut tab = Device::new().start(FRIENDS, "h8");
    tab.send(AppMsg::OpenHelp(HelpTopic::Overview));
    for key in [Key::Letter('z'), Key::Enter, Key::Escape, Key::Arrow(0, 1)] {
        assert!(!press(&mut tab, key, Focus::Button));
    }
    tab.send(AppMsg::Back);
    assert_eq!((tab.shows::<HelpDialog>(), tab.moves().as_str()), (false, "h8"));
}

#[test]
fn a_second_tap_acts_only_on_what_was_there_for_the_first() {
    let admits = |ms: u64, x: i32, target: &str| {
        let mut taps = Taps::default();
        assert!(taps.admits(Tap { ms: 1000, x: 50, y: 50, target: "确认落子".to_owned() }));
        taps.admits(Tap { ms: 1000 + ms, x: 50 + x, y: 52, target: target.to_owned() })
    };
    assert!(!admits(120, 0, "再来一局") && !admits(300, -15, "再来一局"));
    assert!(
        admits(120, 0, "确认落子") && admits(500, 0, "再来一局") && admits(120, 60, "再来一局")
    );
}

#[test]
fn a_control_of_a_screen_that_was_left_does_nothing() {
    let mut tab = Device::new().open("#/");
    let lobby = tab.app.navigator.screen.as_ref().unwrap().screen_id;
    tab.tell::<LobbyScreen>(LobbyMsg::Start);
    tab.play("h8");
    tab.go("#/");
    tab.send(AppMsg::Envelope(lobby.envelope(LobbyMsg::Start)));
    assert!(tab.shows::<LobbyScreen>() && tab.app.context.store.under_way(Slot::Game).is_some());
}

#[test]
fn each_address_has_its_screen_and_the_rest_lead_to_the_lobby() {
    for (hash, kind) in [
        ("", ScreenKind::Lobby),
        ("#/nowhere", ScreenKind::Lobby),
        ("#/game/", ScreenKind::Game),
        ("#/practice/game", ScreenKind::Game),
        ("#/records", ScreenKind::Records),
        ("#/review/renju/h8i9", ScreenKind::Review),
        ("#/practice", ScreenKind::Practice),
        ("#/practice/vcf-3/12", ScreenKind::Puzzle),
    ] {
        assert_eq!(app::navigation::Destination::from(Route::read(hash)).kind(), kind, "{hash}");
    }
    for hash in ["#/game", "#/practice/game"] {
        let tab = Device::new().open(hash);
        assert_eq!((tab.shows::<LobbyScreen>(), tab.history), (true, vec![Route::Lobby]));
    }
}

#[test]
fn a_part_that_fails_to_load_says_so_and_can_be_retried() {
    let mut tab = Device::new().open("#/");
    tab.is_offline = true;
    tab.go("#/records");
    tab.send(AppMsg::OpenHelp(Foul::Overline.into()));
    assert!(
        tab.app.navigator.screen.iter().chain(&tab.app.navigator.dialog).all(|it| it.has_failed())
    );
    tab.is_offline = false;
    tab.send(AppMsg::Retry);
    assert_eq!(
        (tab.shows::<RecordsScreen>(), tab.model::<HelpDialog>().card),
        (true, RuleCard::Overline)
    );
}

#[test]
fn the_helps_cards_go_round() {
    let mut tab = Device::new().open("#/");
    tab.send(AppMsg::OpenHelp(HelpTopic::Overview));
    tab.tell::<HelpDialog>(HelpMsg::Turn(-1));
    assert_eq!(tab.model::<HelpDialog>().card, RuleCard::Resume);
    tab.tell::<HelpDialog>(HelpMsg::Turn(1));
    assert_eq!(tab.model::<HelpDialog>().card, RuleCard::Board);
}

#[test]
fn a_device_is_told_by_its_address_and_browser() {
    let on = |host: &str, agent: &str, touches, language: &str| {
        BrowserInfo::new(
            host,
            "address".to_owned(),
            agent,
            touches,
            &["fr".to_owned(), language.to_owned()],
            0,
        )
    };
    for host in
        ["localhost", "127.0.0.1", "192.168.1.5", "172.20.0.1", "[::1]", "study.local", "laptop"]
    {
        assert_eq!(
            on(host, "", 0, "en"),
            BrowserInfo { address: "address".to_owned(), ..BrowserInfo::default() },
            "{host}"
        );
    }
    for host in ["example.org", "10.example.org", "203.0.113.7", "[2001:db8::1]"] {
        assert!(on(host, "", 0, "en").public_address.is_some(), "{host}");
    }
    let chat = on("", "Mozilla/5.0 (iPhone) MicroMessenger/8.0", 5, "zh-TW");
    assert!(chat.drops_downloads && chat.installs_empty && chat.reads_chinese);
    assert!(
        on("", "(Macintosh)", 5, "en").installs_empty
            && !on("", "(Macintosh)", 0, "en").installs_empty
    );
}
