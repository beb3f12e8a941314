//! The lobby and a game.

use app::settings::Strength;
mod common;

use std::collections::HashSet;

use app::{
    game::{LobbyMsg, threatening_stones},
    input::Selection,
    matches::Aids,
    navigation::HelpTopic,
    runtime::{Announcement, Sound},
    settings::{FirstPlayer, Pace},
    store::Opponent,
};
use common::*;
use proptest::{prelude::*, test_runner::RngSeed};
use protocol::{Answer, Question};
use rules::{Color, Foul, Game, Level, Moves, Point, Rule};

const PREVIEWING: &[Setting] = &[Setting::Mode(Mode::Friend), Setting::Confirm(true)];

fn point(name: &str) -> Point {
    name.parse().unwrap()
}

#[test]
fn a_preview_moves_is_dropped_and_is_placed() {
    let mut tab = Device::new().start(PREVIEWING, "h8i9");
    assert_eq!(
        (tab.moves().as_str(), tab.match_state().selection()),
        ("", &Selection::Preview(point("i9")))
    );
    tab.input(Input::Cancel);
    tab.input(Input::Confirm);
    tab.play("h8h8i9");
    tab.input(Input::Confirm);
    tab.play("h8");
    assert_eq!((tab.moves().as_str(), &tab.sounds[..]), ("h8i9", &[Sound::Stone; 2][..]));
    assert_eq!(tab.app.context.notices.announcement, Some(Announcement::Taken(point("h8"))));
}

#[test]
fn a_preview_outlasts_a_dialog_a_hidden_page_and_a_hint() {
    let mut tab = Device::new().start(PREVIEWING, "h8h8c3");
    for message in [
        AppMsg::OpenHelp(HelpTopic::Overview),
        AppMsg::CloseDialog,
        AppMsg::Visible(false),
        AppMsg::Visible(true),
    ] {
        tab.send(message);
    }
    tab.input(Input::Hint);
    tab.think();
    assert!(tab.match_state().hint().is_some());
    assert_eq!(tab.match_state().selection().preview(), Some(point("c3")));
}

#[test]
fn a_forbidden_point_is_refused_with_its_reason() {
    for (moves, foul) in [
        ("f8a1g8a3h6a5h7a7", Foul::DoubleThree),
        ("e8a1g8a3i8a5k8a7", Foul::DoubleFour),
        ("e8a1f8a3g8a5i8a7j8a9", Foul::Overline),
    ] {
        let mut tab = Device::new().start(&[FRIENDS[0], Setting::Rule(Rule::Renju)], moves);
        tab.play("h8");
        assert!(
            matches!(tab.match_state().selection(), Selection::Refused(Point::CENTER, why) if why.foul == foul)
        );
        assert_eq!((tab.moves().as_str(), tab.sounds.last()), (moves, Some(&Sound::Refusal)));
    }
}

#[test]
fn undo_takes_back_the_players_move_and_never_the_computers_opening() {
    let device = Device::new();
    let mut tab = device.start(&[Setting::FirstPlayer(FirstPlayer::Computer)], "h8");
    assert!(!tab.match_state().can_undo());
    tab.play("i9");
    assert!(!tab.match_state().can_undo(), "the computer is thinking");
    tab.play("g7");
    let mut tab = device.reload(tab);
    tab.input(Input::Undo);
    assert_eq!(tab.moves(), "h8");
}

#[test]
fn hints_and_undos_are_noted_with_the_game() {
    let device = Device::new();
    let mut tab = device.start(FRIENDS, "h8i9");
    tab.input(Input::Undo);
    tab.input(Input::Hint);
    tab.think();
    assert_eq!(device.reload(tab).match_state().current().aids, Some(Aids { hints: 1, undos: 1 }));
}

#[test]
fn after_the_end_undo_goes_on_as_practice_which_is_kept_and_a_restart_counts_again() {
    let device = Device::new();
    let mut tab = device.start(&[], BLACK_WINS);
    tab.input(Input::Undo);
    assert!(tab.match_state().current().practice && tab.match_state().is_humans_turn());
    tab.play("g8");
    assert_eq!((device.results(), device.moves(GAMES).len()), (1, 2));
    tab.input(Input::Restart);
    tab.play(BLACK_WINS);
    assert_eq!(device.keys("result/normal/win/").len(), 2);
}

#[test]
fn a_restart_asks_only_while_a_game_is_under_way_and_draws_the_colours_again() {
    let device = Device::new();
    let mut tab = device.start(&[Setting::FirstPlayer(FirstPlayer::Random)], "");
    let mut colors = HashSet::new();
    for _ in 0..20 {
        tab.input(Input::Restart);
        colors.insert(tab.match_state().current().seats[0].color);
    }
    tab.play("h8");
    tab.input(Input::Restart);
    tab.send(AppMsg::CloseDialog);
    assert_eq!((colors.len(), tab.moves().as_str()), (2, "h8"));
    tab.input(Input::Restart);
    tab.agree();
    assert_eq!((tab.moves(), device.keys("")), (String::new(), vec!["current".to_owned()]));
}

#[test]
fn the_game_and_its_clock_wait_under_any_dialog() {
    let dialogs: [fn() -> AppMsg; 4] = [
        || AppMsg::Input(Input::Restart),
        || AppMsg::OpenSettings,
        || AppMsg::OpenHelp(HelpTopic::Overview),
        || AppMsg::Visible(false),
    ];
    for cover in dialogs {
        let device = Device::new();
        let mut tab = device.start(&[], "a1h8a3i8a5j8a7k8");
        tab.send(AppMsg::Choose(Setting::Pace(Pace::Brisk)));
        tab.play("a9");
        let used = tab.used_ms();
        tab.send(cover());
        tab.answer(Answer::Move(point("l8")));
        tab.wait(60_000);
        assert_eq!(
            (tab.match_state().game().moves().len(), tab.used_ms(), device.results()),
            (9, used, 0)
        );
        if tab.shows::<ConfirmDialog>() {
            tab.agree();
            assert_eq!((tab.moves().as_str(), device.results()), ("", 0));
        } else {
            tab.send(AppMsg::CloseDialog);
            tab.send(AppMsg::Visible(true));
            assert_eq!(device.keys("result/normal/loss/").len(), 1);
        }
    }
}

#[test]
fn a_pace_is_the_whole_wait() {
    for (pace, least, most) in
        [(Pace::Instant, 300, 400), (Pace::Brisk, 1000, 2000), (Pace::Lifelike, 2000, 5000)]
    {
        for thinking in [0, 250] {
            let mut tab = Device::new().start(&[Setting::Pace(pace)], "h8");
            tab.wait(thinking);
            tab.answer(Answer::Move(point("i9")));
            tab.wait(least - thinking);
            assert_eq!(tab.moves(), "h8");
            tab.wait(most - least);
            assert_eq!(tab.moves(), "h8i9");
        }
    }
}

#[test]
fn the_clock_counts_time_on_screen_whatever_the_system_clock_does() {
    let device = Device::new();
    let mut tab = device.start(FRIENDS, "h8");
    tab.wait(2000);
    tab.now.unix += 3_600_000;
    tab.play("a1");
    tab.now.unix -= 86_400_000;
    tab.wait(1000);
    tab.go("#/");
    tab.wait(50_000);
    tab.tell::<LobbyScreen>(LobbyMsg::Continue);
    tab.wait(500);
    let mut tab = device.reload(tab);
    tab.play(&BLACK_WINS[4..]);
    tab.wait(9000);
    assert_eq!((tab.used_ms(), device.reload(tab).used_ms()), (3500, 3500));
}

#[test]
fn whole_games_against_the_real_computer_are_counted_by_level() {
    let device = Device::new();
    for (&level, &rule) in Level::NAMED.iter().zip(Rule::ALL.iter().cycle()) {
        let mut tab =
            device.start(&[Setting::Level(Strength::Fixed(level)), Setting::Rule(rule)], "");
        while let Some(careless) = tab.match_state().game().clone().legal_points().step_by(2).nth(1)
        {
            tab.input(Input::Tap(careless));
            if let Some(request) = &tab.request {
                assert!(
                    matches!(request.question, Question::Move { level: asked, .. } if asked == level)
                );
                tab.think();
                tab.wait(320);
            }
        }
        let won = u32::from(tab.match_state().game().turn() == Color::White);
        let tally = device.reload(tab).app.context.store.tally().clone();
        assert_eq!(tally.row(Opponent::fixed(level)), [won, 1 - won, 0]);
    }
}

#[test]
fn a_full_board_is_a_draw() {
    let side =
        |black| Point::all().filter(move |it| ((it.column() + 2 * it.row()) % 4 < 2) == black);
    let white = side(false).map(Some).chain([None]);
    let moves: Moves =
        side(true).zip(white).flat_map(|(black, white)| [Some(black), white]).flatten().collect();
    let device = Device::new();
    device.start(FRIENDS, &moves.to_string());
    assert_eq!(device.keys("result/friend/draw/").len(), 1);
}

#[test]
fn the_browser_is_asked_to_keep_the_storage_only_once_a_game_is_over() {
    let mut tab = Device::new().start(FRIENDS, "h8a1i8a3j8a5k8a7");
    assert!(!tab.asked_to_persist);
    tab.play("l8");
    assert!(tab.asked_to_persist);
}

#[test]
fn a_new_game_replaces_the_unfinished_one_and_results_are_cleared_after_a_confirmation() {
    let device = Device::new();
    device.start(FRIENDS, BLACK_WINS);
    device.start(FRIENDS, "h8");
    let mut tab = device.start(FRIENDS, "");
    tab.go("#/");
    assert_eq!(tab.app.context.store.under_way(Slot::Game), None);
    tab.tell::<LobbyScreen>(LobbyMsg::AskToClearTally);
    assert_eq!(device.results(), 1);
    tab.agree();
    assert!(tab.app.context.store.tally().is_empty());
    assert_eq!((device.results(), device.moves(GAMES)), (0, vec![BLACK_WINS.to_owned()]));
}

#[test]
fn a_replaced_game_of_ten_moves_stays_under_the_records() {
    const TEN: &str = "h8a1i9a3j8a5k9a7l8a9";
    let device = Device::new();
    device.start(FRIENDS, &TEN[..18]);
    let mut tab = device.start(FRIENDS, TEN);
    assert!(device.keys(GAMES).is_empty());
    tab.input(Input::Restart);
    tab.agree();
    tab.play(&format!("{TEN}c3"));
    device.start(FRIENDS, "");
    assert_eq!((device.moves(GAMES), device.results()), (vec![TEN.into(), format!("{TEN}c3")], 0));
}

#[test]
fn threats_are_open_threes_and_fours_but_not_blocked_threes() {
    let stones = |moves: &str| {
        let game = Game::read(Rule::Freestyle, moves).unwrap();
        Moves(threatening_stones(&game, Color::Black)).to_string()
    };
    assert_eq!(stones("h8a1i8a3k8a5c3"), "h8i8k8");
    assert_eq!(stones("h8g8i8a3j8"), "");
    assert_eq!(stones("h8g8i8a3j8a5l8"), "h8i8j8l8");
}

#[derive(Clone, Debug)]
enum Step {
    Input(Input),
    /// An answer to the request this many before the latest.
    Answer(u32, Point),
    Wait,
    Agree,
    Settings,
    Close,
    Reload,
}

fn step() -> impl Strategy<Value = Step> {
    // A narrow strip makes fives common.
    let point = || (3..9, 6..9).prop_map(|(column, row)| Point::new(column, row).unwrap());
    let inputs = vec![Input::Undo, Input::Undo, Input::Cancel, Input::Hint];
    prop_oneof![
        60 => point().prop_map(|point| Step::Input(Input::Tap(point))),
        40 => (prop::sample::select(&[0, 0, 0, 0, 1, 2][..]), point()).prop_map(|(age, point)| Step::Answer(age, point)),
        30 => Just(Step::Wait),
        20 => Just(Step::Input(Input::Confirm)),
        6 => prop::sample::select(inputs).prop_map(Step::Input),
        10 => prop::sample::select(vec![Step::Close, Step::Close, Step::Close, Step::Agree, Step::Settings]),
        1 => Just(Step::Input(Input::Restart)),
        2 => Just(Step::Reload),
    ]
}

#[test]
fn any_order_of_events_keeps_the_game_whole() {
    let config = ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(4), ..Default::default() };
    let ended = std::cell::Cell::new(0);
    let rules = prop::sample::select(Rule::ALL);
    proptest!(config, |([friend, confirm] in any::<[bool; 2]>(), rule in rules, steps in prop::collection::vec(step(), 0..400))| {
        let mode = Setting::Mode(if friend { Mode::Friend } else { Mode::Computer });
        let device = Device::new();
        let mut tab = device.start(&[mode, Setting::Rule(rule), Setting::FirstPlayer(FirstPlayer::Random)], "e7e8f7f8g7g8");
        tab.send(AppMsg::Choose(Setting::Confirm(confirm)));
        let mut finished = HashSet::new();
        for step in steps {
            let (before, was_covered) = (tab.match_state().current().clone(), tab.app.navigator.dialog.is_some());
            match step {
                Step::Input(input) => tab.input(input),
                Step::Answer(age, point) => match &tab.request {
                    Some(_) if age == 0 && before.game.check(point).is_ok() => tab.answer(Answer::Move(point)),
                    Some(request) if age > 0 => tab.receive(request.id.wrapping_sub(age), true, Answer::Move(point)),
                    _ => {}
                },
                Step::Wait => tab.wait(320),
                Step::Agree if tab.shows::<ConfirmDialog>() => tab.agree(),
                Step::Settings => tab.send(AppMsg::OpenSettings),
                Step::Agree | Step::Close => tab.send(AppMsg::CloseDialog),
                Step::Reload => tab = device.reload(tab),
            }
            let match_ = tab.match_state().current();
            if match_.game != before.game {
                prop_assert!(!matches!(step, Step::Answer(1.., _) | Step::Reload | Step::Settings));
                prop_assert!(!was_covered || matches!(step, Step::Agree | Step::Close));
            }
            if match_.game.moves().len() > before.game.moves().len() {
                prop_assert_eq!(match_.is_human(before.game.turn()), matches!(step, Step::Input(_)));
            }
            let asked = tab.request.as_ref().filter(|it| !matches!(it.question, protocol::Question::Review(_)));
            prop_assert!(asked.is_none() || !match_.is_over(), "asked for more than a review after the end");
            prop_assert_eq!(device.moves("current"), [tab.moves()]);
            finished.extend(match_.is_over().then(|| match_.id.clone()));
            prop_assert_eq!(device.results(), finished.len());
        }
        ended.set(ended.get() + finished.len());
    });
    assert!(ended.get() >= 50, "{ended:?}");
}
