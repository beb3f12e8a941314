mod common;

use std::collections::HashSet;

use common::*;
use messages::{Answer, Level};
use play::{
    Effect, Event, Match, Route,
    settings::{First, Mode, Settings},
    stored::{CURRENT, SavedGame},
    threatening_stones,
};
use proptest::{prelude::*, test_runner::RngSeed};
use rules::{Color, Foul, Game, Moves, Point, Rule};

fn against_computer(first: First) -> Settings {
    Settings { first, confirm: false, ..Settings::default() }
}

#[test]
fn a_preview_moves_is_dropped_and_is_placed() {
    let store = &mut Store::new();
    let mut tab = Tab::start(store, Settings { confirm: true, ..friends() }, 1);
    tab.play(store, "h8i9");
    assert_eq!((tab.moves().as_str(), tab.game.preview()), ("", "i9".parse().ok()));
    tab.send(store, Event::Cancel);
    tab.send(store, Event::Confirm);
    tab.play(store, "h8h8i9");
    tab.send(store, Event::Confirm);
    assert_eq!(tab.moves(), "h8i9");
}

#[test]
fn a_forbidden_point_is_refused_with_its_reason() {
    let store = &mut Store::new();
    let mut tab = Tab::start(store, Settings { rule: Rule::Renju, ..friends() }, 1);
    tab.play(store, "f8a1g8a3h6a5h7a7");
    assert_eq!(tab.send(store, Event::Click(Point::CENTER)), [Effect::Refused]);
    assert_eq!(tab.game.refusal().unwrap().1.foul, Foul::DoubleThree);
    assert_eq!(tab.game.game().moves().len(), 8);
}

#[test]
fn undo_takes_back_the_players_move_and_never_the_computers_opening() {
    let store = &mut Store::new();
    let mut tab = Tab::start(store, against_computer(First::Computer), 1);
    tab.play(store, "h8");
    assert!(!tab.game.can_undo());
    tab.play(store, "i9");
    assert!(!tab.game.can_undo(), "the computer is thinking");
    tab.play(store, "g7");
    let mut resumed = Tab::resume(store, tab.settings, 2);
    resumed.send(store, Event::Undo);
    assert_eq!(resumed.moves(), "h8");
}

#[test]
fn after_the_end_undo_goes_on_as_practice_and_a_restart_counts_again() {
    let store = &mut Store::new();
    let mut tab = Tab::start(store, against_computer(First::Human), 1);
    tab.play(store, BLACK_WINS);
    tab.send(store, Event::Undo);
    assert!(tab.game.saved().practice && tab.game.is_humans_turn());
    tab.play(store, "g8");
    assert_eq!(results(store), 1);
    tab.send(store, Event::Restart);
    tab.play(store, BLACK_WINS);
    assert_eq!(keys(store, "result/normal/win/").len(), 2);
}

#[test]
fn a_restart_draws_the_colours_again() {
    let store = &mut Store::new();
    let mut tab = Tab::start(store, against_computer(First::Random), 1);
    let mut colors = HashSet::new();
    for _ in 0..20 {
        tab.send(store, Event::Restart);
        colors.insert(tab.game.saved().computer.unwrap().color);
    }
    assert_eq!(colors.len(), 2);
}

#[test]
fn the_clock_runs_only_while_an_unfinished_game_is_on_screen() {
    let store = &mut Store::new();
    let mut tab = Tab::start(store, friends(), 1);
    for (now, event) in [(3000, Event::Hide), (50_000, Event::Show)] {
        tab.now = now;
        tab.send(store, event);
    }
    tab.now = 51_000;
    tab.play(store, BLACK_WINS);
    assert_eq!(tab.game.used_ms(99_000), 3000);
    assert_eq!(SavedGame::read(&store[CURRENT]).unwrap().used_ms, 3000);
}

#[test]
fn practice_from_a_position_keeps_its_given_moves_and_counts_for_nothing() {
    let store = &mut Store::new();
    let mut tab = Tab::start(store, friends(), 1);
    let given = Game::from_moves(Rule::Freestyle, &"a1h8a3i8a5".parse::<Moves>().unwrap()).unwrap();
    tab.game = Match::practice(given, Level::Easy, 1000, 2);
    tab.send(store, Event::Show);
    assert!(!tab.game.can_undo());
    tab.play(store, "j8a7k8a9l8");
    assert!(tab.game.game().outcome().is_some());
    tab.send(store, Event::Restart);
    assert_eq!(
        (tab.moves().as_str(), tab.game.saved().practice, results(store)),
        ("a1h8a3i8a5", true, 0)
    );
}

#[test]
fn threats_are_open_threes_and_fours_but_not_blocked_threes() {
    let stones = |moves: &str| {
        let game = Game::from_moves(Rule::Freestyle, &moves.parse::<Moves>().unwrap()).unwrap();
        Moves(threatening_stones(&game, Color::Black)).to_string()
    };
    assert_eq!(stones("h8a1i8a3k8a5c3"), "h8i8k8");
    assert_eq!(stones("h8g8i8a3j8"), "");
    assert_eq!(stones("h8g8i8a3j8a5l8"), "h8i8j8l8");
}

#[test]
fn routes_read_back_and_unknown_ones_are_the_lobby() {
    for hash in
        ["#/", "#/game", "#/records", "#/review/renju/h8i9", "#/practice", "#/practice/vcf-3/12"]
    {
        assert_eq!(Route::read(hash).to_string(), hash);
    }
    assert_eq!([Route::read(""), Route::read("#/nowhere")], [Route::Lobby, Route::Lobby]);
}

#[test]
fn local_hosts_are_told_from_public_ones() {
    for host in
        ["localhost", "127.0.0.1", "192.168.1.5", "172.20.0.1", "[::1]", "study.local", "laptop"]
    {
        assert!(play::is_local_host(host), "{host}");
    }
    for host in ["example.org", "10.example.org", "203.0.113.7", "[2001:db8::1]"] {
        assert!(!play::is_local_host(host), "{host}");
    }
}

#[derive(Clone, Debug)]
enum Step {
    Send(Event),
    /// An answer to the question this many before the latest.
    Answer(usize, Point),
    Reload,
}

fn step() -> impl Strategy<Value = Step> {
    // A narrow strip makes fives common.
    let point = || (3..9, 6..9).prop_map(|(column, row)| Point::new(column, row).unwrap());
    prop_oneof![
        60 => point().prop_map(|point| Step::Send(Event::Click(point))),
        40 => (prop::sample::select(&[0, 0, 0, 0, 1, 2][..]), point()).prop_map(|(age, point)| Step::Answer(age, point)),
        20 => Just(Step::Send(Event::Confirm)),
        8 => Just(Step::Send(Event::Show)),
        8 => prop::sample::select(vec![Event::Undo, Event::Undo, Event::Cancel, Event::Hide, Event::AskForHint]).prop_map(Step::Send),
        1 => Just(Step::Send(Event::Restart)),
        2 => Just(Step::Reload),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(4), ..Default::default() })]

    #[test]
    fn any_order_of_events_keeps_the_game_whole(
        [friend, renju, confirm]: [bool; 3],
        steps in prop::collection::vec(step(), 0..400),
    ) {
        let mode = if friend { Mode::Friend } else { Mode::Computer };
        let settings = Settings { mode, confirm, rule: Rule::ALL[usize::from(renju)], first: First::Random, ..Settings::default() };
        let store = &mut Store::new();
        let mut tab = Tab::start(store, settings, 1);
        let mut finished = HashSet::new();
        for (seed, step) in (2..).zip(steps) {
            let before = tab.game.clone();
            let effects = match step.clone() {
                Step::Send(event) => tab.send(store, event),
                Step::Answer(age, point) => {
                    let ticket = tab.tickets.iter().rev().nth(age).copied().unwrap_or(0);
                    let effects = tab.send(store, Event::Answer { ticket, answer: Answer::Move(point) });
                    prop_assert!(age == 0 || tab.game.game() == before.game(), "a late answer was played");
                    effects
                }
                Step::Reload => {
                    tab = Tab::resume(store, settings, seed);
                    prop_assert_eq!(tab.game.game(), before.game());
                    Vec::new()
                }
            };
            let game = tab.game.game();
            prop_assert_eq!(game.board().stones().count(), game.moves().len(), "a stone is shared or left over");
            for (index, &point) in game.moves().iter().enumerate() {
                prop_assert_eq!(game.board()[point], Some(Color::after(index)));
            }
            prop_assert_eq!(game, &Game::from_moves(game.rule(), game.moves()).unwrap());
            for effect in &effects {
                match effect {
                    Effect::Placed(_, color) => prop_assert_eq!(tab.game.saved().is_human(*color), matches!(step, Step::Send(_))),
                    Effect::Ask { .. } => prop_assert!(game.outcome().is_none(), "asked after the end"),
                    Effect::Save { game: saved, .. } => prop_assert_eq!(&SavedGame::read(&store[CURRENT]).unwrap(), saved),
                    _ => {}
                }
            }
            if game.outcome().is_some() {
                finished.insert(tab.game.saved().id.clone());
            }
            prop_assert_eq!(results(store), finished.len());
        }
    }
}
