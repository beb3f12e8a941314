//! Picked rungs, 自适应, and two friends.

use app::game::{HandicapDialog, HandicapMsg};

mod common;

use app::{
    game::{GameMsg, LobbyMsg, MoreDialog, MoreMsg, Rematch},
    matches::{AdaptiveRating, Player},
    runtime::StoredItem,
    settings::{FirstPlayer, PlayerName, Strength, WarnedPlayer},
    store::Opponent,
};
use common::*;
use protocol::{Answer, Question};
use rules::{Color, Level, OpeningRule, Rule};

const WHITE_WINS: &str = "a1h8a3i8a5j8a7k8a9l8";
const ADAPTIVE: &[Setting] = &[Setting::Level(Strength::Adaptive)];

fn rung(tab: &Tab) -> i32 {
    let Player::Computer(level) = tab.match_state().current().seats[1].player else { panic!() };
    level.rung()
}

fn rating(device: &Device) -> AdaptiveRating {
    device.open("#/").app.context.store.rating()
}

fn fixed(rung: i32) -> Strength {
    Strength::Fixed(Level::nearest(rung))
}

/// Plays a game to its end after each restart, and gives what each result offered.
fn offers(tab: &mut Tab, games: &[&str]) -> Vec<Option<Strength>> {
    let play = |moves: &&str| {
        tab.wait(1000);
        tab.input(Input::Restart);
        tab.play(moves);
        tab.model::<GameScreen>().offer
    };
    games.iter().map(play).collect()
}

#[test]
fn a_picked_rung_is_played_stored_and_counted_in_one_row() {
    let device = Device::new();
    for picked in [7, 12] {
        let tab = device.start(&[Setting::Level(fixed(picked))], "h8");
        let Question::Move { level, .. } = tab.request.clone().unwrap().question else { panic!() };
        assert_eq!(level.rung(), picked);

        device.reload(tab).play(&BLACK_WINS[2..]);
    }
    let mut tab = device.open("#/");
    assert_eq!(tab.app.context.store.tally().picked_rungs(), [2, 0, 0]);
    assert_eq!(tab.app.context.settings.level, fixed(12));
    tab.send(AppMsg::Choose(Setting::Level(Strength::Fixed(Level::EASY))));
    assert_eq!(device.open("#/").app.context.settings.level, fixed(3));
}

#[test]
fn adaptive_follows_the_results_and_keeps_its_rung_within_a_game() {
    let device = Device::new();
    let mut tab = device.start(ADAPTIVE, "");
    let mut rungs = Vec::new();
    for moves in [BLACK_WINS, BLACK_WINS, WHITE_WINS] {
        rungs.push(rung(&tab));
        tab.play(moves);
        assert_eq!(rungs.last(), Some(&rung(&tab)));
        tab = device.reload(tab);
        tab.input(Input::Restart);
    }
    assert!(rungs.is_sorted_by(|a, b| a < b) && rung(&tab) < rungs[2], "{rungs:?}");
    assert_eq!(
        tab.app.context.store.tally().row(Opponent::Computer(Strength::Adaptive)),
        [2, 1, 0]
    );
    assert_eq!((device.keys("adaptive/").len(), device.results()), (1, 3));
    assert!(rung(&device.start(&[Setting::FirstPlayer(FirstPlayer::Computer)], "")) < rung(&tab));
}

#[test]
fn help_practice_and_a_handicap_do_not_move_it_up() {
    let device = Device::new();
    let mut tab = device.start(ADAPTIVE, "o15o14");
    tab.input(Input::Undo);
    tab.play(BLACK_WINS);
    tab.input(Input::Restart);
    tab.input(Input::Hint);
    tab.think();
    tab.play(BLACK_WINS);
    device.start(&[Setting::OpeningRule(OpeningRule::Handicap(2))], "a1o1a3o2a5o3a7o4a9o5");
    assert_eq!((rating(&device), device.results()), (AdaptiveRating::default(), 2));

    let mut tab = device.start(&[Setting::OpeningRule(OpeningRule::Usual)], "o15o14");
    tab.input(Input::Undo);
    tab.play(WHITE_WINS);
    tab.input(Input::Undo);
    tab.play("a9l8");
    assert_eq!(rating(&device), AdaptiveRating::default().after(false));
}

#[test]
fn a_game_that_is_left_moves_it_down_only_if_it_was_lost() {
    for (moves, is_lost) in [("a1h8a3i8a5j8a7k8", true), ("h8i9i8g8h7a1g6a15", false)] {
        for by_restart in [true, false] {
            let device = Device::new();
            let mut tab = device.start(ADAPTIVE, moves);
            tab.think();
            if by_restart {
                tab.input(Input::Restart);
                tab.agree();
            } else {
                device.start(&[], "");
            }
            let expected = if is_lost {
                AdaptiveRating::default().after(false)
            } else {
                AdaptiveRating::default()
            };
            assert_eq!((rating(&device), device.results()), (expected, 0), "{moves}");
            assert_eq!(device.moves(GAMES), Vec::from_iter(is_lost.then_some(moves)));
        }
    }
}

#[test]
fn a_lost_position_that_is_taken_back_no_longer_counts() {
    let device = Device::new();
    let mut tab = device.start(ADAPTIVE, "a1h8a3i8a5j8a7k8");
    tab.answer(Answer::IsLost(true));
    tab.input(Input::Undo);
    device.start(&[], "");
    assert_eq!((rating(&device), device.keys(GAMES).len()), (AdaptiveRating::default(), 0));
}

#[test]
fn a_restore_takes_the_later_state_and_does_not_undo_a_reset() {
    let (phone, laptop) = (Device::new(), Device::new());
    let earlier = laptop.start(ADAPTIVE, WHITE_WINS).back_up();
    let mut tab = phone.start(ADAPTIVE, "");
    tab.wait(60_000);
    tab.play(BLACK_WINS);
    let later = tab.back_up();
    phone.open("#/").restore(&earlier);
    laptop.open("#/").restore(&later);
    assert_eq!([rating(&phone), rating(&laptop)], [AdaptiveRating::default().after(true); 2]);

    let mut tab = phone.open("#/");
    tab.tell::<LobbyScreen>(LobbyMsg::More);
    tab.tell::<MoreDialog>(MoreMsg::ResetAdaptive);
    tab.restore(&later);
    assert_eq!(rating(&phone), AdaptiveRating::default());
}

#[test]
fn a_damaged_state_is_set_aside() {
    let device = Device::with(&[("adaptive/1797000000000", "9000 1 x")]);
    assert_eq!(device.open("#/").notices(), [Notice::Damaged(StoredItem::Setting)]);
    assert_eq!(
        (rating(&device), device.keys("unreadable/adaptive/").len()),
        (AdaptiveRating::default(), 1)
    );
}

/// `lab ladder adaptive` does the same with the real rungs.
#[test]
fn a_simulated_player_soon_wins_about_half() {
    let mut rng = fastrand::Rng::with_seed(1);
    for own in 3..=12 {
        let mut wins = 0;
        for _ in 0..200 {
            let mut rating = AdaptiveRating::default();
            for game in 1..=18 {
                let lead = own - rating.opponent(Rule::Freestyle, None).rung();
                let won = rng.f64() < 1.0 / (1.0 + 3_f64.powi(-lead));
                rating = rating.after(won);
                wins += u32::from(won && game >= 9);
            }
        }
        assert!((850..1150).contains(&wins), "rung {own}: {wins} of 2000");
    }
}

#[test]
fn three_results_in_a_row_bring_one_offer() {
    let (won, lost) = (BLACK_WINS, WHITE_WINS);
    let mut tab = Device::new().start(&[], "");
    let mut expected = vec![None; 10];
    expected[5] = Some(fixed(7));
    assert_eq!(offers(&mut tab, &[won, won, lost, won, won, won, won, lost, won, won]), expected);
    assert_eq!(offers(&mut tab, &[won, lost, lost, lost]), [None, None, None, Some(fixed(5))]);
    tab.tell::<GameScreen>(GameMsg::Restart(Rematch::Against(fixed(5))));
    assert_eq!((rung(&tab), tab.app.context.settings.level), (5, fixed(5)));

    for (strength, moves, offer) in [
        (fixed(15), lost, Some(Strength::Adaptive)),
        (fixed(15), won, None),
        (fixed(1), lost, None),
        (Strength::Adaptive, won, None),
    ] {
        let mut tab = Device::new().start(&[Setting::Level(strength)], "");
        assert_eq!(offers(&mut tab, &[moves; 3])[2], offer);
    }
}

#[test]
fn friends_keep_their_names_and_score_as_they_change_colours() {
    let device = Device::new();
    let names = [
        Setting::FirstName(PlayerName::of(" 小明\n")),
        Setting::SecondName(PlayerName::of("A] b")),
    ];
    let mut tab = device.start(&[FRIENDS, &names].concat(), BLACK_WINS);
    for rematch in [Rematch::Swapped, Rematch::Same] {
        tab.tell::<GameScreen>(GameMsg::Restart(rematch));
        tab.play(BLACK_WINS);
        tab = device.reload(tab);
    }
    tab.input(Input::Undo);
    tab.play("l8");
    let match_ = tab.match_state().current();
    let seats = match_.seats.each_ref().map(|seat| (seat.name.as_str(), seat.color));
    assert_eq!(
        (seats, score(&tab)),
        ([("小明", Color::White), ("A] b", Color::Black)], Some([1, 2]))
    );
    assert_eq!(tab.app.context.store.tally().row(Opponent::Friend), [3, 0, 0]);
}

fn score(tab: &Tab) -> Option<[u16; 2]> {
    tab.app.context.store.score().in_match(tab.match_state().current())
}

#[test]
fn the_score_lasts_until_other_friends_play_or_it_is_cleared() {
    let device = Device::new();
    let named = |first, second| {
        let names = [
            Setting::FirstName(PlayerName::of(first)),
            Setting::SecondName(PlayerName::of(second)),
        ];
        device.start(&[FRIENDS, &names].concat(), BLACK_WINS)
    };
    named("甲", "乙");
    assert_eq!(score(&device.start(&[Setting::Mode(Mode::Computer)], BLACK_WINS)), None);
    assert_eq!(score(&named("甲", "乙")), Some([2, 0]));
    assert_eq!(score(&named("乙", "甲")), Some([1, 2]));
    let mut tab = named("乙", "丙");
    assert_eq!(score(&tab), Some([1, 0]));
    tab.go("#/");
    tab.tell::<LobbyScreen>(app::game::LobbyMsg::ClearScore);
    assert_eq!(score(&device.open("#/game")), None);
}

#[test]
fn a_handicap_changes_its_stones_and_its_colours_and_the_score_goes_on() {
    let [two, _, four] = OpeningRule::HANDICAPS;
    let device = Device::new();
    let mut tab = device.start(&[FRIENDS[0], Setting::OpeningRule(two)], "a1o1a2o3a3o5a4o7a5");
    assert_eq!(score(&tab), Some([0, 1]));
    tab.tell::<GameScreen>(GameMsg::ChangeHandicap);
    for message in [HandicapMsg::Stones(four), HandicapMsg::Black(1), HandicapMsg::Begin] {
        tab.tell::<HandicapDialog>(message);
    }
    let match_ = tab.match_state().current();
    assert_eq!((match_.game.setup().black.len(), match_.seats[1].color), (4, Color::Black));
    tab.play("a1o1a2o3a3o5a4o7a5");
    assert_eq!(score(&device.reload(tab)), Some([1, 1]));
}

#[test]
fn a_warning_for_one_friend_follows_them_from_colour_to_colour() {
    let warned = [Setting::Threats(true), Setting::WarnedPlayer(WarnedPlayer::Second)];
    let warns = |tab: &Tab| tab.match_state().warns(&tab.app.context.settings);
    let device = Device::new();
    assert!(warns(&device.start(&warned, "")), "against the computer it is for the player");
    let mut tab = device.start(FRIENDS, "");
    assert!(!warns(&tab));
    tab.play("h8");
    assert!(warns(&tab));
    tab.tell::<GameScreen>(GameMsg::Restart(Rematch::Swapped));
    assert!(warns(&tab));
}
