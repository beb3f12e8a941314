//! The end of a game: how it was won, a first win, and the first lesson of a loss.

mod common;

use app::{
    game::{GameMsg, PlayOnDialog, Rematch, WinKind},
    records::{ShareDialog, ShareMsg},
    review::{RecapInset, RecapMsg, ReviewMsg, ReviewScreen},
    settings::{FirstPlayer, Language, Strength},
};
use common::*;
use rules::{Fork, Game, Level, Rule};

/// The computer has Black, and the player leaves a three at move 6.
const LOSS: &str = "d4e5e4d5f4l12g4h4c4";
const AS_WHITE: Setting = Setting::FirstPlayer(FirstPlayer::Computer);

fn recap(tab: &Tab) -> &RecapInset {
    tab.model()
}

#[test]
fn a_win_is_named_by_how_it_came_about() {
    use WinKind::{Fours, Trap, UnblockedFour, UnblockedThree};
    for (rule, moves, kind) in [
        (Rule::Freestyle, "h8g8i8a1j8a3k8a5l8", Some(UnblockedFour)),
        (Rule::Freestyle, LOSS, Some(UnblockedThree)),
        (
            Rule::Freestyle,
            "setup.f8g8h6h7.a1.b.h8i8h9h10h5",
            Some(WinKind::Fork(Fork::DoubleThree)),
        ),
        (
            Rule::Freestyle,
            "setup.e8f8g8h9h10.d8.b.h8i8h7h6h11",
            Some(WinKind::Fork(Fork::FourThree)),
        ),
        (
            Rule::Freestyle,
            "setup.e8f8g8h5h6h7.d8h4.b.h8i8h9",
            Some(WinKind::Fork(Fork::DoubleFour)),
        ),
        (Rule::Freestyle, "c3b3d3a15e3d15f4o15g6o12e6o9f7f8f3g3f6f5h6i6d6", Some(Fours)),
        (Rule::Renju, "f8h4g8h6f10h7g9a1h3h5a3h8", Some(Trap)),
        // Two threes that no one move made, and an open four that was set up.
        (Rule::Freestyle, "setup.c3d3e3k11l11m11.a1.w.f3j11i11n11", None),
        (Rule::Freestyle, "setup.h8i8j8k8.a1.w.g8l8", None),
        (Rule::Freestyle, "h8i9", None),
    ] {
        assert_eq!(WinKind::of(&Game::read(rule, moves).unwrap()), kind, "{moves}");
    }
}

#[test]
fn only_the_first_unaided_win_is_named_and_it_offers_the_next_rung() {
    let device = Device::new();
    let mut tab = device.start(&[], "h8a1");
    tab.input(Input::Undo);
    tab.play(BLACK_WINS);
    assert!(!recap(&tab).is_first_win);
    for is_first in [true, false] {
        tab.tell::<GameScreen>(GameMsg::Restart(Rematch::Same));
        assert!(!tab.shows::<RecapInset>());
        tab.play(BLACK_WINS);
        assert_eq!(recap(&tab).is_first_win, is_first);
    }
    let next = Level::nearest(7);
    let mut tab = Device::new().start(&[], BLACK_WINS);
    assert_eq!(recap(&tab).next_level, Some(next));
    tab.tell::<RecapInset>(RecapMsg::PlayAgainst(next));
    assert_eq!((tab.match_state().current().level(), tab.moves()), (Some(next), String::new()));
}

#[test]
fn a_win_is_no_first_if_an_earlier_one_has_lost_its_record() {
    let tab = Device::with(&[("result/normal/win/1", "")]).start(&[], BLACK_WINS);
    assert!(!recap(&tab).is_first_win);
}

#[test]
fn a_loss_finds_its_first_lesson_which_opens_at_once() {
    let device = Device::new();
    let mut tab = device.start(&[AS_WHITE], LOSS);
    assert_eq!(recap(&tab).moment, None);
    tab.analyse();
    assert_eq!((recap(&tab).moment, device.keys("lessons/").len()), (Some(6), 1));
    tab.tell::<RecapInset>(RecapMsg::OpenMoment);
    let reviewed = tab.model::<ReviewScreen>().reviewed.as_ref().unwrap();
    assert!(reviewed.at == 6 && reviewed.shown().is_some() && tab.request.is_none());
}

#[test]
fn the_next_game_does_not_wait_for_the_lesson() {
    let mut tab = Device::new().start(&[AS_WHITE], LOSS);
    assert!(tab.request.is_some());
    tab.tell::<GameScreen>(GameMsg::Restart(Rematch::Same));
    tab.play("h8");
    assert_eq!((tab.moves().as_str(), tab.second_request), ("h8", None));
}

#[test]
fn a_review_plays_on_at_the_games_own_rung_and_leads_to_the_next_game() {
    let level = Level::nearest(9);
    let mut tab = Device::new().start(&[AS_WHITE, Setting::Level(Strength::Fixed(level))], LOSS);
    tab.send(AppMsg::Choose(Setting::Level(Strength::Fixed(Level::EASY))));
    tab.tell::<GameScreen>(GameMsg::Review);
    tab.input(Input::GoTo(3));
    tab.tell::<ReviewScreen>(ReviewMsg::PlayOn);
    assert_eq!(tab.model::<PlayOnDialog>().level, level);
    tab.send(AppMsg::CloseDialog);
    tab.tell::<ReviewScreen>(ReviewMsg::NextGame);
    assert_eq!((tab.match_state().current().level(), tab.moves()), (Some(level), String::new()));
}

#[test]
fn without_a_share_sheet_a_result_is_shared_in_the_pages_language() {
    let mut tab = Device::new().start(&[Setting::Language(Language::English)], BLACK_WINS);
    tab.tell::<GameScreen>(GameMsg::Share(String::new(), Default::default()));
    tab.tell::<ShareDialog>(ShareMsg::CopyMoves);
    assert_eq!(tab.handed_out, format!("Freestyle\n{BLACK_WINS}"));
}
