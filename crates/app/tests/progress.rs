//! 我的进步, and the puzzles that are picked for the player.

mod common;

use app::{
    game::Invitation,
    practice::{PuzzleMsg, PuzzleScreen},
    progress::{ProgressMsg, ProgressScreen, Trend},
    settings::PuzzleRule,
    store::WebStorage,
};
use common::*;
use puzzles::{Group, Puzzle};
use review::MistakeKind;
use rules::{Level, Rule};
use serde_json::json;

const DAY: u64 = 86_400_000;
const WHITE_WINS: &str = "a1h8a3i8a5j8a7k8a9l8";

/// A game a day, with the player as Black: the rung, the moves, and the mistakes if it was reviewed.
fn device_with(games: &[(&str, &str, &str)]) -> Device {
    let device = Device::new();
    for (day, (level, moves, mistakes)) in (0..).zip(games) {
        let started = 1_790_000_000_000 + day * DAY;
        let (id, computer) =
            (format!("{started}-1"), json!({"level": level, "first": "human", "color": "white"}));
        let game = version_1(moves, json!({"id": id, "started": started, "computer": computer}));
        device.store.set(&format!("game/{id}"), &game);
        device.store.set(&format!("lessons/{id}"), mistakes);
    }
    device
}

fn puzzle(tab: &Tab) -> Puzzle {
    tab.model::<PuzzleScreen>().open.as_ref().unwrap().0.clone()
}

#[test]
fn old_games_mark_their_rungs_and_the_estimate_lies_between_wins_and_losses() {
    let games = [("easy", BLACK_WINS, ""), ("normal", WHITE_WINS, "")].repeat(10);
    let mut tab = device_with(&games).open("#/progress");
    let screen = tab.model::<ProgressScreen>();
    assert_eq!(Vec::from_iter(Level::all().filter(|&it| screen.has_beaten(it))), [Level::EASY]);
    let (first, last) = (screen.chart[0], screen.chart[15]);
    assert!((3.0..5.0).contains(&last.rung), "{last:?}");
    assert!(last.range[1] - last.range[0] < first.range[1] - first.range[0]);
    tab.tell::<ProgressScreen>(ProgressMsg::Play(Level::nearest(12)));
    assert_eq!(tab.match_state().current().level(), Some(Level::nearest(12)));
}

#[test]
fn a_game_with_help_says_nothing_and_few_games_give_no_chart() {
    let mut tab = device_with(&[("easy", WHITE_WINS, "")]).start(&[], "h8a1");
    tab.input(Input::Undo);
    tab.play(BLACK_WINS);
    tab.go("#/progress");
    tab.analyse();
    let screen = tab.model::<ProgressScreen>();
    assert!(!screen.has_beaten(Level::NORMAL) && screen.chart.is_empty());
    assert_eq!((screen.unaided_games(), screen.oversights()), (Some(1), None));
}

#[test]
fn a_rung_never_replaces_an_unfinished_game_unasked() {
    let mut tab = Device::new().start(&[], "h8a1");
    tab.go("#/progress");
    tab.tell::<ProgressScreen>(ProgressMsg::Play(Level::EASY));
    assert!(tab.shows::<LobbyScreen>() && tab.app.context.store.under_way(Slot::Game).is_some());
}

#[test]
fn ten_games_are_compared_with_the_ten_before_and_each_kind_leads_to_its_puzzles() {
    let lost = |mistakes, count| vec![("easy", WHITE_WINS, mistakes); count];
    let games = [lost("ignored-split-three", 8), lost("missed-five", 5), lost("", 7)].concat();
    let mut tab = device_with(&games).open("#/progress");
    let kinds = tab.model::<ProgressScreen>().oversights().unwrap().kinds;
    assert_eq!(
        Vec::from_iter(kinds.iter().map(|it| (it.mistake, it.before, it.lately, it.trend))),
        [
            (MistakeKind::IgnoredThree, Some(8), 0, Some(Trend::Fewer)),
            (MistakeKind::MissedFive, Some(2), 3, None)
        ]
    );
    for mistake in MistakeKind::ALL {
        tab.go("#/progress");
        tab.tell::<ProgressScreen>(ProgressMsg::Practise(mistake));
        assert_eq!(tab.model::<PuzzleScreen>().place(), (1, 5), "{mistake:?}");
    }
}

#[test]
fn every_listed_puzzle_has_a_difficulty() {
    assert!(Puzzle::listed().all(|it| (1..=15).contains(&it.difficulty)));
}

#[test]
fn the_next_puzzle_follows_the_players_results_and_rule() {
    let after = |mark: &str, value| {
        let device = Device::new();
        for it in Puzzle::listed().filter(|it| it.difficulty == 5).take(8) {
            device.store.set(&format!("{mark}/{}", it.position), value);
        }
        puzzle(&device.open("#/practice/next")).difficulty
    };
    assert!(after("failed", "9999999999999") + 2 < after("solved", ""));
    let device = Device::new();
    let (mut tab, mut given) = (device.open("#/practice/next"), Vec::new());
    for place in 2..20 {
        assert!(puzzle(&tab).suits(Some(Rule::Freestyle)) && !given.contains(&puzzle(&tab)));
        given.push(puzzle(&tab));
        tab = device.reload(tab);
        tab.tell::<PuzzleScreen>(PuzzleMsg::Go(place));
    }
    assert!(given.iter().any(|it| it.group != given[0].group));
}

#[test]
fn a_group_is_held_to_the_chosen_rule() {
    let mut tab = Device::new().open("#/");
    for (choice, rule) in
        [(PuzzleRule::AsPlayed, Rule::Freestyle), (PuzzleRule::Renju, Rule::Renju)]
    {
        tab.send(AppMsg::Choose(Setting::Puzzles(choice)));
        let mut group = Puzzle::listed().filter(|it| it.group == Group::FourThree);
        let first = group.position(|it| it.suits(Some(rule))).unwrap() + 1;
        tab.send(AppMsg::Go(Route::Puzzle(Group::FourThree, first)));
        for place in 2..12 {
            tab.tell::<PuzzleScreen>(PuzzleMsg::Go(place));
            assert_eq!(puzzle(&tab).game().unwrap().rule(), rule);
        }
    }
}

#[test]
fn the_lobby_mentions_due_puzzles_only_while_there_are_some() {
    let due = Puzzle::listed().nth(300).unwrap();
    let device =
        Device::with(&[("failed/freestyle/h8a1", "1"), (&format!("failed/{}", due.position), "1")]);
    let mut tab = device.open("#/");
    assert_eq!(Invitation::of(&tab.app.context), Invitation::DuePuzzles);
    tab.go("#/practice/next");
    assert_eq!((puzzle(&tab), device.keys("failed/").len()), (due, 1));
    tab.tell::<PuzzleScreen>(app::attempt::AttemptMsg::ShowSolution.into());
    assert_ne!(Invitation::of(&tab.app.context), Invitation::DuePuzzles);
}

#[test]
fn each_day_has_three_puzzles_that_rise_in_difficulty_and_are_the_same_for_everyone() {
    let (mut tabs, mut seen) = ([Device::new(), Device::new()].map(|it| it.open("#/")), Vec::new());
    for _ in 0..30 {
        let [ours, theirs] = tabs.each_mut().map(|tab| {
            tab.wait(DAY);
            ["#/today", "#/today/medium", "#/today/hard"].map(|hash| {
                tab.go(hash);
                puzzle(tab)
            })
        });
        assert!(ours == theirs && ours.is_sorted_by(|a, b| a.difficulty < b.difficulty));
        assert!(ours.iter().all(|it| it.suits(Some(Rule::Freestyle)) && !seen.contains(it)));
        seen.extend(ours);
    }
}
