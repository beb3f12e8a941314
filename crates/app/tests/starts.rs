//! 让子 and the fair starts.

mod common;

use app::{
    game::GameMsg,
    records::{ImportMsg, ShareDialog, ShareMsg},
    review::{ReviewMsg as Review, ReviewScreen},
    settings::FirstPlayer,
};
use common::*;
use rules::{Color, Opening, OpeningError, OpeningPhase, OpeningRule, Rule, SwapChoice};

/// A friend's steps: points and choices, between spaces.
fn act(tab: &mut Tab, steps: &str) {
    for step in steps.split_whitespace() {
        match step {
            "black" => tab.input(Input::Choose(SwapChoice::Take(Color::Black))),
            "white" => tab.input(Input::Choose(SwapChoice::Take(Color::White))),
            "add" => tab.input(Input::Choose(SwapChoice::AddTwo)),
            point => tab.tap(point),
        }
    }
}

fn friends(device: &Device, start: OpeningRule, steps: &str) -> Tab {
    let mut tab = device.start(&[Setting::Mode(Mode::Friend), Setting::OpeningRule(start)], "");
    act(&mut tab, steps);
    tab
}

fn let_computer_act(tab: &mut Tab) {
    while tab.match_state().is_computers_turn() {
        tab.think();
        tab.wait(320);
    }
}

/// All that a step changes.
fn state(tab: &Tab) -> (String, String, Color) {
    let match_ = tab.match_state().current();
    (tab.moves(), match_.opening_state.clone().into(), match_.seats[0].color)
}

#[test]
fn every_step_can_be_resumed_restored_and_taken_back() {
    for (start, steps) in [
        (OpeningRule::Swap2, "a1 h8 o15 black c3 d4"),
        (OpeningRule::Swap2, "a1 h8 o15 add c3 d4 white e5"),
        (OpeningRule::TwoFifths, "h8 h9 j10 black i9 g7 g9 g7 a1"),
    ] {
        let (device, other) = (Device::new(), Device::new());
        let mut tab = friends(&device, start, "");
        let mut states = Vec::new();
        for step in steps.split(' ') {
            states.push(state(&tab));
            act(&mut tab, step);
            assert_ne!(states.last(), Some(&state(&tab)), "{step}");
            let now = state(&tab);
            other.open("#/").restore(&tab.back_up());
            tab = device.reload(tab);
            assert_eq!([state(&tab), state(&other.open("#/game"))], [now.clone(), now]);
        }
        assert_eq!(other.keys(GAMES).len(), 0);
        for earlier in states.into_iter().rev() {
            tab.input(Input::Undo);
            assert_eq!(state(&tab), earlier);
        }
        assert!(!tab.match_state().can_undo());
    }
}

#[test]
fn the_computer_takes_either_seat_and_undo_returns_to_the_players_step() {
    for (start, first) in [OpeningRule::Swap2, OpeningRule::TwoFifths]
        .into_iter()
        .flat_map(|start| [(start, FirstPlayer::Human), (start, FirstPlayer::Computer)])
    {
        let mut tab =
            Device::new().start(&[Setting::OpeningRule(start), Setting::FirstPlayer(first)], "");
        let mut states = Vec::new();
        let_computer_act(&mut tab);
        while tab.match_state().game().moves().len() < 6 {
            states.push(state(&tab));
            let match_ = tab.match_state().current().clone();
            let allowed = |&it: &_| match_.opening_state.error_at(&match_.game, it).is_none();
            let near = match_
                .game
                .legal_points()
                .filter(allowed)
                .min_by_key(|it| it.distance(rules::Point::CENTER));
            act(
                &mut tab,
                &match match_.phase() {
                    OpeningPhase::Choose { .. } => "black".to_owned(),
                    _ => near.unwrap().to_string(),
                },
            );
            let_computer_act(&mut tab);
        }
        for earlier in states.into_iter().rev() {
            tab.input(Input::Undo);
            assert_eq!(state(&tab), earlier);
        }
        assert!(!tab.match_state().can_undo());
    }
}

#[test]
fn a_result_goes_to_whoever_has_the_colour_in_the_end() {
    let device = Device::new();
    let mut tab = device.start(&[Setting::OpeningRule(OpeningRule::Swap2)], "h8a1i8");
    let_computer_act(&mut tab);
    assert_eq!(tab.match_state().current().seats[0].color, Color::White, "Black is far ahead");
    tab.play("a3j8a5k8a7l8");
    assert_eq!(device.keys("result/normal/loss/").len(), 1);

    tab.tell::<GameScreen>(GameMsg::Review);
    tab.analyse();
    let reviewed = tab.model::<ReviewScreen>().reviewed.as_ref().unwrap();
    let own = reviewed.own.as_ref().unwrap();
    assert!(!own.is_own_move(1) && own.is_own_move(3));
}

#[test]
fn a_review_does_not_blame_the_stones_that_were_laid() {
    let mut tab = friends(&Device::new(), OpeningRule::Swap2, "h8 i9 a1 add o1 a15 white");
    tab.tell::<GameScreen>(GameMsg::Review);
    tab.analyse();
    let reviewed = tab.model::<ReviewScreen>().reviewed.as_ref().unwrap();
    assert!((1..=5).any(|number| reviewed.review.judgement(number).unwrap().verdict.is_some()));
    assert!(
        (1..=5)
            .all(|number| reviewed.verdict(number).is_none() && reviewed.lesson(number).is_none())
    );
}

#[test]
fn a_point_that_the_step_does_not_allow_is_refused_with_the_reason() {
    for (steps, tried, why) in [
        ("h8", "j8", OpeningError::TooFar),
        ("h8 h9 h7 white h6 g7", "i8", OpeningError::SameAs("g7".parse().unwrap())),
        ("h8 h9 h7 white h6 g7 g9", "a1", OpeningError::NotOffered),
    ] {
        let mut tab = friends(&Device::new(), OpeningRule::TwoFifths, steps);
        let before = state(&tab);
        tab.tap(tried);
        assert_eq!(
            (state(&tab), tab.match_state().error_at()),
            (before, Some((tried.parse().unwrap(), why)))
        );
        tab.input(Input::Hint);
        assert_eq!((&tab.request, tab.match_state().error_at()), (&None, None));
    }
}

#[test]
fn dealt_stones_differ_from_game_to_game_and_cannot_be_taken_back() {
    for start in [OpeningRule::Even, OpeningRule::Named(None)] {
        let (mut tab, mut dealt) = (friends(&Device::new(), start, ""), Vec::new());
        for _ in 0..3 {
            let_computer_act(&mut tab);
            assert_eq!(tab.match_state().game().moves().len(), start.dealt());
            assert!(!tab.match_state().can_undo());
            dealt.push(tab.moves());
            tab.input(Input::Restart);
        }
        assert!(dealt.iter().any(|moves| *moves != dealt[0]), "{dealt:?}");
    }
    let named = OpeningRule::Named(Opening::all().nth(19));
    assert_eq!(friends(&Device::new(), named, "").moves(), "h8i9i7");
}

#[test]
fn two_fifths_goes_only_with_renju() {
    let mut tab = Device::new().open("#/");
    let mut choose = |setting| {
        tab.send(AppMsg::Choose(setting));
        (tab.app.context.settings.rule, tab.app.context.settings.start)
    };
    let traditional = Setting::OpeningRule(OpeningRule::TwoFifths);
    assert_eq!(choose(Setting::Rule(Rule::Standard)), (Rule::Standard, OpeningRule::Usual));
    assert_eq!(choose(traditional), (Rule::Renju, OpeningRule::TwoFifths));
    assert_eq!(choose(Setting::Rule(Rule::Standard)), (Rule::Standard, OpeningRule::Usual));
    choose(traditional);
    assert_eq!(choose(Setting::Rule(Rule::Freestyle)), (Rule::Freestyle, OpeningRule::Usual));
}

#[test]
fn a_game_with_a_handicap_is_kept_and_shared_but_not_counted() {
    let device = Device::new();
    let mut tab = friends(&device, OpeningRule::Handicap(3), "a1 o1 a2 o3 a3 o5 a4 o7 a5");
    let game = tab.match_state().game().clone();
    assert_eq!((device.results(), device.moves(GAMES)), (0, vec![game.move_string()]));
    tab.tell::<GameScreen>(GameMsg::Review);
    tab.tell::<ReviewScreen>(Review::Share(Default::default()));
    for message in [ShareMsg::CopyMoves, ShareMsg::SaveSgf] {
        tab.tell::<ShareDialog>(message);
        let mut other = Device::new().open("#/records");
        other.import(ImportMsg::Paste(tab.handed_out.clone()));
        assert_eq!(other.model::<ReviewScreen>().reviewed.as_ref().unwrap().replay.game, game);
    }
    tab.tell::<ShareDialog>(ShareMsg::SavePicture);
    assert_eq!(tab.pictured().iter().filter(|stone| stone.2 == 0).count(), 3);
}

#[test]
fn steps_that_do_not_fit_their_game_are_damage() {
    let device = Device::new();
    friends(&device, OpeningRule::Swap2, "a1 h8 o15 black c3");
    let sound = device.entries()["current"].clone();
    assert!(read_game(&sound).is_some());
    assert!(read_game(&sound.replace("swap2 black", "swap2")).is_none());
}
