//! 让子 and the fair starts.

mod common;

use common::*;
use play::{
    dialogs::share::{self, Share},
    import::Cue,
    screens::review::{Msg as Review, Reviewing},
    settings::First,
};
use rules::{Choice, Color, Objection, Opening, Phase, Rule, Start};

/// A friend's steps: points and choices, between spaces.
fn act(tab: &mut Tab, steps: &str) {
    for step in steps.split_whitespace() {
        match step {
            "black" => tab.input(Input::Choose(Choice::Take(Color::Black))),
            "white" => tab.input(Input::Choose(Choice::Take(Color::White))),
            "add" => tab.input(Input::Choose(Choice::AddTwo)),
            point => tab.tap(point),
        }
    }
}

fn friends(device: &Device, start: Start, steps: &str) -> Tab {
    let mut tab = device.start(&[Setting::Mode(Mode::Friend), Setting::Start(start)], "");
    act(&mut tab, steps);
    tab
}

fn let_computer_act(tab: &mut Tab) {
    while tab.contest().is_computers_turn() {
        tab.think();
        tab.wait(320);
    }
}

/// All that a step changes.
fn state(tab: &Tab) -> (String, String, Color) {
    let saved = tab.contest().saved();
    (tab.moves(), saved.beginning.clone().into(), saved.seats[0].color)
}

#[test]
fn every_step_can_be_resumed_restored_and_taken_back() {
    for (start, steps) in [
        (Start::Swap2, "a1 h8 o15 black c3 d4"),
        (Start::Swap2, "a1 h8 o15 add c3 d4 white e5"),
        (Start::TwoFifths, "h8 h9 j10 black i9 g7 g9 g7 a1"),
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
        assert!(!tab.contest().can_undo());
    }
}

#[test]
fn the_computer_takes_either_seat_and_undo_returns_to_the_players_step() {
    for (start, first) in [Start::Swap2, Start::TwoFifths]
        .into_iter()
        .flat_map(|start| [(start, First::Human), (start, First::Computer)])
    {
        let mut tab = Device::new().start(&[Setting::Start(start), Setting::First(first)], "");
        let mut states = Vec::new();
        let_computer_act(&mut tab);
        while tab.contest().game().moves().len() < 6 {
            states.push(state(&tab));
            let saved = tab.contest().saved().clone();
            let allowed = |&it: &_| saved.beginning.objection(&saved.game, it).is_none();
            let near = saved
                .game
                .legal_points()
                .filter(allowed)
                .min_by_key(|it| it.distance(rules::Point::CENTER));
            act(
                &mut tab,
                &match saved.phase() {
                    Phase::Choose { .. } => "black".to_owned(),
                    _ => near.unwrap().to_string(),
                },
            );
            let_computer_act(&mut tab);
        }
        for earlier in states.into_iter().rev() {
            tab.input(Input::Undo);
            assert_eq!(state(&tab), earlier);
        }
        assert!(!tab.contest().can_undo());
    }
}

#[test]
fn a_result_goes_to_whoever_has_the_colour_in_the_end() {
    let device = Device::new();
    let mut tab = device.start(&[Setting::Start(Start::Swap2)], "h8a1i8");
    let_computer_act(&mut tab);
    assert_eq!(tab.contest().saved().seats[0].color, Color::White, "Black is far ahead");
    tab.play("a3j8a5k8a7l8");
    assert_eq!(device.keys("result/normal/loss/").len(), 1);

    tab.tell::<Playing>(game::Msg::Review);
    tab.analyse();
    let reviewed = tab.model::<Reviewing>().reviewed.as_ref().unwrap();
    let own = reviewed.own.as_ref().unwrap();
    assert!(!own.is_own_move(1) && own.is_own_move(3));
}

#[test]
fn a_review_does_not_blame_the_stones_that_were_laid() {
    let mut tab = friends(&Device::new(), Start::Swap2, "h8 i9 a1 add o1 a15 white");
    tab.tell::<Playing>(game::Msg::Review);
    tab.analyse();
    let reviewed = tab.model::<Reviewing>().reviewed.as_ref().unwrap();
    assert!((1..=5).any(|number| reviewed.review.judgement(number).unwrap().verdict.is_some()));
    assert!(
        (1..=5)
            .all(|number| reviewed.verdict(number).is_none() && reviewed.lesson(number).is_none())
    );
}

#[test]
fn a_point_that_the_step_does_not_allow_is_refused_with_the_reason() {
    for (steps, tried, why) in [
        ("h8", "j8", Objection::TooFar),
        ("h8 h9 h7 white h6 g7", "i8", Objection::SameAs("g7".parse().unwrap())),
        ("h8 h9 h7 white h6 g7 g9", "a1", Objection::NotOffered),
    ] {
        let mut tab = friends(&Device::new(), Start::TwoFifths, steps);
        let before = state(&tab);
        tab.tap(tried);
        assert_eq!(
            (state(&tab), tab.contest().objection()),
            (before, Some((tried.parse().unwrap(), why)))
        );
        tab.input(Input::Hint);
        assert_eq!((&tab.request, tab.contest().objection()), (&None, None));
    }
}

#[test]
fn dealt_stones_differ_from_game_to_game_and_cannot_be_taken_back() {
    for start in [Start::Even, Start::Named(None)] {
        let (mut tab, mut dealt) = (friends(&Device::new(), start, ""), Vec::new());
        for _ in 0..3 {
            let_computer_act(&mut tab);
            assert_eq!(tab.contest().game().moves().len(), start.dealt());
            assert!(!tab.contest().can_undo());
            dealt.push(tab.moves());
            tab.input(Input::Restart);
        }
        assert!(dealt.iter().any(|moves| *moves != dealt[0]), "{dealt:?}");
    }
    let named = Start::Named(Opening::all().nth(19));
    assert_eq!(friends(&Device::new(), named, "").moves(), "h8i9i7");
}

#[test]
fn two_fifths_goes_only_with_renju() {
    let mut tab = Device::new().open("#/");
    let mut choose = |setting| {
        tab.send(Msg::Choose(setting));
        (tab.app.context.settings.game_rule(), tab.app.context.settings.start)
    };
    let traditional = Setting::Start(Start::TwoFifths);
    assert_eq!(choose(Setting::Exact(true)), (Rule::Standard, Start::Usual));
    assert_eq!(choose(traditional), (Rule::Renju, Start::TwoFifths));
    assert_eq!(choose(Setting::Exact(true)), (Rule::Standard, Start::Usual));
    choose(traditional);
    assert_eq!(choose(Setting::Rule(Rule::Freestyle)), (Rule::Freestyle, Start::Usual));
}

#[test]
fn a_game_with_a_handicap_is_kept_and_shared_but_not_counted() {
    let device = Device::new();
    let mut tab = friends(&device, Start::Handicap(3), "a1 o1 a2 o3 a3 o5 a4 o7 a5");
    let game = tab.contest().game().clone();
    assert_eq!((device.results(), device.moves(GAMES)), (0, vec![game.move_string()]));
    tab.tell::<Playing>(game::Msg::Review);
    tab.tell::<Reviewing>(Review::Share(Default::default()));
    for message in [share::Msg::CopyMoves, share::Msg::SaveSgf] {
        tab.tell::<Share>(message);
        let mut other = Device::new().open("#/records");
        other.import(Cue::Paste(tab.handed_out.clone()));
        assert_eq!(other.model::<Reviewing>().reviewed.as_ref().unwrap().replay.game, game);
    }
    tab.tell::<Share>(share::Msg::SavePicture);
    assert_eq!(tab.drawn.iter().filter(|stone| stone.2 == 0).count(), 3);
}

#[test]
fn steps_that_do_not_fit_their_game_are_damage() {
    let device = Device::new();
    friends(&device, Start::Swap2, "a1 h8 o15 black c3");
    let sound = device.entries()["current"].clone();
    assert!(sound.contains(r#""needs":["starts"]"#) && read_game(&sound).is_ok());
    assert!(read_game(&sound.replace("swap2 black", "swap2")).is_err());
}
